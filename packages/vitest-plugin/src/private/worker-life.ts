import { syncBuiltinESMExports } from 'node:module'
import vm from 'node:vm'
import { MessagePort, isMainThread } from 'node:worker_threads'
import { intercept, patch } from '@livetest/shared/trace/patch.ts'
import type { WorkerTrace } from '../worker/messages.ts'
import type { Evaluated } from '../worker/modules.ts'

// Vitest has no hook inside a worker that comes before the first module and after the last snapshot is
// saved. So this listens to how it evaluates modules and to what it tells its pool.

interface WorkerState {
  ctx: { projectName?: string; files: ({ filepath: string } | string)[] }
  environment: { name: string; viteEnvironment?: string; transformMode?: string }
}

export interface WorkerEvents {
  /** The environment is set up, and the worker waits for a file. Vitest 4 and later. */
  started(): void
  /** A `vm` pool runs code in its own context, unseen by `compiles`. */
  sandboxed(): void
  /** Code is about to run in this global scope, which has Vitest's state. It may be told many times. */
  enters(scope: object): void
  compiles(module: Evaluated, options: vm.ScriptOptions): vm.Script
  finished(run: Pick<WorkerTrace, 'project' | 'files' | 'environment'>): void
}

const WRAPPER = /^'use strict';async \([^)]*__vite_ssr_import__[^)]*\)=>\{\{/

/** Unlike `patch`, it lets the listener use the tracer. A fault of ours loses the trace, never the test. */
function before(owner: object, key: string, listener: (args: unknown[]) => void): void {
  intercept(owner, key, (call, args) => {
    try {
      listener(args)
    } catch {
      // With no trace, the file is never reused.
    }
    return call(args)
  })
}

export function followWorker(events: WorkerEvents): void {
  const stateIn = (scope: unknown) =>
    (scope as { __vitest_worker__?: WorkerState } | undefined)?.__vitest_worker__
  let sandboxed: WorkerState | undefined

  intercept(vm, 'runInThisContext', (call, args) => {
    const [code, options] = args as [string, vm.RunningCodeOptions | undefined]
    const offset = WRAPPER.exec(code)?.[0].length
    if (!offset || !options?.filename) return call(args)
    if (stateIn(globalThis)) events.enters(globalThis)
    return events.compiles({ id: options.filename, code, offset }, options).runInThisContext(options)
  })
  // Taken now, since Vitest 5 empties a context before it says that the file has finished.
  patch(vm.Script.prototype, 'runInContext', ([context]) => {
    if (stateIn(globalThis) || !stateIn(context)) return
    sandboxed = stateIn(context)
    events.sandboxed()
    events.enters(context as object)
  })
  syncBuiltinESMExports()

  const hear = ([message]: unknown[]) => {
    const { type, __vitest_worker_response__: isVitest, ...rest } = message as Record<string, unknown>
    if (isVitest && type === 'started') return events.started()
    // Vitest 3 runs on Tinypool, whose answer to a task has these keys.
    if (isVitest ? type !== 'testfileFinished' : !('taskId' in rest && 'error' in rest)) return
    const state = stateIn(globalThis) ?? sandboxed
    sandboxed = undefined
    if (!state) return
    const { viteEnvironment, transformMode, name } = state.environment
    events.finished({
      project: state.ctx.projectName ?? '',
      files: state.ctx.files.map((file) => (typeof file === 'string' ? file : file.filepath)),
      environment: viteEnvironment ?? (transformMode === 'web' ? 'client' : (transformMode ?? name)),
    })
  }
  if (isMainThread) before(process, 'send', hear)
  before(MessagePort.prototype, 'postMessage', hear)
}
