import { variablesSetSince } from '@livetest/shared/env.ts'
import { hash } from '@livetest/shared/hash.ts'
import type { TestProject } from 'vitest/node'
import { withVitestVariables } from '../record.ts'
import { isBuiltIn } from './plugin-caches.ts'

/** Options that say how a run is shown, spread or filtered, and cannot turn a whole file's pass into a failure. */
const WITHOUT_EFFECT = [
  'api',
  'bail',
  'benchmark',
  'color',
  'coverage',
  'disableColors',
  'experimental',
  'fsModuleCache',
  'includeTaskLocation',
  'inspect',
  'inspectBrk',
  'inspector',
  'isAgent',
  'logHeapUsage',
  'maxWorkers',
  'printConsoleTrace',
  'standalone',
  'tagsFilter',
  'testNamePattern',
  'watch',
]

/**
 * A fingerprint of how a project runs its tests. It holds the options as they were resolved and the variables that the
 * config has set, so it follows flags and whatever the config computed. Take it before adding anything of ours to them.
 */
export function setupHashOf(project: TestProject, root: string, startEnv: NodeJS.ProcessEnv): string {
  const { config, serializedConfig, vitest } = project
  const { mode, define, resolve, plugins } = project.vite.config
  const options = {
    ...Object.fromEntries(Object.entries(serializedConfig).filter(([key]) => !WITHOUT_EFFECT.includes(key))),
    sequence: { ...serializedConfig.sequence, seed: undefined },
    snapshotOptions: { ...serializedConfig.snapshotOptions, updateSnapshot: undefined },
  }
  const parts = [
    [options, config.execArgv, config.environment, config.globalSetup, config.provide, config.server?.deps],
    variablesSetSince(withVitestVariables(startEnv)),
    [mode, define, resolve.conditions],
    resolve.alias
      .filter(({ find }) => !String(find).includes('@vite'))
      .map(({ find, replacement }) => [find, replacement]),
    plugins.filter((plugin) => !isBuiltIn(plugin)).map(({ name }) => name),
    [config.dangerouslyIgnoreUnhandledErrors, config.experimental?.viteModuleRunner],
    [vitest.version, process.version, process.platform, process.arch],
  ]
  const text = JSON.stringify(parts, (_key, value: unknown) =>
    value instanceof RegExp ? String(value) : value,
  )
  return hash(text.replaceAll(JSON.stringify(root).slice(1, -1), ''))
}
