import { stripVTControlCharacters } from 'node:util'
import type { TestResult } from '@jest/test-result'
import type { Failure, FileResult } from '@livetest/shared/adapter.ts'
import { callsOnly } from '@livetest/shared/has-only.ts'
import { isInstalled, toProjectPath } from '@livetest/shared/paths.ts'
import { clipText, snapshotsOf } from '@livetest/shared/results.ts'
import type { GlobalConfig } from './private/packages.ts'
import { snapshotFaultOf } from './snapshots.ts'

const FRAME = /^\s+at (?:.*? \()?(?:file:\/\/)?((?:\/|\w:[\\/]).+):(\d+):(\d+)\)?$/gm
const ANY_FRAME = /\n\s+at (?:.*:\d+:\d+\)?|.*\((?:<anonymous>|native|index \d+)\))$/gm

export function resultOf(root: string, global: GlobalConfig, result: TestResult): FileResult {
  const { testResults, testExecError: error, numPassingTests: passed, numFailingTests: failed } = result
  const failures: Failure[] = testResults
    .filter(({ status }) => status === 'failed')
    .flatMap(({ ancestorTitles, title, failureMessages }) =>
      failureMessages.map((text) => ({
        test: [...ancestorTitles, title].join(' > '),
        ...failureOf(root, text),
      })),
    )
  if (error) {
    const [message, stack] = [String(error.message ?? ''), error.stack ?? '']
    failures.push(failureOf(root, stack.includes(message) ? stack : `${message}\n${stack}`))
  }
  // Jest's scheduler makes these two checks, not its runner.
  else if (testResults.length === 0)
    failures.push({ message: 'Your test suite must contain at least one test.' })
  else if (result.leaks) failures.push({ message: 'Your test suite is leaking memory.' })
  const snapshotFault = failures.length + failed === 0 && snapshotFaultOf(result, global)
  if (snapshotFault) failures.push({ message: snapshotFault })
  const output = result.console?.map(({ message }) => `${message}\n`).join('')
  return {
    file: toProjectPath(root, result.testFilePath),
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
    hasOnly: (result.numPendingTests > 0 && callsOnly(result.testFilePath)) || undefined,
  }
}

function failureOf(root: string, coloured: string): Failure {
  const text = stripVTControlCharacters(coloured)
  const [, file, line, column] = [...text.matchAll(FRAME)].find((frame) => !isInstalled(frame[1]!)) ?? []
  return {
    message: clipText(
      text
        .replace(ANY_FRAME, '')
        .replace(/^Error: /, '')
        .trim(),
    ),
    place: file ? { file: toProjectPath(root, file), line: Number(line), column: Number(column) } : undefined,
  }
}
