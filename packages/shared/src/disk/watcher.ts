import fs from 'node:fs'
import { messageOf } from '../errors.ts'
import { ancestorsOf, childOf, toProjectPath } from '../paths.ts'
import type { Disk } from './disk.ts'
import { isNoise } from './stat.ts'

interface Hooks {
  /** These paths may have changed. */
  hint(files: string[]): void
  /** A folder could not be watched, so events are being lost. */
  deaf(cause: string): void
}

/**
 * Watches the folder of every path that the disk knows. One plain watch per folder hears a save by rename,
 * which a recursive `fs.watch` does not, and holds no event back, as watcher libraries do.
 */
export function watchDisk(disk: Disk, { hint, deaf }: Hooks): () => void {
  const watchers = new Map<string, fs.FSWatcher | undefined>()
  /** A write through another name raises its event where the file really is. */
  const links = new Map<string, Set<string>>()
  let isClosed = false

  const hear = (folder: string, event: string, name: string | null) => {
    if (name === null) return hint([folder, ...disk.childrenOf(folder)])
    if (isNoise(name)) return
    const file = childOf(folder, name)
    const files = [...(disk.knows(file) ? [file] : []), ...(links.get(file) ?? [])]
    if (event === 'rename' && disk.isListed(folder)) files.push(folder)
    if (files.length > 0) hint(files)
  }

  const open = (folder: string) => {
    watchers.get(folder)?.close()
    watchers.set(folder, undefined)
    if (isClosed) return
    try {
      const watcher = fs.watch(disk.absolute(folder), (event, name) => hear(folder, event, name))
      watchers.set(
        folder,
        watcher.on('error', () => hint([folder])),
      )
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException
      if (code === 'ENOSPC' || code === 'EMFILE') deaf(messageOf(error))
    }
  }

  const followLink = (file: string) => {
    try {
      const real = toProjectPath(disk.root, fs.realpathSync.native(disk.absolute(file)))
      if (real === file) return
      links.set(real, (links.get(real) ?? new Set<string>()).add(file))
      disk.state(real)
    } catch {
      // It is missing: its folder's watcher hears when it comes.
    }
  }

  disk.listen({
    known(file) {
      const [parent] = ancestorsOf(file)
      if (parent !== undefined && !watchers.has(parent)) open(parent)
    },
    reading(file, kind) {
      if (kind === 'file') followLink(file)
      else if (!watchers.has(file)) open(file)
    },
    replaced(folder) {
      if (watchers.has(folder)) open(folder)
    },
  })

  return () => {
    isClosed = true
    for (const watcher of watchers.values()) watcher?.close()
  }
}
