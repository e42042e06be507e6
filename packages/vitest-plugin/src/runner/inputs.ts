import path from 'node:path'
import type { Input } from '@livetest/shared/adapter.ts'
import { isInstalled, toProjectPath } from '@livetest/shared/paths.ts'
import type { RunnerRecord } from '@livetest/shared/trace/runner-record.ts'
import type { TestProject, Vitest } from 'vitest/node'
import { reportFoldersOf } from './report-folders.ts'

// What Vitest's own process depends on, beside all that its record shows.

/** The options that can name a module for Vitest to load. */
const PRELOAD_OPTIONS = [
  'setupFiles',
  'globalSetup',
  'snapshotSerializers',
  'snapshotEnvironment',
  'environment',
  'runner',
  'diff',
] as const

export const projectsOf = (vitest: Vitest): TestProject[] => [
  ...new Set([vitest.getRootProject(), ...vitest.projects]),
]

/** Vitest rewrites its caches and reports in each run, and reads a token for its own API server. */
export function ignoreCaches(record: RunnerRecord, vitest: Vitest): void {
  record.ignore(...projectsOf(vitest).map(({ vite }) => path.resolve(vite.config.cacheDir)))
  record.ignore(...reportFoldersOf(vitest))
  record.ignoreNamed('.vitest-secret-token')
}

/** A native bundler reads the configs and what they import. */
export const configFilesOf = (vitest: Vitest): string[] =>
  projectsOf(vitest).flatMap(({ vite }) =>
    vite.config.configFileDependencies.map((file) => path.resolve(file)),
  )

/** What Vite has compiled for Vitest's own process: global set-up, reporters and all that they import. */
export function hostModulesOf(vitest: Vitest): string[] {
  return projectsOf(vitest).flatMap((project) => [
    ...filesOf(project.vite.environments.__vitest__?.moduleGraph.idToModuleMap.values() ?? []),
    // Vitest 3 has no environment for them.
    ...withImports(project, [project.config.globalSetup].flat()),
  ])
}

/** These files, and all that Vite has seen them import. */
export function withImports({ vite }: Pick<TestProject, 'vite'>, files: string[]): string[] {
  const graphs = Object.values(vite.environments).map(({ moduleGraph }) => moduleGraph)
  const starts = files.map((file) => file.replaceAll('\\', '/'))
  const nodes = new Set(
    starts.flatMap((file) => graphs.flatMap((graph) => [...(graph.getModulesByFile(file) ?? [])])),
  )
  for (const node of nodes)
    for (const next of isInstalled(node.file ?? '') ? [] : node.importedModules) nodes.add(next)
  return [...new Set([...files, ...filesOf(nodes)])]
}

const filesOf = (nodes: Iterable<{ file: string | null }>): string[] =>
  [...nodes].flatMap(({ file }) => (file && path.isAbsolute(file) ? path.resolve(file) : []))

/** The user's own `forceRerunTriggers`. The trace is more exact than Vitest's defaults and its set-up files. */
export function triggersOf(vitest: Vitest, root: string): Input[] {
  const setupFiles = vitest.projects.flatMap(({ config }) =>
    config.setupFiles.map((file) => path.resolve(file)),
  )
  return vitest.config.forceRerunTriggers
    .filter((glob) => !STOCK_TRIGGER.test(glob) && !setupFiles.includes(path.resolve(root, glob)))
    .map((glob): Input => `glob:${path.isAbsolute(glob) ? toProjectPath(root, glob) : glob}`)
}

const STOCK_TRIGGER = /^\*\*\/(package\.json|\{vitest,vite\}\.config\.\*)(\/\*\*)?$/

/** What Vitest loads though no test imports it. `read` are the files that it has read as it started. */
export function preloadsOf(vitest: Vitest, root: string, read: string[]): string[] {
  const named = projectsOf(vitest).flatMap(({ config, vite }) =>
    [
      ...PRELOAD_OPTIONS.map((option) => config[option]),
      vite.config.resolve.alias.map(({ replacement }) => replacement),
    ]
      .flat()
      .flatMap((file) => (typeof file === 'string' ? path.resolve(config.root, file) : [])),
  )
  return [...configFilesOf(vitest), ...hostModulesOf(vitest), ...read, ...named].map((file) =>
    toProjectPath(root, file),
  )
}
