import path from 'node:path'
import { foldersUpFrom } from '../paths.ts'
import { readText } from '../read-text.ts'

/** Whether `git worktree add` made this folder. A submodule of a worktree points below `worktrees/NAME`. */
export const isWorktree = (folder: string): boolean =>
  /[/\\]worktrees[/\\][^/\\]+$/.test(readText(path.join(folder, '.git'))?.trim() ?? '')

/** The top of the linked worktree that an absolute folder is in, or `undefined` if it is in none. */
export const worktreeOf = (folder: string): string | undefined => foldersUpFrom(folder).find(isWorktree)
