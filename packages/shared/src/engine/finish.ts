import { messageOf } from '../errors.ts'
import { keyOf } from '../ledger/types.ts'
import type { Project } from './project.ts'

// A save leaves out what a runner's own command does last, such as global teardown. The ledger remembers that it is
// still to be done, so that a later verdict on the whole project does it even if it reuses every pass.

const DUE = 1
const FAILED = 2

const counterOf = (runner: string) => keyOf('teardown', runner)

export const hasFailedTeardown = ({ ledger, runners, behind }: Project): boolean =>
  [...Object.keys(runners), ...behind.keys()].some((name) => ledger.counters.get(counterOf(name)) === FAILED)

interface Terms {
  /** The verdict stands for the runners' own commands. Otherwise only a teardown that failed is tried again. */
  isFinal: boolean
  /** Runners that could not answer. */
  skipped: Pick<ReadonlySet<string>, 'has'>
  signal: AbortSignal
}

/** Has the runners finish their runs. Returns the errors. */
export async function finishRunners(
  project: Project,
  ran: { runner: string }[],
  terms: Terms,
): Promise<string[]> {
  const { counters, entries } = project.ledger
  const errors: string[] = []
  for (const [name, runner] of Object.entries(project.runners)) {
    const counter = counterOf(name)
    if (!runner.finish) continue
    if (!counters.has(counter) && ran.some((one) => one.runner === name)) counters.set(counter, DUE)
    const isDue = counters.get(counter) === FAILED || (terms.isFinal && counters.has(counter))
    if (!isDue || terms.skipped.has(name) || terms.signal.aborted) continue
    try {
      await runner.finish()
      counters.delete(counter)
    } catch (error) {
      counters.set(counter, FAILED)
      errors.push(`${name}: ${messageOf(error)}`)
    }
    const own = project.runnerInputs[name]!
    await own.update()
    own.addToAll([...entries].flatMap(([key, entry]) => (entry.runner === name ? key : [])))
  }
  return errors
}
