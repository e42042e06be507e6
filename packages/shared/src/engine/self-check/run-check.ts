import type { AsideEnd, FileReport } from '../../adapter.ts'
import { messageOf } from '../../errors.ts'
import type { Project } from '../project.ts'

/** Without a `timeoutMs`, a run that finishes no file for this long, beside ten times what all took, is stuck. */
const STUCK_MS = 120_000

/** What one runner's tests did in a self-check. */
export interface CheckRun extends AsideEnd {
  runner: string
  startedAt: number
  /** In the order in which they came. */
  reports: FileReport[]
  /** It was neither stopped nor at fault. */
  isWhole: boolean
  /** Why it did not get to the end, unless it was stopped. */
  fault?: string
}

/** What the last runs of these test files took together. */
export const durationOf = ({ ledger }: Project, runner?: string): number =>
  [...ledger.entries.values()]
    .filter((entry) => runner === undefined || entry.runner === runner)
    .reduce((sum, { result }) => sum + result.durationMs, 0)

/** Runs all of a runner's test files in a new process. Nothing is entered in the ledger, and no one is told. */
export async function runCheck(project: Project, runner: string, stop: AbortSignal): Promise<CheckRun> {
  const files = project.runnableTests(runner).map(({ file }) => file)
  const limit = project.config.runners[runner]?.timeoutMs ?? STUCK_MS + 10 * durationOf(project, runner)
  const stuck = new AbortController()
  const timer = setTimeout(() => stuck.abort(), limit)
  const signal = AbortSignal.any([stop, stuck.signal])
  const waiting = new Set(files)
  const run: CheckRun = { runner, startedAt: Date.now(), reports: [], written: [], isWhole: false }
  const report = (one: FileReport) => {
    if (signal.aborted || !waiting.delete(one.result.file)) return
    timer.refresh()
    run.reports.push(one)
  }

  try {
    Object.assign(run, await project.runners[runner]!.runAside!({ files, signal, report }))
    run.isWhole = !signal.aborted
  } catch (error) {
    if (!signal.aborted) run.fault = messageOf(error)
  }
  clearTimeout(timer)
  if (stuck.signal.aborted) run.fault = `no test file finished in ${Math.round(limit)} ms`
  return run
}
