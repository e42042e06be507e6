import { EXIT_CODES, LivetestError } from '@livetest/shared/errors.ts'
import { createPaint } from '@livetest/shared/report/color.ts'
import { isInForeground } from '@livetest/shared/report/foreground.ts'
import { inline, toJsonLine, toLines } from '@livetest/shared/report/text.ts'

const BUG = 70

const isTerminal = process.stdout.isTTY && process.env.TERM !== 'dumb'

export const paint = createPaint('auto', isTerminal)

/** Whether there is a place for a footer. */
export const hasScreen = (): boolean => isTerminal && isInForeground()

/** Pass users' text through `inline` first. */
export const print = (lines: string[]): void => void process.stdout.write(`${lines.join('\n')}\n`)

export const printJson = (value: unknown): void => print([toJsonLine(value)])

/** Says something on stderr, where it cannot be taken for data. */
export function note(message: string): void {
  process.stderr.write(`livetest: ${toLines(message).join('\n    ')}\n`)
}

export const noteBypass = (why: string): void => note(`Not using the running engine, as ${why}.`)

/** Indented rows of two harmless columns. */
export function columns(rows: [string, string][]): string[] {
  const cells = rows.map(([left, right]) => [inline(left).trimEnd(), inline(right)] as const)
  const width = cells.reduce((widest, [left]) => Math.max(widest, left.length), 0)
  return cells.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`.trimEnd())
}

/** A heading and its lines, after an empty one. Nothing, when there are no lines. */
export const section = (heading: string, lines: string[]): string[] =>
  lines.length > 0 ? ['', paint('bold', heading), ...lines] : []

export const indented = (text: string): string => `  ${inline(text)}`

export interface Problem {
  message: string
  exitCode: number
}

/** Only a bug of ours shows its stack. */
export function problemOf(error: unknown): Problem {
  if (error instanceof LivetestError) return { message: error.message, exitCode: EXIT_CODES[error.code] }
  const stack = error instanceof Error ? error.stack : String(error)
  return { message: `This is a bug in livetest. Please report it.\n${stack}`, exitCode: BUG }
}

/** Prints the error, and gives its exit code. */
export function reportError(error: unknown): number {
  const { message, exitCode } = problemOf(error)
  note(message)
  return exitCode
}
