import fs from 'node:fs'

/** Writes a file so that a reader sees the old content or the new, never a part. */
export function replaceFile(file: string, text: string, mode?: number): void {
  const draft = `${file}.${process.pid}.tmp`
  try {
    fs.writeFileSync(draft, text, { mode })
    fs.renameSync(draft, file)
  } catch (error) {
    fs.rmSync(draft, { force: true })
    throw error
  }
}
