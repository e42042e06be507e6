import path from 'node:path'
import type { Vitest } from 'vitest/node'

/** The absolute folders that hold nothing but Vitest's reports, since it empties them when it starts. */
export function reportFoldersOf({ config: { coverage, root } }: Vitest): string[] {
  return coverage.enabled && coverage.clean ? [path.resolve(root, coverage.reportsDirectory)] : []
}
