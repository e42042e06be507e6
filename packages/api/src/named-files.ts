import path from 'node:path'
import { worktreeOf } from '@livetest/shared/config/worktree.ts'
import { statOf } from '@livetest/shared/disk/stat.ts'
import type { Request } from '@livetest/shared/engine/request.ts'
import { LivetestError } from '@livetest/shared/errors.ts'
import { toProjectPath } from '@livetest/shared/paths.ts'

/** A caller's path as the ledger spells it. Spelt otherwise, it would reach no test, and that would pass. */
export function namedFile(root: string, given: string): string {
  const absolute = path.resolve(root, given)
  if (given.includes('\0') || statOf(absolute).kind === 'folder')
    throw new LivetestError('usage', `${JSON.stringify(given)} is not a file.`)
  const worktree = worktreeOf(path.dirname(absolute))
  if (worktree?.startsWith(path.join(root, path.sep)))
    throw new LivetestError('usage', `${given} is in another git worktree. Run livetest there: ${worktree}`)
  return toProjectPath(root, absolute)
}

export const withNamedFiles = (root: string, request: Request = {}): Request => ({
  ...request,
  files: request.files?.map((file) => namedFile(root, file)),
})
