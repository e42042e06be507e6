import fs from 'node:fs'
import path from 'node:path'

/** Windows refuses a rename for as long as a reader or a virus scanner has either file open. */
const RENAME_TRIES = process.platform === 'win32' ? 20 : 1
const RETRY_MS = 10

/** Writes a file so that a reader sees the old content or the new, never a part. */
export function replaceFile(file: string, text: string, mode?: number): void {
  const draft = `${file}.${process.pid}.tmp`
  try {
    fs.writeFileSync(draft, text, { mode })
    rename(draft, file, RENAME_TRIES)
  } catch (error) {
    discard(draft)
    throw error
  }
}

/** Removes a file if it can. It never throws, so it cannot hide the error that is being handled. */
export function discard(file: string): void {
  try {
    fs.unlinkSync(file)
  } catch {
    // It is missing, or its folder is read-only.
  }
}

function rename(from: string, to: string, tries: number): void {
  try {
    fs.renameSync(from, to)
  } catch (error) {
    if (tries === 1) throw error
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS)
    rename(from, to, tries - 1)
  }
}

/** Removes what killed writers left in a folder. Only its owner may call it. */
export function removeDrafts(folder: string): void {
  try {
    for (const name of fs.readdirSync(folder))
      if (/\.\d+\.tmp$/.test(name)) fs.rmSync(path.join(folder, name))
  } catch {
    // It is missing or read-only, and drafts harm nothing.
  }
}
