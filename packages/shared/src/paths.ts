import path from 'node:path'

/** The form of every path in the ledger and in events: relative to the root, with `/`. The root is `.`. */
export const toProjectPath = (root: string, absolute: string): string =>
  path.relative(root, absolute).split(path.sep).join('/') || '.'

/** The folder under the root that holds the engine's files. */
export const STATE_FOLDER = '.livetest'
