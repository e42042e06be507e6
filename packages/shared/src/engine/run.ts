import type { FileResult } from '../adapter.ts'
import type { EventBody } from '../events.ts'
import { testKey } from '../ledger/types.ts'
import type { PlannedTest } from '../plan/types.ts'
import type { Project } from './project.ts'
import type { PastRun } from './request.ts'
import { runRound } from './round.ts'
import { type RunOutcome, statusOf, totalsOf } from './summary.ts'

export interface RunContext {
  project: Project
  batch: string
  signal: AbortSignal
  past?: PastRun
  updateSnapshots?: boolean
  emit(event: EventBody): void
}

/** Runs one runner's share of a plan, and again with any files that turn out to share state with those. */
export async function runTests(
  context: RunContext,
  runner: string,
  planned: PlannedTest[],
): Promise<RunOutcome> {
  const { project, batch, emit, past } = context
  const startedAt = past?.startedAt ?? Date.now()
  const told = new Map<string, string>()
  const tell = (result: FileResult) => {
    const gist = JSON.stringify([result.status, result.counts, result.failures.map(({ test }) => test)])
    if (told.get(result.file) !== gist) emit({ type: 'file.finished', batch, runner, result })
    told.set(result.file, gist)
  }

  let tests = planned
  let repeats = new Set<string>()
  let added: PlannedTest[] | undefined
  for (;;) {
    emit({
      type: 'run.started',
      batch,
      runner,
      files: tests.map(({ file }) => file),
      ...(added && { added }),
    })
    const { outcome, faults, flaky, missing } = await runRound({ ...context, tell, repeats }, runner, tests)
    if (missing.length > 0 && outcome.end === 'finished' && !past) {
      added = missing
      repeats = new Set(tests.map(({ file }) => file))
      tests = [...tests, ...missing]
      for (const test of tests) project.running.set(testKey(test), test.reason)
      continue
    }
    for (const result of outcome.results) tell(result)
    for (const one of faults) {
      const message = `${runner}: tests cannot be traced here (${one}), so their results are not reused.`
      emit({ type: 'error', level: 'warn', message })
    }
    for (const file of flaky) {
      const message = `${file} is flaky: it failed in a self-check, and has passed with no change since.`
      emit({ type: 'error', level: 'warn', message })
    }
    const totals = totalsOf(outcome.results, Date.now() - startedAt)
    emit({ type: 'run.finished', batch, runner, status: statusOf([outcome]), totals })
    return outcome
  }
}
