import type { Writable } from 'node:stream'
import { intercept } from '@livetest/shared/trace/patch.ts'
import type { RunnerTask } from 'vitest'

// A worker tells Vitest of a new test after a timer, and of its console after a microtask, so neither leaves a test
// that never yields. If these members change, such a test goes unnamed, and no result is affected.

interface Scope {
  __vitest_worker__: { current?: RunnerTask; config: { disableConsoleIntercept?: boolean } }
  console: Partial<Record<'_stdout' | '_stderr', Writable>>
}

const followed = new WeakSet<object>()

/** Tells each test, suite or file that becomes the current one in this global scope. */
export function followTasks(scope: object, tell: (task: RunnerTask) => void): void {
  const state = (scope as Scope).__vitest_worker__
  if (followed.has(state)) return
  followed.add(state)
  let { current } = state
  const set = (task: RunnerTask | undefined) => {
    current = task
    if (task) tell(task)
  }
  Object.defineProperty(state, 'current', { get: () => current, set, enumerable: true, configurable: true })
  set(current)
}

/** Tells each text that Vitest's console is given. Call it before the first set-up file can replace that console. */
export function followConsole(
  scope: object,
  tell: (stream: 'stdout' | 'stderr', text: string) => void,
): void {
  const { console, __vitest_worker__: state } = scope as Scope
  if (followed.has(scope) || state.config.disableConsoleIntercept) return
  followed.add(scope)
  for (const name of ['stdout', 'stderr'] as const) {
    const stream = console[`_${name}`]
    if (!stream?.write || stream === process[name]) continue
    intercept(stream, 'write', (call, args) => {
      tell(name, String(args[0]))
      return call(args)
    })
  }
}
