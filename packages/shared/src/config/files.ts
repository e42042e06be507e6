import { existsSync } from 'node:fs'
import path from 'node:path'
import { LivetestError } from '../errors.ts'

/** The names that a config file may have. */
export const CONFIG_FILES = ['livetest.config.json', 'livetest.config.js', 'livetest.config.mjs']

/** The nearest config file in or above an absolute folder. */
export function findConfigFile(folder: string): string | undefined {
  const names = CONFIG_FILES.filter((name) => existsSync(path.join(folder, name)))
  if (names.length > 1) {
    throw new LivetestError('config', `${folder} holds ${names.join(' and ')}. Keep only one.`)
  }
  if (names[0]) return path.join(folder, names[0])
  const parent = path.dirname(folder)
  return parent === folder ? undefined : findConfigFile(parent)
}
