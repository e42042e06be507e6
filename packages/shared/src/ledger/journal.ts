import fs from 'node:fs'
import { hash } from '../hash.ts'
import { replaceFile } from '../replace-file.ts'

/** One change to a table. Without a value, the key is deleted. */
export type Row = [table: string, key: string, value?: unknown]

// A journal is a header line, then lines of `checksum rows`. Each save appends a line, so that its cost follows
// the batch and not the project, and a line that a crash has torn fails its checksum.

const lineOf = (rows: Row[]) => {
  const text = JSON.stringify(rows)
  return `${hash(text)} ${text}\n`
}

/** The rows of the whole lines. `isWhole` is false if the file is missing, damaged or of another version. */
export function readJournal(
  file: string,
  header: string,
): { rows: Row[]; isWhole: boolean; isDamaged: boolean } {
  let lines: string[]
  try {
    lines = fs.readFileSync(file, 'utf8').split('\n')
  } catch {
    return { rows: [], isWhole: false, isDamaged: false }
  }
  if (lines[0] !== header)
    return { rows: [], isWhole: false, isDamaged: !lines[0]?.startsWith('livetest ledger ') }
  const texts = lines.slice(1, -1).map((line) => {
    const text = line.slice(line.indexOf(' ') + 1)
    return line.startsWith(`${hash(text)} `) ? text : undefined
  })
  // A lost line in the middle may be the failure that took the place of an earlier pass.
  if (texts.includes(undefined)) return { rows: [], isWhole: false, isDamaged: true }
  return {
    rows: texts.flatMap((text) => JSON.parse(text!) as Row[]),
    isWhole: lines.at(-1) === '',
    isDamaged: false,
  }
}

export function appendToJournal(file: string, rows: Row[]): void {
  // Without O_CREAT: a file that was deleted meanwhile must not come back without its header.
  const descriptor = fs.openSync(file, fs.constants.O_WRONLY | fs.constants.O_APPEND)
  try {
    fs.writeFileSync(descriptor, lineOf(rows))
  } finally {
    fs.closeSync(descriptor)
  }
}

export function writeJournal(file: string, header: string, rows: Row[]): void {
  replaceFile(file, `${header}\n${lineOf(rows)}`)
}
