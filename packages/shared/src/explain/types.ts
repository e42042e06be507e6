import type { Input } from '../adapter.ts'
import type { Depth } from '../config/types.ts'
import type { PlannedTest, Reason, TestRef } from '../plan/types.ts'

/** What a change to one file would do. */
export interface Explanation {
  file: string
  /** The runners that it is a test file of, or whose tests it reaches. */
  runners: string[]
  depth: Depth
  /** The glob in `dependencyDepth.overrides` that set the depth. */
  override?: string
  /** The file itself and the source files that import it, nearest first. `via` is the next on the way to it. */
  impacted: { file: string; hops: number; via?: string; isWithinDepth: boolean }[]
  /**
   * What would run if its top level changed. `entered` is how many of its functions the last run called, unless the
   * file counts as a whole. `calls` has their outline names, if the file has any functions. Unless `isTraced`,
   * the test file has not run, and only its imports say that it would.
   */
  run: (PlannedTest & { entered?: number; calls?: string[]; isTraced: boolean })[]
  /** Test files that import it and would not run. `not-loaded`: their last run never loaded it, as with a mock. */
  leftOut: (TestRef & { why: 'depth' | 'not-loaded'; chain?: string[] })[]
  /** Imports that lead nowhere, anywhere in the project: any of them may be a way to this file. */
  unresolved: { file: string; specifier: string }[]
  /** For a test file, one for each runner that runs it. */
  tests: TestExplanation[]
  /** Runners that could not say which test files they have, and limits of the graph. */
  warnings: string[]
}

export interface TestExplanation extends TestRef {
  /** Why its last result no longer stands. Empty when it does. */
  causes: Reason[]
  /** Absent when it has never run. */
  last?: {
    status: 'passed' | 'failed' | 'errored'
    reason: Reason
    /** `entered` is absent when the whole module counts. */
    modules: { file: string; functions: number; entered?: string[] }[]
    inputs: Input[]
    opaque?: string
    coarse?: string
  }
}
