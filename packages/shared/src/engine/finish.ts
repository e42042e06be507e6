import { messageOf } from '../errors.ts'
import { errored } from '../results.ts'
import type { Project } from './project.ts'

// A save leaves out what a runner's own command does last, such as global teardown, which may fail on what a test has
// left behind. So each pass remembers the process that owes it a teardown. A verdict on the whole project has that
// process finish, and runs the test again if the process has gone.

interface Terms {
  /** The verdict stands for the runners' own commands. Otherwise only a teardown that failed is tried again. */
  isFinal: boolean
  signal: AbortSignal
}

/** Has the runners finish their runs. Returns the errors, and the keys of the entries that teardown has followed. */
export async function finishRunners(
  project: Project,
  ran: { runner: string }[],
  terms: Terms,
): Promise<{ errors: string[]; tornDown: string[] }> {
  const { ledger, judge } = project
  const errors: string[] = []
  const tornDown: string[] = []
  for (const [name, runner] of Object.entries(project.runners)) {
    const own = project.runnerInputs[name]!
    const state = project.teardowns.get(name) ?? (ran.some((one) => one.runner === name) ? 'due' : undefined)
    if (!runner.finish || !state) continue
    project.teardowns.set(name, state)
    const isRetried = state === 'failed' && ran.some((one) => one.runner === name)
    if (!(terms.isFinal || isRetried) || project.behind.has(name) || terms.signal.aborted) continue

    const waiting = [...ledger.entries].filter(
      ([, entry]) => entry.runner === name && own.owesTeardown(entry),
    )
    const fault = await runner.finish().then(() => undefined, messageOf)
    if (fault === undefined) project.teardowns.delete(name)
    else {
      project.teardowns.set(name, 'failed')
      errors.push(`${name}: ${fault}`)
    }
    for (const [key, entry] of waiting) {
      const result =
        fault !== undefined && entry.result.status === 'passed' ? errored(entry.file, fault) : entry.result
      ledger.entries.set(key, { ...entry, result, teardownOwedBy: undefined })
      judge.one(key)
    }
    tornDown.push(...waiting.map(([key]) => key))
    await own.update()
    own.addToAll(waiting.map(([key]) => key))
  }
  return { errors, tornDown }
}
