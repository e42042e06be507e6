import type { Leftovers, Sharing } from '../adapter.ts'
import type { Entry } from './types.ts'

export type Left = Pick<Sharing, 'changed' | 'cached'>

export const ANY_FILE = ''

export const hashesIn = (leftovers: Leftovers): string[] => Object.values(leftovers).flat()
export const placeOf = (hash: string): string => hash.slice(0, hash.lastIndexOf('.'))
export const containerOf = (hash: string): string => hash.slice(0, hash.indexOf('.'))

/** A container of the project's is working state once this many test files change it, and this share of all. */
const MIN_WRITERS = 5
const MIN_SHARE = 0.2

/**
 * Pollution is the work of a few files. What many files change is the project's working state, such as a cache or a
 * counter. The function that this returns counts that state as cached, and leaves out the places there in which the
 * same inputs have been seen to leave different values.
 */
export function discountingWorkingState(entries: Entry[]): (left: Left) => Left {
  const writers = new Map<string, number>()
  for (const { sharing } of entries)
    for (const container of sharing ? changedContainers(sharing) : [])
      writers.set(container, (writers.get(container) ?? 0) + 1)
  const least = Math.max(MIN_WRITERS, entries.length * MIN_SHARE)
  const working = new Set([...writers].filter(([, count]) => count >= least).map(([container]) => container))
  if (working.size === 0) return (left) => left

  const unsteady = new Set(entries.flatMap(({ sharing }) => sharing?.unsteady ?? []))
  const isWorking = (hash: string) => working.has(containerOf(hash))
  return (left) => {
    const changed: Leftovers = {}
    const cached = { ...left.cached }
    for (const [holder, hashes] of Object.entries(left.changed)) {
      changed[holder] = hashes.filter((hash) => !isWorking(hash))
      const moved = hashes.filter((hash) => isWorking(hash) && !unsteady.has(placeOf(hash)))
      cached[holder] = [...(cached[holder] ?? []), ...moved]
    }
    return { changed, cached }
  }
}

const containersByLeft = new WeakMap<Left, Set<string>>()

function changedContainers(left: Left): Set<string> {
  const own = () => hashesIn({ ...left.changed, [ANY_FILE]: [] }).map(containerOf)
  if (!containersByLeft.has(left)) containersByLeft.set(left, new Set(own()))
  return containersByLeft.get(left)!
}
