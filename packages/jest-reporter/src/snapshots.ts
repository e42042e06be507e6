import type { TestContext, TestResult } from '@jest/test-result'
import type { GlobalConfig, Jest } from './private/packages.ts'

// Jest exits with 1 when a snapshot is obsolete or unmatched, even if every test has passed.

const ADVICE = 'so Jest exits with 1. To update, run `jest -u`.'

/** Why the snapshots of a file whose tests have passed fail the run. `undefined` if they do not. */
export function snapshotFaultOf({ snapshot }: TestResult, global: GlobalConfig): string | undefined {
  if (global.updateSnapshot === 'all') return undefined
  // The results of a custom `runner` may have none.
  if (snapshot?.unchecked)
    return `No test uses the snapshots ${JSON.stringify(snapshot.uncheckedKeys)}, ${ADVICE}`
  return snapshot?.unmatched ? `A snapshot did not match, ${ADVICE}` : undefined
}

export const obsoleteFilesMessage = (files: string[]): string =>
  `No test file uses ${files.join(', ')}, ${ADVICE}`

/** Whether a snapshot file has lost its test file, or that cannot be told. */
export async function mayHaveObsoleteFiles(jest: Jest, { config, hasteFS }: TestContext): Promise<boolean> {
  // Jest's snapshot package is slow to load.
  if (hasteFS.matchFiles(/\.snap$/).length === 0) return false
  try {
    const { buildSnapshotResolver, cleanup } = jest('jest-snapshot')
    const resolver = await buildSnapshotResolver(config)
    return cleanup(hasteFS, 'none', resolver, config.testPathIgnorePatterns).filesRemoved > 0
  } catch {
    return true
  }
}
