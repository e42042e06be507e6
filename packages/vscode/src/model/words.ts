import type { Failure } from '@livetest/shared/adapter.ts'
import { causeText } from '@livetest/shared/report/failure-lines.ts'
import { inline, toLines } from '@livetest/shared/report/text.ts'
import { describeReason } from '@livetest/shared/report/words.ts'
import type { State, TestFile } from './board.ts'

/** How many files are in each state. */
export function tally(files: Iterable<TestFile>): Record<State, number> {
  const counts = { failed: 0, running: 0, stale: 0, idle: 0, passed: 0 }
  for (const { state } of files) counts[state]++
  return counts
}

/** `1 failed, 3 passed`. */
export const summaryText = (counts: Record<State, number>): string =>
  Object.entries(counts)
    .filter(([, amount]) => amount > 0)
    .map(([state, amount]) => `${amount} ${state}`)
    .join(', ')

/** `Ran because src/login.ts changed`. */
export function reasonText(file: string, { state, reason }: TestFile): string {
  if (!reason) return 'It has not run yet'
  const verb = state === 'running' ? 'Running' : state === 'stale' ? 'Last ran' : 'Ran'
  return `${verb} because ${inline(describeReason(reason, file))}`
}

/** A failure's test, its message, its diff and its causes. */
export const failureText = ({ test, message, diff, causes = [] }: Failure): string =>
  toLines(
    [`${test ? `${inline(test)}: ` : ''}${message}`, diff, ...causes.map(causeText)]
      .filter(Boolean)
      .join('\n'),
  ).join('\n')

/** The two values of a diff in the form that Vitest and Jest print. Nothing for any other. */
export function sidesOf(diff = ''): { expected: string; actual: string } | undefined {
  const text = toLines(diff).join('\n')
  const short = /^Expected: (.*)\nReceived: (.*)$/.exec(text)
  if (short) return { expected: short[1]!, actual: short[2]! }
  const lines = /^- Expected.*\n\+ Received.*\n\n([^]*)/.exec(text)?.[1]?.split('\n')
  const without = (sign: string, all: string[]) =>
    all.flatMap((line) => (line.startsWith(sign) ? [] : line.replace(/^[-+ ]( |$)/, ''))).join('\n')
  return lines && { expected: without('+', lines), actual: without('-', lines) }
}

/** For labels of tests and of the status bar, where the editor would draw `$(name)` as an icon. */
export const withoutIcons = (text: string): string => inline(text).replaceAll('$(', '\\$(')

/** For notifications, where the editor would make `[text](command:…)` a link. */
export const withoutLinks = (text: string): string => toLines(text).join(' ').replaceAll('](', '] (')
