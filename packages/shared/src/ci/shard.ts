import type { Project } from '../engine/project.ts'
import { hash } from '../hash.ts'
import { testKey } from '../ledger/types.ts'
import type { PlannedTest } from '../plan/types.ts'

/** One of `count` equal parts of a run. `index` starts at 1. */
export interface Shard {
  index: number
  count: number
}

export interface Split {
  /** For each shard, the keys of its test files. */
  shares: string[][]
  /** The same in all shards that agree on the shares, the test files and the sources. */
  fingerprint: string
}

/** Deals keys out, longest first, each to the lightest share. The order in which they come has no effect. */
export function deal(durations: ReadonlyMap<string, number | undefined>, count: number): string[][] {
  const known = [...durations.values()].filter((ms) => ms !== undefined).toSorted((a, b) => a - b)
  const usual = known[known.length >> 1] ?? 0
  const shares = Array.from({ length: count }, () => ({ keys: [] as string[], ms: 0 }))
  const files = [...durations].map(([key, ms = usual]) => ({ key, ms: Math.max(ms, 1) }))
  for (const { key, ms } of files.toSorted((a, b) => b.ms - a.ms || (a.key < b.key ? -1 : 1))) {
    const lightest = shares.reduce((best, share) => (share.ms < best.ms ? share : best))
    lightest.keys.push(key)
    lightest.ms += ms
  }
  return shares.map(({ keys }) => keys)
}

/** Splits the planned files by the durations in the ledger. */
export function splitOf(project: Project, run: PlannedTest[], count: number): Split {
  const { ledger, tree, tests, inputs } = project
  const shares = deal(
    new Map(run.map(testKey).map((key) => [key, ledger.entries.get(key)?.result.durationMs])),
    count,
  )
  const sources = [...tree.files]
    .filter((file) => project.isSource(file) && !project.isOutput(file))
    .toSorted()
  const parts = [shares, [...tests.keys()].toSorted(), inputs.together(sources).fingerprint]
  return { shares, fingerprint: hash(JSON.stringify(parts)) }
}
