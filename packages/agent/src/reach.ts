import path from 'node:path'
import { folderWith } from '@livetest/shared/config/upward.ts'
import { git } from './git.ts'
import { realPathOf } from './project.ts'

/** Whether a folder is the other one, or below it. */
export const isIn = (folder: string, other: string): boolean =>
  path.join(folder, path.sep).startsWith(path.join(other, path.sep))

/** Where a repository keeps its history: the same for each of its worktrees, and below that for a submodule. */
const historyOf = (top: string) => realPathOf(path.resolve(top, git(top, ['rev-parse', '--git-common-dir'])))

/**
 * Whether a real folder belongs to what the user opened. Hooks run without a permission prompt, so a repository
 * that the agent has only cloned or entered must not opt itself in with its own files.
 */
export function isInReach(folder: string, projectFolder = process.env.CLAUDE_PROJECT_DIR): boolean {
  // Other clients do not say what was opened.
  if (!projectFolder) return true
  const opened = realPathOf(path.resolve(projectFolder))
  const [own, other] = [opened, folder].map((one) => folderWith(['.git'], one))
  if (own === other) return own !== undefined || isIn(folder, opened) || isIn(opened, folder)
  try {
    return own !== undefined && other !== undefined && isIn(historyOf(other), historyOf(own))
  } catch {
    return false
  }
}
