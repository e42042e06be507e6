import { existsSync } from 'node:fs'
import path from 'node:path'
import { LivetestError } from '../errors.ts'

/** The names that a config file may have. */
export const CONFIG_FILES = ['livetest.config.json', 'livetest.config.js', 'livetest.config.mjs']

/** The nearest config file in or above an absolute folder. The search ends at `top`, or at a repository's. */
export function findConfigFile(folder: string, top?: string): string | undefined {
  const names = CONFIG_FILES.filter((name) => existsSync(path.join(folder, name)))
  if (names.length > 1) {
    throw new LivetestError('config', `${folder} holds ${names.join(' and ')}. Keep only one.`)
  }
  if (names[0]) return path.join(folder, names[0])
  const parent = path.dirname(folder)
  const isTop = parent === folder || folder === top || existsSync(path.join(folder, '.git'))
  return isTop ? undefined : findConfigFile(parent, top)
}
