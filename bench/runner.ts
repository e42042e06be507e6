/** `stock` is the runner's own watcher. */
export type Side = 'stock' | 'livetest'

/** What a watcher said after a save. */
export interface Outcome {
  verdict: 'green' | 'red' | 'errored'
  /** How many test files ran. */
  files: number
}

/** Root-relative paths. */
export interface Survey {
  tests: string[]
  /** The other files of the project that those tests import. */
  sources: string[]
}

/** All that the benchmark knows about one test runner. */
export interface Runner {
  /** Sets a fresh copy of a project up for one side. */
  configure(root: string, side: Side): void
  /** Node's arguments for one full run. */
  run: string[]
  /** Those for a traced one, if livetest traces nothing in the runner's own. */
  tracedRun?: string[]
  /** Node's arguments to watch. */
  watch: string[]
  /** Another way to start the stock watcher. For each edit, the faster of the two counts. */
  otherStockWatch?: string[]
  /** Done before each save, and not timed. */
  beforeSave?(root: string): void
  /** The stock watcher's outcome, once this output holds one. */
  stockOutcome(output: string): Outcome | undefined
  /** What the stock watcher's first run loaded. It ignores a save to any other file. */
  survey(root: string): Survey | Promise<Survey>
}
