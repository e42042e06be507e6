import type { TestRunResult, TestSpecification, Vitest } from 'vitest/node'
import { majorOf } from '../version.ts'

// Vitest's public hooks can only take tests out of a rerun that it has chosen, which would inherit each of its
// misses. These are the private points through which all of its runs pass, the same in 3.2, 4 and 5.

export type RunFiles = (specs: TestSpecification[], allTestsRun: boolean) => Promise<TestRunResult>

interface Internals {
  runFiles: RunFiles
  scheduleRerun(): void
  watcher: { handleFileChanged(): boolean }
  report(event: string, ...args: unknown[]): Promise<void>
  filenamePattern?: string[]
  isCancelling: boolean
  runningPromise?: Promise<unknown>
}

const internalsOf = (vitest: Vitest) => vitest as unknown as Internals
const stock = (vitest: Vitest) => Object.getPrototypeOf(vitest) as Internals

/** Sends every run that Vitest or its user starts to `instead`. */
export function interceptRuns(vitest: Vitest, instead: RunFiles): void {
  internalsOf(vitest).runFiles = instead
}

export const runFiles = (
  vitest: Vitest,
  specs: TestSpecification[],
  allTestsRun: boolean,
): Promise<TestRunResult> => stock(vitest).runFiles.call(vitest, specs, allTestsRun)

/** Those of a run's specifications that will run. Before version 5, the shard is cut inside the run. */
export async function shardOf(vitest: Vitest, specs: TestSpecification[]): Promise<TestSpecification[]> {
  const { shard, sequence } = vitest.config
  if (!shard || majorOf(vitest) > 4) return specs
  return new sequence.sequencer(vitest).shard([...specs])
}

/** Stops Vitest from rerunning on a save. Its keys then act on `testFiles`, even those that it has not run. */
export function stopScheduling(vitest: Vitest, testFiles: () => string[]): void {
  internalsOf(vitest).scheduleRerun = () => {}
  // It would walk every importer of a saved file, for a rerun that never comes.
  internalsOf(vitest).watcher.handleFileChanged = () => false
  vitest.state.getFilepaths = testFiles
}

/** Holds back the next "waiting for changes", which Vitest sends when it thinks that its first run is over. */
export function muteNextWatcherStart(vitest: Vitest): void {
  const internals = internalsOf(vitest)
  internals.report = async (event, ...args) => {
    if (event === 'onWatcherStart') Reflect.deleteProperty(internals, 'report')
    else await stock(vitest).report.call(vitest, event, ...args)
  }
}

/** Tells the user's reporters and global set-up of a run of ours, as Vitest does for its own. */
export async function announceRerun(
  vitest: Vitest,
  specs: TestSpecification[],
  asSetUp: (listener: () => unknown) => unknown,
): Promise<void> {
  const listeners = (vitest as unknown as { _onUserTestsRerun: ((specs: TestSpecification[]) => unknown)[] })
    ._onUserTestsRerun
  const files = specs.map(({ moduleId }) => moduleId)
  await Promise.all([
    stock(vitest).report.call(vitest, 'onWatcherRerun', files),
    ...listeners.map((one) => asSetUp(() => one(specs))),
  ])
}

export const announceWaiting = (vitest: Vitest, specs: TestSpecification[]): Promise<void> =>
  stock(vitest).report.call(
    vitest,
    'onWatcherStart',
    vitest.state.getFiles(specs.map(({ moduleId }) => moduleId)),
  )

/** Collects tests without counting as a run, during which Vitest would drop the user's keys. */
export async function collectUnseen(vitest: Vitest, specs: TestSpecification[]): Promise<void> {
  const collecting = vitest.collectTests(specs)
  // It begins a few promises later, and this comes after those and before any key.
  process.nextTick(() => (internalsOf(vitest).runningPromise = undefined))
  await collecting
}

export const fileFilterOf = (vitest: Vitest): string[] => internalsOf(vitest).filenamePattern ?? []

export const isCancelling = (vitest: Vitest): boolean => internalsOf(vitest).isCancelling
