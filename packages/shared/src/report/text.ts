import { stripVTControlCharacters } from 'node:util'

// Users' text must never move the cursor or begin a line, or it could pass for a LIVETEST line.

const LINE_BREAK = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/
const CONTROL = /(?!\t)[\p{Cc}\p{Bidi_Control}]/gu

const split = (text: string): string[] =>
  stripVTControlCharacters(text)
    .split(LINE_BREAK)
    .map((line) => line.replace(CONTROL, ''))

/** A path or a name as one harmless line: each line break is shown as `\n`. */
export const inline = (text: string): string => split(text).join('\\n')

/** A message or a test's output as harmless lines, less the empty ones at its end. Indent each to print it. */
export function toLines(text: string): string[] {
  const lines = split(text)
  return lines.slice(0, lines.findLastIndex((line) => line.trim() !== '') + 1)
}

/** JSON on one line, even for readers that break lines at the characters that `JSON.stringify` lets through. */
export const toJsonLine = (value: unknown): string =>
  JSON.stringify(value).replace(
    /[\u007f-\u009f\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )

/** `1 level`, `2 levels`. */
export const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`

/** `a, b, c and 4 more`. */
export const list = (items: string[], limit = 3): string =>
  items.slice(0, limit).join(', ') + (items.length > limit ? ` and ${items.length - limit} more` : '')

/** A command for people to read, with quotes where a word's ends would not show. It is not for a shell. */
export const commandText = (words: string[]): string =>
  words.map((word) => (/^[\w@%+=:,./{}-]+$/.test(word) ? word : JSON.stringify(word))).join(' ')

/** `0.2s`. */
export const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)}s`

export const indent = (line: string): string => line && `    ${line}`
