import { hash } from '@livetest/shared/hash.ts'
import type { TestProject } from 'vitest/node'

/** Options that say how a run is shown, spread or filtered, and cannot turn a whole file's pass into a failure. */
const INERT = new Set([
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
  'logHeapUsage',
  'maxWorkers',
  'printConsoleTrace',
  'seed',
  'standalone',
  'tagsFilter',
  'testNamePattern',
  'updateSnapshot',
  'watch',
])

/**
 * A fingerprint of how a project runs its tests. It holds the options as they were resolved, so it follows
 * flags and whatever the config computed. Take it before adding anything of ours to them.
 */
export function setupHashOf(project: TestProject, root: string): string {
  const { config, serializedConfig, vitest } = project
  const { mode, define, resolve, plugins } = project.vite.config
  const { env, defines, ...options } = serializedConfig
  const shown = (key: string, value: unknown) =>
    INERT.has(key) ? undefined : value instanceof RegExp ? String(value) : value
  const parts = [
    JSON.stringify([options, config.execArgv, config.environment, config.globalSetup], shown),
    JSON.stringify([env, defines, config.provide, mode, define, resolve.conditions]),
    resolve.alias
      .map(({ find, replacement }) => `${String(find)} ${replacement}`)
      .filter((one) => !one.includes('@vite')),
    plugins.map(({ name }) => name).filter((name) => !/^(vite(st)?[:-]|builtin:|livetest$)/.test(name)),
    [
      config.dangerouslyIgnoreUnhandledErrors,
      config.experimental?.viteModuleRunner,
      vitest.version,
      process.version,
      process.platform,
      process.arch,
    ],
  ]
  return hash(parts.join('\n').replaceAll(root, ''))
}
