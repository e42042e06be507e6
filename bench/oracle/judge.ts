import type { Answer } from './engine.ts'
import type { States } from './states.ts'

/** What the oracle has counted. */
export interface Tally {
  edits: number
  /** Edits after which the reference failed a file that had passed. */
  breaking: number
  undos: number
  /** Results that were compared, and how many of those were failures, or passes that livetest had reused. */
  compared: number
  red: number
  reused: number
  /** Each result on which the two sides differ, with the edit that led to it. */
  missed: string[]
  falseRed: string[]
}

export const emptyTally = (): Tally => ({
  edits: 0,
  breaking: 0,
  undos: 0,
  compared: 0,
  red: 0,
  reused: 0,
  missed: [],
  falseRed: [],
})

/** Compares the engine's answer with the truth. `onDisk` are the project's files. */
export function judge(
  tally: Tally,
  { states, ran }: Answer,
  truth: States,
  onDisk: string[],
  describe: (file: string) => string,
): void {
  const gone = Object.keys(states).filter((file) => !onDisk.includes(file))
  for (const file of [...Object.keys(truth), ...gone]) {
    tally.compared++
    if (truth[file] === 'failed') tally.red++
    if (states[file] === 'passed' && !ran.has(file)) tally.reused++
    if (states[file] === truth[file]) continue
    const isMissed = states[file] === 'passed' || states[file] === undefined
    tally[isMissed ? 'missed' : 'falseRed'].push(
      `${file} is ${states[file] ?? 'not listed'}, but should be ${truth[file] ?? 'gone'}, after ${describe(file)}`,
    )
  }
}
