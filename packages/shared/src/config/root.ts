import fs from 'node:fs'
import path from 'node:path'
import { LivetestError } from '../errors.ts'
import { STATE_FOLDER } from '../paths.ts'
import { daemonFileOf } from '../socket/daemon-file.ts'
import { CONFIG_FILES } from './files.ts'

const PROJECT_MARKS = [
  STATE_FOLDER,
  '.git',
  'package.json',
  'pyproject.toml',
  'pytest.ini',
  'setup.cfg',
  'setup.py',
  'tox.ini',
  'go.mod',
  'Cargo.toml',
  'composer.json',
]

/**
 * The root of the project that a folder is in, without reading any config: the nearest folder with a livetest
 * config or a running engine, else the nearest with a manifest, else the folder itself. A repository's top ends the search.
 */
export function findRoot(cwd: string): string {
  if (!fs.statSync(cwd, { throwIfNoEntry: false })?.isDirectory())
    throw new LivetestError('usage', `${cwd} is not a folder.`)
  const has = (names: string[]) => (folder: string) =>
    names.some((name) => fs.existsSync(path.join(folder, name)))
  const folders = [fs.realpathSync.native(cwd)]
  for (const folder of folders) {
    if (!has(['.git'])(folder) && path.dirname(folder) !== folder) folders.push(path.dirname(folder))
  }
  const isChosen = (folder: string) => has(CONFIG_FILES)(folder) || fs.existsSync(daemonFileOf(folder))
  return folders.find(isChosen) ?? folders.find(has(PROJECT_MARKS)) ?? folders[0]!
}
