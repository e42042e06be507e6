import type { TestResult } from '@jest/test-result'
import type { Failure, FileResult } from '@livetest/shared/adapter.ts'
import { callsOnly } from '@livetest/shared/has-only.ts'
import { toProjectPath } from '@livetest/shared/paths.ts'
import { clipText, snapshotsOf } from '@livetest/shared/results.ts'
import { failureOf, textOf } from './failures.ts'
import { printedCauses } from './printed-causes.ts'
import type { GlobalConfig } from './private/packages.ts'
import { snapshotFaultOf } from './snapshots.ts'

export function resultOf(root: string, global: GlobalConfig, result: TestResult): FileResult {
  const { testResults, testExecError: error, numPassingTests: passed, numFailingTests: failed } = result
  const file = result.testFilePath
  const all = testResults.flatMap((test) =>
    (test.failureMessages ?? []).map((text, at) => ({ test, text, at })),
  )
  const printed = printedCauses(result.failureMessage ?? '', file)
  const failures = all.flatMap(({ test, text, at }, index): Failure[] => {
    if (test.status !== 'failed') return []
    const titles = [...test.ancestorTitles, test.title]
    const origin = { error: test.failureDetails?.[at], file, titles, printed: printed[index] }
    return [{ test: titles.join(' > '), ...failureOf(root, text, origin) }]
  })
  if (error) failures.push(failureOf(root, textOf(error), { error, file, titles: [] }))
  // Jest's scheduler makes these two checks, not its runner.
  else if (testResults.length === 0)
    failures.push({ message: 'Your test suite must contain at least one test.' })
  else if (result.leaks) failures.push({ message: 'Your test suite is leaking memory.' })
  const snapshotFault = failures.length + failed === 0 && snapshotFaultOf(result, global)
  if (snapshotFault) failures.push({ message: snapshotFault })
  const output = result.console?.map(({ message }) => `${message}\n`).join('')
  return {
    file: toProjectPath(root, file),
    status: failures.length + failed > 0 ? 'failed' : 'passed',
    counts: { passed, failed, skipped: result.numPendingTests + result.numTodoTests },
    failures,
    tests: testResults.map(({ ancestorTitles, title, status, duration }) => ({
      name: [...ancestorTitles, title].join(' > '),
      status: status === 'passed' || status === 'failed' ? status : 'skipped',
      durationMs: duration ?? undefined,
    })),
    durationMs: result.perfStats?.runtime ?? 0,
    output: output ? clipText(output) : undefined,
    // The results of a custom `runner` may have none.
    snapshots: result.snapshot && snapshotsOf(result.snapshot, global.updateSnapshot === 'all'),
    hasOnly: (result.numPendingTests > 0 && callsOnly(file)) || undefined,
  }
}
