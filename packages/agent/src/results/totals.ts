import type { Counts } from '@livetest/shared/adapter.ts'

const sum = (line: string, pattern: RegExp) =>
  [...line.matchAll(pattern)].reduce((total, [, digits]) => total + Number(digits), 0)

const outOf = (tests: number, failed: number, skipped = 0): Counts => ({
  passed: tests - failed - skipped,
  failed,
  skipped,
})

/** Each tool's closing line, and how to read it. Lines that count files or suites match none. */
const SUMMARIES: [RegExp, (line: string) => Counts][] = [
  // Vitest, Jest and pytest.
  [
    /^\s*(Tests:?\s+|=+ )?\d+ (passed|failed|skipped|errors?)\b/,
    (line) => ({
      passed: sum(line, /(\d+) passed/g),
      failed: sum(line, /(\d+) (?:failed|error)/g),
      skipped: sum(line, /(\d+) (?:skipped|todo)/g),
    }),
  ],
  // PHPUnit.
  [/^OK \(\d+ test/, (line) => outOf(sum(line, /(\d+) test/g), 0)],
  [
    /^Tests: \d+, Assertions:/,
    (line) =>
      outOf(
        sum(line, /^Tests: (\d+)/g),
        sum(line, /(?:Failures|Errors): (\d+)/g),
        sum(line, /(?:Skipped|Incomplete): (\d+)/g),
      ),
  ],
  // CTest.
  [/tests failed out of \d/, (line) => outOf(sum(line, /out of (\d+)/g), sum(line, /(\d+) tests failed/g))],
  // dotnet test.
  [
    /Failed: +\d+, Passed: +\d+/,
    (line) => ({
      passed: sum(line, /Passed: +(\d+)/g),
      failed: sum(line, /Failed: +(\d+)/g),
      skipped: sum(line, /Skipped: +(\d+)/g),
    }),
  ],
]

/** The numbers of tests in the last summary that a command printed. The exit code alone decides the verdict. */
export function totalsIn(lines: string[]): Counts | undefined {
  return lines.flatMap((line) => SUMMARIES.find(([pattern]) => pattern.test(line))?.[1](line) ?? []).at(-1)
}
