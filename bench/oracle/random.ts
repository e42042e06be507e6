import { createHash } from 'node:crypto'

export interface Random {
  /** A whole number from 0 up to, but not including, `size`. */
  below(size: number): number
  pick<T>(items: readonly T[]): T
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const left = [...items]
  return items.flatMap(() => left.splice(random.below(left.length), 1))
}

/** The same seed gives the same draws on any machine. */
export function seeded(seed: string): Random {
  let turn = 0
  const below = (size: number) =>
    createHash('sha256').update(`${seed} ${turn++}`).digest().readUInt32BE() % size
  return { below, pick: (items) => items[below(items.length)]! }
}
