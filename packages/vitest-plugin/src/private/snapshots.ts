import type { FileResult } from '@livetest/shared/adapter.ts'
import { snapshotsOf } from '@livetest/shared/results.ts'
import type { Vitest } from 'vitest/node'

// Vitest keeps only the sum of a run's snapshots. Each file's own counts pass through this method.

/** From now on, holds the snapshot counts of each test file that ends, by its absolute path. */
export function countSnapshots({ snapshot }: Vitest): Map<string, FileResult['snapshots']> {
  const counts = new Map<string, FileResult['snapshots']>()
  const add = Object.getPrototypeOf(snapshot).add as typeof snapshot.add
  snapshot.add = (result) => {
    counts.set(result.filepath, snapshotsOf(result, snapshot.options.updateSnapshot === 'all'))
    add.call(snapshot, result)
  }
  return counts
}
