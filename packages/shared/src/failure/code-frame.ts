import { eastAsianWidth } from 'get-east-asian-width'
import type { Place } from '../adapter.ts'

/** How many lines are shown on each side of the marked one. */
const CONTEXT = 2
/** How many columns of a line are shown, and how many of those come before the mark in a line that is cut. */
const WIDTH = 100
const LEAD = 60
const TAB = '  '

const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu
const EMOJI = /\p{Emoji_Presentation}|\ufe0f/u
const INVISIBLE = /^[\p{Mark}\p{Default_Ignorable_Code_Point}]+$/u

let segmenter: Intl.Segmenter | undefined

const printable = (text: string) => text.replaceAll('\t', TAB).replace(UNPRINTABLE, ' ')

/** What a terminal draws for a text: each character with the number of its columns. */
function cellsOf(text: string): { text: string; width: number }[] {
  segmenter ??= new Intl.Segmenter()
  return [...segmenter.segment(printable(text))].map(({ segment }) => ({
    text: segment,
    width: INVISIBLE.test(segment) ? 0 : EMOJI.test(segment) ? 2 : eastAsianWidth(segment.codePointAt(0)!),
  }))
}

const widthOf = (text: string) => cellsOf(text).reduce((sum, { width }) => sum + width, 0)

/** As much of the text as fits in that many columns, with `…` where it is cut. */
export function fit(text: string, columns: number): string {
  // No more than this is looked at, since a bundle may be one line.
  const start = text.slice(0, columns * 4)
  let used = 0
  const cells = cellsOf(start)
  const kept = cells.filter(({ width }) => (used += width) <= columns)
  const isCut = kept.length < cells.length || start.length < text.length
  return (isCut ? [...kept.slice(0, -1), { text: '…' }] : kept).map((cell) => cell.text).join('')
}

/**
 * The lines around a place, as plain text. `undefined` if the file has no such line.
 *
 *       7 | function check(item) {
 *     > 8 |   throw new RangeError('negative')
 *         |         ^
 */
export function codeFrameOf(lines: string[], { line, column }: Place): string | undefined {
  const marked = lines[line - 1]
  if (marked === undefined) return undefined
  const offset = column !== undefined && column >= 1 && column <= marked.length + 1 ? column - 1 : undefined
  const from = offset === undefined ? 0 : startOf(marked, offset)
  const shown = (text: string) =>
    fit(from > 0 && text.length > from ? `…${text.slice(from)}` : text.slice(from), WIDTH)
  // In a line that is shown from its middle, the same part of its neighbours would tell nothing.
  const context = from > 0 ? 0 : CONTEXT
  const first = Math.max(1, line - context)
  const around = lines.slice(first - 1, line + context)
  while (first + around.length - 1 > line && !around.at(-1)!.trim()) around.pop()
  const digits = String(first + around.length - 1).length
  const row = (sign: string, number: number | '', text: string) =>
    `${sign} ${String(number).padStart(digits)} | ${text}`.trimEnd()

  const rows = around.map((text, at) => row(first + at === line ? '>' : ' ', first + at, shown(text)))
  if (offset !== undefined) {
    const before = widthOf(marked.slice(from, offset)) + Number(from > 0)
    rows.splice(line - first + 1, 0, row(' ', '', `${' '.repeat(before)}^`))
  }
  return rows.join('\n')
}

/** Where to begin a line so that the character at `offset` is in view, with some of what follows. */
function startOf(text: string, offset: number): number {
  if (offset < WIDTH && widthOf(text.slice(0, offset)) < WIDTH - 10) return 0
  let from = Math.max(0, offset - LEAD)
  while (widthOf(text.slice(from, offset)) > LEAD || /^[\udc00-\udfff]/.test(text.charAt(from))) from++
  return from
}
