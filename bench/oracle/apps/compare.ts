import type { Answer } from '../engine.ts'
import { type WholeRun, statesOf } from '../pytest.ts'

/** Where livetest's answer differs from a whole plain `pytest`. */
export interface Difference {
  /** Files that pytest fails and livetest passes or does not list, or the exit code if only that is wrong. */
  missed: string[]
  falseRed: string[]
  /** livetest exits 0, and pytest does not. */
  isFalseGreen: boolean
}

export function compare({ states, isGreen }: Answer, run: WholeRun): Difference {
  const collected = Object.keys(run.states).filter((file) => /\.\w+$/.test(file))
  const truth = statesOf([...new Set([...collected, ...Object.keys(states)])], run)
  // If pytest did not get as far as the tests, only the exit codes can be compared.
  const files = Object.keys(run.states).length > 0 ? Object.keys(truth) : []
  const missed = files.filter((file) => truth[file] === 'failed' && (states[file] ?? 'passed') === 'passed')
  const falseRed = files.filter((file) => truth[file] === 'passed' && states[file] !== 'passed')
  const isFalseGreen = isGreen && run.code !== 0
  if (isFalseGreen && missed.length === 0) missed.push(`the exit code ${run.code}`)
  if (!isGreen && run.code === 0 && falseRed.length === 0) falseRed.push('the exit code 0')
  return { missed, falseRed, isFalseGreen }
}
