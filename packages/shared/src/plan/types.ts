/** A test file, with the runner that runs it. */
export interface TestRef {
  runner: string
  file: string
}

/** Why a test file runs. It is put into words in report/words.ts alone. */
export type Reason =
  /** The ledger has no result for it. `path` is a change since the base that the graph cannot rule out. With `isFinalCheck` it stands for a whole run. */
  | { kind: 'new'; path?: string; isFinalCheck?: true }
  /**
   * It runs whatever the ledger says, because the user asked. Or a `selfCheck` ran it, and it `failed` where the ledger
   * had a pass, `passed` where that had a failure, or `agreed`. Or it runs `beside` a file whose result needs all others.
   */
  | { kind: 'forced'; selfCheck?: 'failed' | 'passed' | 'agreed'; beside?: string }
  /** It matches `alwaysRun`, or `fault` says why its last run could not be traced. */
  | { kind: 'always'; fault?: string }
  /** It failed last time. `path` is the change that reached it; without one, a verdict was asked for. */
  | { kind: 'failing'; path?: string }
  /** The process that it last passed in has ended without a global teardown. */
  | { kind: 'teardown' }
  /**
   * It shares a process with this test file, which has to run. As a `reader`, it can reach what that file now leaves
   * there. As a `writer`, it leaves what that file can reach. As `company`, it had run when that file last failed.
   */
  | { kind: 'shared'; path: string; as?: 'reader' | 'writer' | 'company' }
  /** The runner's or the runtime's version changed, or the runner's options. */
  | { kind: 'setup' }
  /** Code that it loads changed. */
  | {
      kind: 'code'
      path: string
      /**
       * The imports from the source file that the test imports or is named after, to `path`, both included.
       * `[path]` when they are the same file, and absent when only the trace connects them.
       */
      chain?: string[]
      /**
       * Set when `path` is as it was but compiles to other code: the file or folder whose change did that, such as an
       * SCSS partial. Empty when no one path did.
       */
      origin?: string
      /** The changed functions that it entered, when those decided. Outline names: `parse/visit#2`, `export LIMIT`. */
      functions?: string[]
      /** Why the whole file counted: `isolate is off`, `it does not compile`. */
      coarse?: string
    }
  /** A file that it read, a path that it probed or a folder that it listed changed. `byRunner`: its runner did that. */
  | { kind: 'data'; path: string; use: 'read' | 'probed' | 'listed' | 'declared'; byRunner?: true }
  /** A file that an import of that name could lead to appeared or went. */
  | { kind: 'resolution'; name: string }
  | { kind: 'env'; name: string; byRunner?: true }
  /** Any change may reach it. `why` follows "it": `starts a process (git)`. */
  | { kind: 'opaque'; why: string }

export interface PlannedTest extends TestRef {
  reason: Reason
}

export interface Plan {
  /** Nearest first. */
  run: PlannedTest[]
  /** They import the change, but their pass still stands. */
  reused: TestRef[]
  /** Stale, but beyond a depth or outside a filter, a shard or a `--since` that the user set. */
  deferred: PlannedTest[]
  /** Set when nothing runs and no pass vouches for the change. */
  untested?: 'not-loaded' | 'not-entered'
}
