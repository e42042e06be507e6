import type { Cause, Counts, Frame, Sharing, TestCase } from '@livetest/shared/adapter.ts'
import type { Load, Outline, TopLevel } from '@livetest/shared/outline/types.ts'
import type { Output } from '@livetest/shared/progress.ts'
import type { Activity } from '@livetest/shared/trace/types.ts'

// What the bridge says. Its paths are absolute.

/** A module as written, leading dots included, with the names taken from it. */
export type Specifier = [module: string, names: string[]]

/** With `top`, the last function stands for the module's whole namespace. */
export interface Described extends Omit<Outline, 'top'> {
  top?: Pick<TopLevel, 'code' | 'exports' | 'uses' | 'steps' | 'binds'>
  compiledAt: number
}

export interface RawTrace extends Omit<Activity, 'texts' | 'walked' | 'opaque'> {
  opaque: string | null
  /** A package that it loaded, whose native code may open files. */
  native: string | null
  modules: Record<string, number[] | 'all'>
  /** Null for a module that failed to load, or loaded twice or in a thread. */
  loads: Record<string, Load | null>
  /** The modules whose names it may have listed. */
  namespaces: string[]
  /** The names that its imports looked for. */
  names: string[]
  /** The installed packages that it imported. */
  installed: string[]
  /** Absent in a listing. */
  sharing?: Sharing
}

export interface RawThrown {
  message: string
  stack?: (Omit<Frame, 'column'> & { column?: number | null })[]
}

export interface RawFailure extends RawThrown {
  test?: string | null
  causes?: (RawThrown & Pick<Cause, 'relation'>)[]
}

interface RawResult {
  counts: Counts
  failures: RawFailure[]
  tests: TestCase[]
  durationMs: number
  snapshots?: { written: number; outdated: number }
}

export interface Listed {
  type: 'listed'
  files: string[]
  python: string
  executable: string
  pytest: string
  ini: string | null
  /** The folders that hold installed packages. */
  packages: string[]
  /** The top-level modules that a session has loaded before it waits. */
  preloaded: string[]
  /** A plugin or an option may make a test file of any file. */
  collectsAnyFile: boolean
  /** Every module is a test file, for its doctests. */
  collectsSources: boolean
  /** A snapshot of syrupy may have lost its test file. */
  hasOrphanSnapshots: boolean
  /** Null unless pytest-cov is on. `hasFloor`: it fails a run that covers too little. */
  coverage: { hasFloor: boolean; config: string } | null
  /** What the listing rested on, when code has a say in it. */
  trace: RawTrace | null
}

export type Message =
  | Listed
  /** `canWait`: it has used none of the project's files yet, so no save can make it stale. */
  | { type: 'ready'; canWait: boolean }
  | { type: 'unfit'; problem: string }
  | { type: 'answer'; values: unknown[] }
  | { type: 'modules'; modules: Record<string, Described> }
  | { type: 'began'; file: string; test?: string }
  /** The descriptors of the files in which it captures the streams. */
  | { type: 'capturing'; pid: number; descriptors: Partial<Record<Output['stream'], number>> }
  /** All that one phase of a test, or the import of a file, has printed to a stream. `isWatched`: it went through one of those files. */
  | {
      type: 'printed'
      file: string
      test: string | null
      stream: Output['stream']
      text: string
      isWatched: boolean
    }
  | { type: 'report'; file: string; result: RawResult; trace?: RawTrace }
  | { type: 'broken'; failure: RawFailure }
  | { type: 'spawned' }
  | { type: 'bailed' }
  | { type: 'ended'; status: number }
  /** Not from the bridge, and always the last: how its process ended. */
  | { type: 'exited'; cause: string }
