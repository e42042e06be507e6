import fs from 'node:fs'
import { type EventSource, isLive } from '../events.ts'
import { withoutTests } from '../results.ts'
import { guardWrites } from './guarded-write.ts'
import { toJsonLine } from './text.ts'

const ROTATE_AT_BYTES = 5 * 1024 * 1024

/**
 * Appends each event but the live ones as a line of JSON to the file `name`, relative to `root`. A full log
 * moves to `<name>.1`, in place of the one before it. Returns the way to stop.
 */
export function attachRunLog(source: Pick<EventSource, 'subscribe'>, root: string, name: string): () => void {
  const guarded = guardWrites(root, name)
  return source.subscribe((event) => {
    if (isLive(event)) return
    // By path each time: an open descriptor would go on writing to a file that was deleted.
    guarded((file) => {
      if (sizeOf(file) >= ROTATE_AT_BYTES) fs.renameSync(file, `${file}.1`)
      append(file, `${toJsonLine(withoutTests(event))}\n`)
    })
  })
}

const sizeOf = (file: string) => fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0

/** A full disk takes part of a line, which would spoil the next one too. */
function append(file: string, line: string): void {
  const size = sizeOf(file)
  try {
    fs.appendFileSync(file, line)
  } catch (error) {
    if (sizeOf(file) > size) fs.truncateSync(file, size)
    throw error
  }
}
