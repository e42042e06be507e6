import path from 'node:path'
import { pathToFileURL } from 'node:url'
import type { AdapterContext, BuiltIn } from '@livetest/shared/adapter.ts'
import type { Config, RunnerConfig } from '@livetest/shared/config/types.ts'
import { LivetestError } from '@livetest/shared/errors.ts'
import { ancestorsOf, toProjectPath } from '@livetest/shared/paths.ts'
import { resolveFrom } from '@livetest/shared/load-package.ts'
import { BUILT_INS } from './built-ins.ts'

/** A runner that the project needs. */
export interface FoundRunner {
  name: string
  options: AdapterContext['options'] & { adapter: string }
  /** The URL of its adapter's module. */
  module: string
  /** Folders under its own that have a runner of the same kind, to which their test files belong. */
  nested: string[]
}

export const builtInNamed = (adapter: string): BuiltIn | undefined =>
  BUILT_INS.find((one) => one.adapter === adapter)

/** The runners that the config names or, if it names none, those that the project's files call for. */
export function findRunners(config: Config, files: string[]): FoundRunner[] {
  const named = Object.entries(config.runners)
  if (named.length > 0) return named.map(([name, options]) => configured(config, name, options))
  return BUILT_INS.flatMap((builtIn) => {
    const folders = builtIn.detect(config.root, files)
    return folders.map((cwd) => ({
      ...runnerIn(builtIn, cwd),
      nested: folders.filter((one) => ancestorsOf(one).includes(cwd)),
    }))
  })
}

export const runnerIn = ({ name, adapter, module }: BuiltIn, cwd: string): FoundRunner => ({
  name: cwd === '.' ? name : `${name}:${cwd}`,
  options: { adapter, cwd },
  module,
  nested: [],
})

function configured(config: Config, name: string, options: RunnerConfig): FoundRunner {
  const byName = BUILT_INS.find((one) => one.adapter === name || one.name === name)?.adapter
  const adapter = options.adapter ?? (options.command === undefined ? byName : 'command')
  const known = BUILT_INS.map((one) => `"${one.adapter}"`).join(', ')
  if (adapter === undefined)
    throw invalid(
      config,
      `runners.${name} needs "command", or "adapter": one of ${known}, or the path of a module`,
    )
  const module = builtInNamed(adapter)?.module ?? moduleAt(config, adapter, `runners.${name}.adapter`, known)
  const cwd = toProjectPath(config.root, path.resolve(config.root, options.cwd ?? '.'))
  return { name, options: { ...options, adapter, cwd }, module, nested: [] }
}

/** The URL of a module that the config names, by a path from the root or as a package. */
export function moduleAt(config: Config, specifier: string, key: string, builtIns: string): string {
  for (const guess of [path.resolve(config.root, specifier), specifier]) {
    try {
      return pathToFileURL(resolveFrom(config.root, guess)).href
    } catch {
      // Told below.
    }
  }
  throw invalid(
    config,
    `${key} is "${specifier}", which is neither one of ${builtIns} nor a module that can be found`,
  )
}

export const invalid = (config: Config, problem: string): LivetestError =>
  new LivetestError('config', `Invalid config in ${config.file ?? 'the livetest options'}: ${problem}.`)
