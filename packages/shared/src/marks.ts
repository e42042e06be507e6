import type { FileResult } from './adapter.ts'
import type { FileStatus } from './events.ts'

/** The message of a failure that was read from the ledger, which keeps none. */
export const EARLIER_FAILURE = 'failed in an earlier run'

/** What a file's status says of its last result, beside the failures. */
export function marksOf({
  status,
  counts,
  failures,
  snapshots,
  hasOnly,
}: FileResult): Pick<FileStatus, 'didNotLoad' | 'hasOutdatedSnapshots' | 'hasOnly'> {
  const hasTests = counts.passed + counts.failed + counts.skipped > 0 || failures.some(({ test }) => test)
  return {
    ...(status === 'failed' && !hasTests && { didNotLoad: true }),
    ...(snapshots && snapshots.outdated > 0 && { hasOutdatedSnapshots: true }),
    ...(hasOnly && { hasOnly }),
  }
}
