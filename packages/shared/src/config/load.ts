import { realpath } from 'node:fs/promises'
import { availableParallelism } from 'node:os'
import path from 'node:path'
import { LivetestError, messageOf } from '../errors.ts'
import { isRecord } from '../is-record.ts'
import { STATE_FOLDER } from '../paths.ts'
import { findConfigFile } from './files.ts'
import type { UserConfig } from './schema.ts'
import type { Config } from './types.ts'

export interface LoadOptions {
  /** Where the search for a config file starts. `file` and `root` are relative to it. */
  cwd: string
  /** A config file to use instead of searching. */
  file?: string
  /** Without one, the root is the config file's folder, or else `cwd`. */
  root?: string
  /** A plugin's options or the command line's flags. They win over the file. */
  overrides?: UserConfig
}

/** The defaults, then the config file as it is now, then the overrides. */
export async function loadConfig(options: LoadOptions): Promise<Config> {
  const { cwd, overrides = {} } = options
  // The globs of a config above the root would be read from the wrong folder.
  const top = options.root && path.resolve(cwd, options.root)
  const file = options.file ? path.resolve(cwd, options.file) : findConfigFile(path.resolve(cwd), top)
  const layers: object[] = []
  // The parser and the schema are loaded only for those who configure something.
  if (file) {
    const { readConfigFile } = await import('./read.ts')
    layers.push(await toLayer(await readConfigFile(file), file))
  }
  if (!isRecord(overrides) || Object.keys(overrides).length > 0) {
    layers.push(await toLayer(overrides, 'the livetest options'))
  }
  const root = await realRoot(path.resolve(cwd, options.root ?? (file ? path.dirname(file) : '.')))
  return layers.reduce<Config>(merge, { root, ...(file && { file }), ...defaults() })
}

const defaults = (): Omit<Config, 'root'> => ({
  dependencyDepth: { default: 'transitive', overrides: {} },
  inputs: {},
  alwaysRun: [],
  selfCheck: { enabled: true, quietMs: 30_000 },
  watch: ['**'],
  ignore: [],
  useGitignore: true,
  debounce: { mode: 'idle', idleMs: 5, maxBatchWindowMs: 200 },
  runners: {},
  output: {
    logFile: `${STATE_FOLDER}/run.log`,
    statusFile: `${STATE_FOLDER}/status.json`,
    stdout: true,
    format: 'pretty',
    color: 'auto',
    logTailLines: 40,
  },
  server: { enabled: true, port: 0 },
  concurrency: availableParallelism(),
  logLevel: 'info',
})

/** A part of a `Config`, from what the user wrote. */
async function toLayer(value: unknown, source: string): Promise<object> {
  const { validateConfig } = await import('./validate.ts')
  const { $schema: _, dependencyDepth: depth, selfCheck, ...rest } = validateConfig(value, source)
  return {
    ...rest,
    dependencyDepth: isRecord(depth) ? depth : { default: depth },
    selfCheck: isRecord(selfCheck) ? { enabled: true, ...selfCheck } : { enabled: selfCheck },
  }
}

/** Objects merge, and any other value replaces. The layer's keys come last, as the last matching glob wins. */
function merge<Base extends object>(base: Base, layer: object): Base {
  const merged = { ...base }
  for (const [key, value] of Object.entries(layer)) {
    if (value === undefined) continue
    const old: unknown = Reflect.get(merged, key)
    Reflect.deleteProperty(merged, key)
    Reflect.set(merged, key, isRecord(old) && isRecord(value) ? merge(old, value) : value)
  }
  return merged
}

const realRoot = (folder: string): Promise<string> =>
  realpath(folder).catch((cause: unknown) => {
    throw new LivetestError('config', `Cannot use ${folder} as the root: ${messageOf(cause)}`, { cause })
  })
