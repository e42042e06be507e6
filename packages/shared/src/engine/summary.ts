import type { FileResult, RunEnd } from '../adapter.ts'
import type { FileStatus, Status, Totals, Verdict } from '../events.ts'
import { marksOf } from '../marks.ts'
import type { Project } from './project.ts'

/** What one runner did in one batch. */
export interface RunOutcome {
  runner: string
  results: FileResult[]
  /** The test keys that got a new entry. */
  recorded: string[]
  /** The test keys whose run was whole, or as whole as the user wanted. */
  finished: string[]
  end: RunEnd | 'cancelled'
  errors: string[]
}

export function totalsOf(results: FileResult[], durationMs: number): Totals {
  const sum = (key: keyof FileResult['counts']) =>
    results.reduce((total, { counts }) => total + counts[key], 0)
  const counts = { passed: sum('passed'), failed: sum('failed'), skipped: sum('skipped') }
  return {
    files: results.length,
    tests: counts.passed + counts.failed + counts.skipped,
    ...counts,
    durationMs,
  }
}

export function statusOf(outcomes: RunOutcome[]): Status {
  if (outcomes.some(({ errors }) => errors.length > 0)) return 'errored'
  if (outcomes.some(({ end }) => end === 'cancelled' || end === 'interrupted')) return 'cancelled'
  return outcomes.some(({ results }) => results.some(({ status }) => status !== 'passed'))
    ? 'failed'
    : 'passed'
}

/** The verdict of a project at rest. With no test file, or a runner that cannot say, nothing is known to be green. */
export function verdictOf(project: Project): Verdict {
  if (project.failing().length > 0) return 'red'
  const isBehind = [...project.behind.keys()].some((name) => name in project.runners)
  return project.causes.size > 0 ||
    project.tests.size === 0 ||
    project.empty.size > 0 ||
    isBehind ||
    project.hasNews()
    ? 'stale'
    : 'green'
}

const GRAVITY: FileStatus['state'][] = ['passed', 'idle', 'failed', 'running']

/** The state of each test file. One that two runners run shows the graver of the two. */
export function filesOf({ tests, ledger, causes, running }: Project): Record<string, FileStatus> {
  const files: Record<string, FileStatus> = {}
  for (const [key, { runner, file }] of tests) {
    const entry = ledger.entries.get(key)
    const reason = running.get(key) ?? entry?.reason
    const failures = entry && entry.result.status !== 'passed' ? entry.result.failures : undefined
    const state = running.has(key) ? 'running' : failures ? 'failed' : causes.has(key) ? 'idle' : 'passed'
    if (GRAVITY.indexOf(state) < GRAVITY.indexOf(files[file]?.state ?? 'passed')) continue
    files[file] = {
      runner,
      state,
      reasons: reason ? [reason] : [],
      failures,
      output: entry?.result.output,
      ...(entry && marksOf(entry.result)),
      ...(entry?.finding?.isFlaky && { flaky: true }),
    }
  }
  return files
}
