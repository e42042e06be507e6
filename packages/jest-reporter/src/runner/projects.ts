import fs from 'node:fs'
import type { TestContext } from '@jest/test-result'
import { variablesSetSince } from '@livetest/shared/env.ts'
import { hash } from '@livetest/shared/hash.ts'
import { unrecorded } from '@livetest/shared/trace/runner-tracer.ts'
import { type GlobalConfig, type Jest, type ProjectConfig, parseArguments } from '../private/packages.ts'

export interface Project {
  /** The same in every copy of the checkout. */
  name: string
  config: ProjectConfig
  /** False when `--selectProjects` or `--ignoreProjects` leaves it out. */
  isSelected: boolean
  /** A fingerprint of how it runs its tests. */
  setup: string
}

export interface Configs {
  global: GlobalConfig
  projects: Project[]
  /** Whether the user's config or flags turn coverage on. */
  hasCoverage: boolean
}

/** The engine watches, selects and reports. */
const DRIVEN = {
  watch: false,
  watchAll: false,
  onlyChanged: false,
  changedSince: undefined,
  lastCommit: false,
  changedFilesWithAncestor: false,
}

/** Options that say how a run is shown, spread, filtered or cached, and cannot turn a whole file's pass into a failure. */
const WITHOUT_EFFECT = new Set(
  `bail cache cacheDirectory ci collectCoverage collectCoverageFrom coverageDirectory coveragePathIgnorePatterns
  coverageProvider coverageReporters coverageThreshold detectOpenHandles expand filter findRelatedTests forceExit id json
  logHeapUsage maxWorkers noStackTrace nonFlagArgs notify notifyMode onlyFailures outputFile passWithNoTests projects
  reporters runInBand runTestsByPath seed shard showSeed silent testNamePattern testPathPattern testPathPatterns
  updateSnapshot useStderr verbose watchPathIgnorePatterns watchPlugins watchman`.split(/\s+/),
)

const withEffect = (options: object) => Object.entries(options).filter(([key]) => !WITHOUT_EFFECT.has(key))

/** Reads the config as `jest` would in this folder, given these arguments. */
export async function readConfigs(jest: Jest, root: string, args: string[]): Promise<Configs> {
  // The parser lists the working folder, for a version to print.
  const argv = { ...(await unrecorded(() => parseArguments(process.cwd(), args))), ...DRIVEN }
  const env = unrecorded(() => ({ ...process.env }))
  const { globalConfig, configs } = await jest('jest-config').readConfigs(
    argv,
    argv.projects ?? [process.cwd()],
  )
  const variables = unrecorded(() => variablesSetSince(env))
  const runtime = [jest('@jest/core').getVersion(), process.version, process.platform, process.arch]
  const projects = configs.map((config, index) => {
    const shown = config.displayName?.name ?? ''
    return {
      name: String(index),
      config: { ...config, collectCoverage: false },
      isSelected: (argv.selectProjects?.includes(shown) ?? true) && !argv.ignoreProjects?.includes(shown),
      setup: hash(
        JSON.stringify([withEffect(config), withEffect(globalConfig), variables, runtime]).replaceAll(
          JSON.stringify(root).slice(1, -1),
          '',
        ),
      ),
    }
  })
  // Jest prints a verbose run's logs at once, and a coverage report of each batch's few files would only mislead.
  const global = { ...globalConfig, verbose: false, collectCoverage: false, onlyChanged: false }
  return { global, projects, hasCoverage: globalConfig.collectCoverage }
}

/** Jest's own rule. It runs up to 20 files in its main process once it has seen that they are quick. */
export function mayRunInBand(global: GlobalConfig, testCount: number): boolean {
  if (global.runInBand || global.detectOpenHandles) return true
  return !global.workerIdleMemoryLimit && (global.maxWorkers <= 1 || testCount <= 20)
}

/** A project's files, mocks and resolver, as they are on disk now. */
export function crawl(jest: Jest, { watchman }: GlobalConfig, config: ProjectConfig): Promise<TestContext> {
  return jest('jest-runtime').default.createContext(config, {
    console,
    maxWorkers: 1,
    watch: false,
    watchman,
  })
}

/** The absolute paths of a project's test files. */
export function testsIn(jest: Jest, context: TestContext): string[] {
  const search = new (jest('@jest/core').SearchSource)(context)
  return context.hasteFS.getAllFiles().filter((file) => search.isTestFilePath(file) && fs.existsSync(file))
}
