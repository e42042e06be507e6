import fs from 'node:fs'
import path from 'node:path'
import { readEnd } from '@livetest/shared/output/read-end.ts'
import { JOURNAL_TAIL, type JournalEntry } from '../worker/messages.ts'

/** The last entries of each worker's journal, by its name. A journal that is complete is removed. */
export function readJournals(folder: string): Map<string, JournalEntry[]> {
  const journals = new Map<string, JournalEntry[]>()
  for (const name of fs.readdirSync(folder)) {
    const descriptor = fs.openSync(path.join(folder, name), 'r')
    const { bytes } = readEnd(descriptor, 0, JOURNAL_TAIL)
    fs.closeSync(descriptor)
    const entries = bytes.toString().split('\n').slice(0, -1).flatMap(parse)
    if (entries.length === 0) continue
    journals.set(name, entries)
    if (!entries.at(-1)!.running) fs.rmSync(path.join(folder, name))
  }
  return journals
}

/** Removes those of workers that were killed. */
export function clearJournals(folder: string): void {
  for (const name of fs.readdirSync(folder)) fs.rmSync(path.join(folder, name), { force: true })
}

/** The first line may have lost its start. */
function parse(line: string): JournalEntry[] {
  try {
    return line.startsWith('{') ? [JSON.parse(line) as JournalEntry] : []
  } catch {
    return []
  }
}
