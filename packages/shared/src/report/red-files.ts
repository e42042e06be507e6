import type { Failure } from '../adapter.ts'
import type { BatchSummary, Snapshot } from '../events.ts'
import { count } from './text.ts'

export interface RedFile {
  file: string
  failures: Failure[]
  /** The names of its red tests. */
  tests: string[]
  didNotLoad: boolean
  /** It has been red since an earlier batch. */
  isOutside: boolean
}

/** All that is red after a batch: the batch's own files first, in the order in which they failed. */
export function redFilesOf(summary: BatchSummary, files: Snapshot['files']): RedFile[] {
  const own = new Map<string, Failure[]>()
  for (const failure of summary.failures) {
    if (!own.has(failure.file)) own.set(failure.file, [])
    own.get(failure.file)!.push(failure)
  }
  const outside = Object.entries(summary.failing > 0 ? files : {})
    .filter(([file, { state }]) => state === 'failed' && !own.has(file))
    .map(([file, { failures = [] }]) => [file, failures] as const)
  return [...own, ...outside].map(([file, failures]) => ({
    file,
    failures,
    tests: [...new Set(failures.flatMap(({ test }) => test ?? []))],
    didNotLoad: files[file]?.didNotLoad === true,
    isOutside: !own.has(file),
  }))
}

/** `3 tests failing`, `11 test files did not load`. */
export function redCounts(red: RedFile[]): string[] {
  const tests = red.reduce((sum, one) => sum + one.tests.length, 0)
  const unloaded = red.filter((one) => one.didNotLoad).length
  const whole = red.filter((one) => one.tests.length === 0 && !one.didNotLoad).length
  return [
    ...(tests > 0 ? [`${count(tests, 'test')} failing`] : []),
    ...(unloaded > 0 ? [`${count(unloaded, 'test file')} did not load`] : []),
    ...(whole > 0 ? [`${count(whole, 'test file')} failing as a whole`] : []),
  ]
}

/** Equal for failures that are one error: the same words, from the same place. */
export const errorKey = ({ message, diff, place }: Failure): string =>
  JSON.stringify([message, diff, place?.file, place?.line, place?.column])
