import fs from 'node:fs'
import type { Place } from '../adapter.ts'
import { statOf } from '../disk/stat.ts'
import { quietly } from '../trace/patch.ts'

export interface Source {
  lines: string[]
  hasBom: boolean
}

const LINE_BREAK = /\r\n|[\n\r]/
const JAVASCRIPT_LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/

/** A file's lines, as its compiler counts them. The read is in no trace. */
export const readSource = (file: string): Source | undefined =>
  quietly(() => {
    if (!statOf(file).readable) return undefined
    const text = fs.readFileSync(file, 'utf8')
    const hasBom = text.startsWith('\ufeff')
    const lineBreak = /\.[cm]?[jt]sx?$/.test(file) ? JAVASCRIPT_LINE_BREAK : LINE_BREAK
    return { lines: text.slice(Number(hasBom)).split(lineBreak), hasBom }
  })

const BEFORE_TITLE = String.raw`^|(?:[tT]est|\bf?it|describe|suite)[\w.]*\(|\)\(`
const BEFORE_SPECIFIER = String.raw`\b(?:from|import)\s*\(?`

/** Where a JavaScript file declares a test. `titles`: those of its suites, and then its own. */
export const placeOfTest = (file: string, titles: string[]): Place | undefined =>
  placeOfStrings(file, titles, BEFORE_TITLE)

export const placeOfImport = (file: string, specifier: string): Place | undefined =>
  placeOfStrings(file, [specifier], BEFORE_SPECIFIER)

/** Where the last of these strings is, in quotes and after `before`. Each is looked for from the line of the one before. */
function placeOfStrings(file: string, strings: string[], before: string): Place | undefined {
  const lines = readSource(file)?.lines ?? []
  let [place, from]: [Place | undefined, number] = [undefined, 0]
  for (const string of strings) {
    const escaped = string.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
    const quoted = new RegExp(String.raw`(['"\`])(?<=(?:${before})\s*.)${escaped}\1`)
    const isIt = (line: string) => line.includes(string) && !/^\s*(\/\/|\*)/.test(line) && quoted.test(line)
    const at = lines.findIndex((line, index) => index >= from && isIt(line))
    place = at < 0 ? undefined : { file, line: at + 1, column: lines[at]!.search(quoted) + 1 }
    from = Math.max(from, at)
  }
  return place
}
