/** How many hops from a changed file its tests are run. */
export type Depth = 'self' | 'direct' | 'transitive' | number

export interface DebounceConfig {
  /** `idle` waits for a pause, `batch` for a fixed window from the first save, `both` for whichever ends first. */
  mode: 'idle' | 'batch' | 'both'
  idleMs: number
  maxBatchWindowMs: number
}

export interface RunnerConfig {
  /** A built-in adapter's name, or the path of a module whose default export is one. */
  adapter?: string
  /** Globs of the source files that belong to this runner. */
  match?: string[]
  command?: string
  args?: string[]
  env?: Record<string, string>
  cwd?: string
  timeoutMs?: number
  /** A built-in graph's name, or the path of a module whose default export is one. */
  graph?: string
  /** Templates that lead from a source file to its test files. */
  testPatterns?: string[]
  /** Globs of test files. */
  testMatch?: string[]
}

/** The config with every default filled in. Globs are relative to `root`. */
export interface Config {
  /** Absolute, with symlinks resolved. */
  root: string
  /** The absolute path of the config file, when there is one. */
  file?: string
  dependencyDepth: { default: Depth; overrides: Record<string, Depth> }
  inputs: Record<string, string[]>
  alwaysRun: string[]
  /** Run the reused tests for real, once the project has been quiet for `quietMs`. */
  selfCheck: { enabled: boolean; quietMs: number }
  watch: string[]
  ignore: string[]
  useGitignore: boolean
  /** Also check the disk this often, for mounts that give no events. */
  pollMs?: number
  debounce: DebounceConfig
  runners: Record<string, RunnerConfig>
  output: {
    logFile: string | false
    statusFile: string | false
    junitFile?: string
    stdout: boolean
    format: 'pretty' | 'ndjson'
    color: boolean | 'auto'
    logTailLines: number
  }
  server: { enabled: boolean; port: number }
  /** How many runners run at once. */
  concurrency: number
  pythonPath?: string
  logLevel: 'silent' | 'error' | 'warn' | 'info' | 'debug'
}
