import fs from 'node:fs'
import type { TestContext } from '@jest/test-result'
import { hash } from '@livetest/shared/hash.ts'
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
}

/** The engine watches, selects and reports. A coverage report of each batch's few files would only mislead. */
const DRIVEN = {
  watch: false,
  watchAll: false,
  onlyChanged: false,
  changedSince: undefined,
  lastCommit: false,
  changedFilesWithAncestor: false,
  coverage: false,
  collectCoverage: false,
}

/** Options that say how a run is shown or cached, and cannot turn a pass into a failure. */
const INERT =
  /^(id|cache.*|coverage.*|collectCoverage.*|verbose|silent|reporters|watchPathIgnorePatterns|detectOpenHandles)$/

/** Reads the config as `jest` would in this folder, given these arguments. */
export async function readConfigs(jest: Jest, root: string, args: string[]): Promise<Configs> {
  const argv = { ...(await parseArguments(process.cwd(), args)), ...DRIVEN }
  const { globalConfig, configs } = await jest('jest-config').readConfigs(
    argv,
    argv.projects ?? [process.cwd()],
  )
  const { testTimeout, globalSetup, globalTeardown, randomize, errorOnDeprecated, maxConcurrency } =
    globalConfig
  const common = [testTimeout, globalSetup, globalTeardown, randomize, errorOnDeprecated, maxConcurrency]
  const runtime = [jest('@jest/core').getVersion(), process.version, process.platform, process.arch]
  const projects = configs.map((config, index) => {
    const shown = config.displayName?.name ?? ''
    const options = Object.entries(config).filter(([key]) => !INERT.test(key))
    return {
      name: String(index),
      config,
      isSelected: (argv.selectProjects?.includes(shown) ?? true) && !argv.ignoreProjects?.includes(shown),
      setup: hash(
        JSON.stringify([options, common, runtime]).replaceAll(JSON.stringify(root).slice(1, -1), ''),
      ),
    }
  })
  // Jest prints a verbose run's logs at once. Otherwise they come with the result.
  return { global: { ...globalConfig, verbose: false, collectCoverage: false, onlyChanged: false }, projects }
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
