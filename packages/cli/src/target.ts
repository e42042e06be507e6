import fs from 'node:fs'
import path from 'node:path'
import type { Config } from '@livetest/api/index.ts'
import { namedFile } from '@livetest/api/named-files.ts'
import type { Target } from '@livetest/api/target.ts'
import { findRoot } from '@livetest/shared/config/root.ts'
import type { Depth } from '@livetest/shared/config/types.ts'
import { LivetestError, messageOf } from '@livetest/shared/errors.ts'
import { type Client, connect } from '@livetest/shared/socket/client.ts'
import { usage } from './arguments.ts'

export const ROOT_FLAG = {
  value: 'FOLDER',
  help: "The project's root. Default: found from the current folder",
}

export const TARGET_FLAGS = {
  root: ROOT_FLAG,
  config: { value: 'FILE', help: 'The config file. Its folder is the root, unless --root is given' },
}

/** The project that the flags point to, or else the one that the folder `from` is in. */
export function targetOf({ root, config }: { root?: string; config?: string }, from = '.'): Target {
  // A config that is a link belongs to the folder that the link is in.
  if (config) realPathOf(config, 'file')
  const folder = config && realPathOf(path.dirname(config), 'folder')
  return {
    root: root ? realPathOf(root, 'folder') : folder || findRoot(realPathOf(from, 'folder')),
    file: folder && path.join(folder, path.basename(config)),
  }
}

/** A file on the command line, as the engine names it. */
export function projectFile({ root }: Target, given: string): string {
  const file = namedFile(root, realPathOf(given, 'file'))
  if (file.startsWith('../') || path.isAbsolute(file))
    throw usage(`${given} is outside the project, ${root}.`)
  return file
}

/** The real path of a file or folder that the user named. Throws when there is none. */
export function realPathOf(given: string, kind: 'file' | 'folder'): string {
  let real: string
  try {
    // The native one also gives the true case of each name.
    real = fs.realpathSync.native(given)
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT'
    throw usage(isMissing ? `There is no ${kind} "${given}".` : `Cannot use ${given}: ${messageOf(error)}`)
  }
  if (fs.statSync(real).isDirectory() !== (kind === 'folder')) throw usage(`${given} is not a ${kind}.`)
  return real
}

/** The heavy half: only for commands that cannot do without. */
export const loadApi = () => import('@livetest/api/index.ts')

/** A depth from the command line replaces the config's overrides too. */
export async function configOf({ root, file }: Target, depth?: Depth): Promise<Config> {
  const config = await (await loadApi()).loadConfig({ cwd: root, root, file })
  return depth === undefined ? config : { ...config, dependencyDepth: { default: depth, overrides: {} } }
}

export async function runningEngine({ root }: Target): Promise<Client> {
  const client = await connect(root)
  if (client) return client
  throw new LivetestError('no-engine', `No engine is running in ${root}. Start one with \`livetest start\`.`)
}
