import type { Disk } from '../disk/disk.ts'
import { statOf } from '../disk/stat.ts'

/** How long a save may take to fill a file that it has emptied, and to put back one that it has moved away. */
const WAIT_MS = { emptied: 500, missing: 50 }

/** How long to wait for the second half of a save to one of these files; 0 if none looks half saved. */
export function waitForSaves(disk: Disk, files: string[]): number {
  let wait = 0
  for (const file of files) {
    const [before, now] = [disk.state(file), statOf(disk.absolute(file))]
    if (before.kind !== 'file') continue
    if (now.kind === 'file' && now.size === 0 && before.size > 0) return WAIT_MS.emptied
    if (now.kind === 'missing') wait = WAIT_MS.missing
  }
  return wait
}
