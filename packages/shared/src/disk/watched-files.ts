import type { Dirent } from 'node:fs'
import path from 'node:path'
import type { Config } from '../config/types.ts'
import { childOf } from '../paths.ts'
import { entriesIn, statOf } from './stat.ts'
import { Tree, type View } from './tree.ts'

/** The files that an engine with this config watches, as they are now. */
export function watchedFiles(config: Config): string[] {
  const found = new Map<string, Dirent>()
  // A folder's listing says what each name is, so only links need a look of their own.
  const view: View = {
    names(folder) {
      const entries = entriesIn(path.join(config.root, folder))
      for (const entry of entries) found.set(childOf(folder, entry.name), entry)
      return entries.map(({ name }) => name).toSorted()
    },
    state(file) {
      const entry = found.get(file)!
      if (entry.isSymbolicLink()) return statOf(path.join(config.root, file))
      return { kind: entry.isDirectory() ? 'folder' : 'file' }
    },
  }
  return [...new Tree(view, config).files]
}
