import type { Project } from './project.ts'

const MAX_FILES = 2000
const MAX_BYTES = 16 * 1024 * 1024

/**
 * Reads the watched files before a project's first run, as far as that is quick. A test that makes a hard link to a
 * file moves its ctime, and only bytes that were read before then can tell that from a save.
 */
export function hashBeforeFirstRun(project: Project): void {
  const { disk, ledger, tree } = project
  if (ledger.entries.size > 0) return
  // Data goes first: it is what tests link to.
  const files = [...tree.files].toSorted((a, b) => Number(project.isSource(a)) - Number(project.isSource(b)))
  let room = MAX_BYTES
  for (const file of files.slice(0, MAX_FILES)) {
    const { size } = disk.state(file)
    if (size > room) continue
    room -= size
    disk.hash(file)
  }
}
