import path from 'node:path'
import type { Target } from '@livetest/api/target.ts'
import { CONFIG_FILES } from '@livetest/shared/config/files.ts'
import { findRoot } from '@livetest/shared/config/root.ts'
import { folderWith } from '@livetest/shared/config/upward.ts'
import { worktreeOf } from '@livetest/shared/config/worktree.ts'
import { LivetestError } from '@livetest/shared/errors.ts'
import { isIn, isInReach } from './reach.ts'

const checkoutOf = (folder: string) => folderWith(['.git'], folder)

/** The project that a real folder is in, for a server that was started for `home`. Throws if it is out of reach. */
export function targetAt(home: Target, folder: string): Target {
  const twin = inCheckoutOf(folder, home)
  const configured = folderWith(CONFIG_FILES, folder, twin.root) ?? twin.root
  const target = isIn(folder, twin.root) && configured === twin.root ? twin : { root: findRoot(folder) }
  // Outside a repository, nothing says how far up the user's own files go.
  const isOwn = checkoutOf(home.root) !== undefined || isIn(target.root, home.root)
  if (isOwn && isInReach(target.root, home.root)) return target
  throw new LivetestError('usage', `${folder} is not part of the project that the user opened, ${home.root}.`)
}

/** The same project in the folder's checkout: `/repo/web` becomes `/tree/web` for a folder of the worktree `/tree`. */
function inCheckoutOf(folder: string, home: Target): Target {
  const worktree = worktreeOf(folder)
  const [from, to] = [checkoutOf(home.root), worktree ?? checkoutOf(folder)]
  if (worktree === worktreeOf(home.root) || !from || !to) return home
  const move = (place: string) => (isIn(place, from) ? path.join(to, path.relative(from, place)) : place)
  return { root: move(home.root), file: home.file && move(home.file) }
}
