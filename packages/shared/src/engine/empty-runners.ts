import type { Project } from './project.ts'

/** Adds to `project.empty` each runner whose files have all run, and turn out to have no test between them. */
export function noteEmptyRunners({ tests, ledger, causes, empty }: Project): void {
  const runners = new Set<string>()
  const withTests = new Set<string>()
  for (const [key, { runner, mayBeEmpty, isFinalCheck }] of tests) {
    if (isFinalCheck || withTests.has(runner)) continue
    const result = mayBeEmpty && !causes.has(key) ? ledger.entries.get(key)?.result : undefined
    const isEmpty = result?.status === 'passed' && result.counts.passed + result.counts.skipped === 0
    ;(isEmpty ? runners : withTests).add(runner)
  }
  for (const runner of runners) if (!withTests.has(runner)) empty.add(runner)
}
