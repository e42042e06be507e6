import type { Span } from './javascript.ts'

/**
 * The functions that a run may have entered, from the ranges that V8 says it did not. A range that matches
 * no function rules nothing out, so a wrong offset costs time and never a test.
 *
 * @param unentered flat start and end offsets in a script where the code begins at `offset`
 */
export function enteredFunctions(spans: Span[], unentered: number[], offset: number): number[] {
  const startsByEnd = new Map<number, number>()
  for (let at = 0; at < unentered.length; at += 2) {
    const end = unentered[at + 1]! - offset
    startsByEnd.set(end, Math.min(unentered[at]! - offset, startsByEnd.get(end) ?? Infinity))
  }
  const entered: number[] = []
  for (let index = 0; index < spans.length;) {
    const { bodyStart, end, next } = spans[index]!
    // In `a => b => c` both functions end together: only the outer one starts before the outer body.
    if ((startsByEnd.get(end) ?? Infinity) < bodyStart) index = next
    else entered.push(index++)
  }
  return entered
}
