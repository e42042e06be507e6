import { createRequire } from 'node:module'
import path from 'node:path'
import type { TestContext, TestResult } from '@jest/test-result'
import type { Config } from '@jest/types'
import { checkVersion, resolveFrom } from '@livetest/shared/load-package.ts'

// `jest` exports few of its parts, so each is loaded as Jest's own core finds it. Only what we call is typed.

export type ProjectConfig = Config.ProjectConfig
export type GlobalConfig = Config.GlobalConfig
export type Resolver = TestContext['resolver']

/** What the runtime tells a transformer about the way in which a module will be loaded. */
export type Support = Record<(typeof SUPPORTS)[number], boolean>

export const SUPPORTS = [
  'supportsStaticESM',
  'supportsDynamicImport',
  'supportsExportNamespaceFrom',
  'supportsTopLevelAwait',
] as const

export interface Transformed {
  code: string
  sourceMapPath: string | null
}

export interface ScriptTransformer {
  transformSource(file: string, source: string, options: object): Transformed
  transformSourceAsync(file: string, source: string, options: object): Promise<Transformed>
  shouldTransform(file: string): boolean
  requireAndTranspileModule<Module>(file: string, use?: (module: Module) => unknown): Promise<Module>
}

export interface TestRunner {
  supportsEventEmitters?: boolean
  on(event: string, listener: (data: [test: unknown, outcome: never]) => void): void
  runTests(tests: object[], watcher: object, ...rest: unknown[]): Promise<void>
}

interface Packages {
  '@jest/core': {
    getVersion(): string
    SearchSource: new (context: TestContext) => {
      isTestFilePath(file: string): boolean
      getTestPaths(global: GlobalConfig, project: ProjectConfig): Promise<{ tests: { path: string }[] }>
    }
  }
  '@jest/test-result': {
    makeEmptyAggregatedTestResult(): { snapshot: { failure: boolean } }
    buildFailureTestResult(file: string, error: unknown): TestResult
  }
  '@jest/transform': {
    createScriptTransformer(config: ProjectConfig, files?: Map<string, string>): Promise<ScriptTransformer>
  }
  'jest-config': {
    readConfigs(
      argv: object,
      projects: string[],
    ): Promise<{ globalConfig: GlobalConfig; configs: ProjectConfig[] }>
  }
  'jest-haste-map': {
    default: {
      getStatic(config: ProjectConfig): {
        prototype: NodeJS.EventEmitter
        getModuleMapFromJSON(json: unknown): TestContext['moduleMap']
      }
    }
  }
  'jest-resolve': {
    default: { prototype: object; clearDefaultResolverCache(): void }
    preloadResolver?(file?: string): Promise<void>
  }
  'jest-runtime': {
    default: {
      prototype: object
      createContext(config: ProjectConfig, options: object): Promise<TestContext>
      createResolver(config: ProjectConfig, moduleMap: TestContext['moduleMap']): Resolver
    }
  }
  'jest-snapshot': {
    buildSnapshotResolver(config: ProjectConfig): Promise<object>
    cleanup(
      files: TestContext['hasteFS'],
      update: 'none',
      resolver: object,
      ignored: string[],
    ): { filesRemoved: number }
  }
  'jest-watcher': {
    TestWatcher: new (options: { isWatchMode: boolean }) => object
    JestHook: { prototype: object }
  }
}

/** Loads a part of the project's own Jest. */
export type Jest = <Name extends keyof Packages>(name: Name) => Packages[Name]

const cliOf = (folder: string) =>
  createRequire(resolveFrom(folder, 'jest/package.json')).resolve('jest-cli/package.json')

export function jestIn(folder: string): Jest {
  checkVersion(folder, 'jest', '29', 30)
  return createRequire(createRequire(cliOf(folder)).resolve('@jest/core')) as Jest
}

/** Reads a command line as `jest` does. Jest 29 has the function, and does not export it. */
export function parseArguments(folder: string, args: string[]): Promise<Config.Argv> {
  const cli = cliOf(folder)
  const load = (file: string) => createRequire(cli)(path.join(cli, '../build', file))
  return (load('index.js').buildArgv ?? load('run.js').buildArgv)(args)
}
