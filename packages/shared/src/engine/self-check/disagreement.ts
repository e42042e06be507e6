import type { FileReport } from '../../adapter.ts'
import { keyOf } from '../../ledger/types.ts'
import type { PlannedTest } from '../../plan/types.ts'
import type { Project } from '../project.ts'
import type { Request } from '../request.ts'
import type { CheckRun } from './run-check.ts'

/**
 * The request for a batch that enters a self-check's results, or `undefined` if they agree with the ledger. A pass
 * clears a red only if the run `isWhole`.
 */
export function requestFor(
  project: Project,
  { runner, reports, startedAt, isWhole }: CheckRun,
): Request | undefined {
  const outcomeOf = ({ result, partial }: FileReport) => {
    const wasGreen = project.ledger.entries.get(keyOf(runner, result.file))?.result.status === 'passed'
    if (result.status !== 'passed') return wasGreen ? 'failed' : 'agreed'
    return wasGreen || partial || !isWhole ? 'agreed' : 'passed'
  }
  const differing = new Set(reports.filter((report) => outcomeOf(report) !== 'agreed'))
  if (differing.size === 0) return undefined

  const only = [...new Set([...differing, ...reports])].map((report): PlannedTest => ({
    runner,
    file: report.result.file,
    reason: { kind: 'forced', selfCheck: outcomeOf(report) },
  }))
  // A pass that agrees is only counted: the entry that it already has is the more exact.
  const entered = reports.map((report): FileReport =>
    differing.has(report) || report.result.status !== 'passed'
      ? report
      : { result: { ...report.result, output: undefined }, partial: true },
  )
  return {
    only,
    past: {
      startedAt,
      isSelfCheck: true,
      async run({ report }) {
        for (const one of entered) report(one)
        return 'finished'
      },
    },
  }
}
