import picomatch from 'picomatch'
import type { Config, Depth } from './types.ts'

/** The depth that applies to one changed file. */
export interface FileDepth {
  depth: Depth
  /** `Infinity` for the whole chain. */
  hops: number
  /** The glob that decided, unless the default did. */
  override?: string
}

const HOPS = { self: 0, direct: 1, transitive: Infinity }

const withHops = (depth: Depth): FileDepth => ({
  depth,
  hops: typeof depth === 'number' ? depth : HOPS[depth],
})

/** Looks up a changed file's depth. The last matching glob wins. */
export function depthFor(config: Config['dependencyDepth']): (file: string) => FileDepth {
  const overrides = Object.entries(config.overrides).map(([glob, depth]) => ({
    matches: picomatch(glob, { dot: true }),
    result: { ...withHops(depth), override: glob },
  }))
  return (file) => overrides.findLast(({ matches }) => matches(file))?.result ?? withHops(config.default)
}
