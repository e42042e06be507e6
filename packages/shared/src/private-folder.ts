import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { unobserved } from './trace/patch.ts'

// Taken before they are traced: this folder is no input.
const { lstat, readdir, rm } = fs.promises
const DAY_MS = 24 * 60 * 60_000

let folder: string | undefined

/** A temporary folder of this process, through which its workers and children hand over their traces. */
export function privateFolder(): string {
  if (folder !== undefined) return folder
  const made = unobserved(() => fs.mkdtempSync(path.join(os.tmpdir(), `livetest-mailbox-${process.pid}-`)))
  // No sooner: a worker may still be starting when its runner has closed, and would miss its preload.
  process.on('exit', () => fs.rmSync(made, { recursive: true, force: true, maxRetries: 3 }))
  removeAbandoned(path.dirname(made)).catch(() => {})
  return (folder = made)
}

/** Removes, in the background, the folder of a process that has ended and may have been killed. */
export function removePrivateFolderOf(pid: number): void {
  const remove = async () => {
    for (const name of await readdir(os.tmpdir()))
      if (name.startsWith(`livetest-mailbox-${pid}-`))
        await rm(path.join(os.tmpdir(), name), { recursive: true, force: true, maxRetries: 3 })
  }
  remove().catch(() => {})
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH'
  }
}

/** A process that is killed leaves its folder behind. A pid says little in a container, so only an old one goes. */
async function removeAbandoned(temp: string): Promise<void> {
  for (const name of await readdir(temp)) {
    const pid = /^livetest-mailbox-(\d+)-/.exec(name)?.[1]
    const other = path.join(temp, name)
    if (pid && !isAlive(Number(pid)) && (await lstat(other)).mtimeMs < Date.now() - DAY_MS)
      await rm(other, { recursive: true, force: true }).catch(() => {})
  }
}
