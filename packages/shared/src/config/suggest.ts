/** The name that a misspelt word most likely stands for, if any is close. */
export function suggest(word: string, names: string[]): string | undefined {
  const typed = word.toLowerCase()
  return names
    .map((name) => ({ name, edits: editDistance(typed, name.toLowerCase()) }))
    .filter(({ name, edits }) => edits <= Math.max(2, name.length / 4) || isPartOf(typed, name))
    .toSorted((a, b) => a.edits - b.edits)[0]?.name
}

/** `depth` for `dependencyDepth`. */
const isPartOf = (typed: string, name: string) => typed.length > 3 && name.toLowerCase().includes(typed)

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j)
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1]
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min(next[j]! + 1, row[j + 1]! + 1, row[j]! + (a[i] === b[j] ? 0 : 1)))
    }
    row = next
  }
  return row[b.length]!
}
