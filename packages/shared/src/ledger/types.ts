import type { FileResult, Reach, Sharing } from '../adapter.ts'
import type { Load, Outline, TopLevel, Use } from '../outline/types.ts'
import type { Reason, TestRef } from '../plan/types.ts'
import type { Fingerprints } from './inputs.ts'

/** A test file's last result, and all that it rested on. */
export interface Entry extends TestRef {
  result: FileResult
  /** Why it ran. */
  reason: Reason
  timesFailed: number
  setup: string
  inputs: Fingerprints
  /** By module id, in the trace's order: the hash of the outline that ran, and how much of it. */
  modules: Record<string, [outline: string, use: Use, load?: Load]>
  written: string[]
  opaque?: Opaque
  /** The start of the runner's process that has yet to run global teardown after it. */
  teardownOwedBy?: number
  /** Why its trace cannot be trusted. */
  fault?: string
  coarse?: string
  isReloading?: boolean
  isLoadedByPackage?: boolean
  sharing?: Omit<Sharing, 'unloadable'> & {
    /** The hashes, places and containers where the same inputs have left other values each time, such as random ones. */
    unsteady: string[]
  }
  /** Why it is stale though none of its own inputs has changed. */
  outdatedBy?: Reason
  finding?: Finding
}

/** What a self-check has shown about a test file. engine/self-check/findings.ts has the rules. */
export interface Finding {
  /** It depends on every file. */
  isWidened?: boolean
  /** Its last result among all of its runner's test files, while that may differ from its result without them. */
  amongAll?: { result: 'passed' | 'failed'; files: number }
  /** A fingerprint of the disk on which the self-check saw it fail, until it passes. */
  failedOn?: string
  isFlaky?: boolean
}

/** What a run that could not be traced may have used. */
export interface Opaque {
  why: string
  /** The trace's `opaqueTo`. */
  to?: string[]
  /** Of every watched file that can reach it. */
  fingerprint: string
  /** If it can read any file: the fingerprint of those that git ignores, and the top paths that changed while it ran. */
  ignored?: { fingerprint: string; wrote: string[] }
}

/** Inputs of a runner's own process. Entries refer to a group by its hash, as each would otherwise hold thousands. */
export interface Group {
  reach: Exclude<Reach, 'process'>
  inputs: Fingerprints
}

/** What a module compiles to, for as long as its inputs stay the same. */
export interface Compiled {
  file: string
  /** An outline's hash. Absent when the module does not compile. */
  outline?: string
  imports: string[]
  inputs: Fingerprints
  /** Absent unless it compiled, from inputs that were at rest. */
  compiledAt?: number
  /** A reason's `origin`, for the last change to its outline. */
  origin?: string
}

/** A module that a run loaded, as it was then. */
export interface Loaded {
  outline: Outline | undefined
  /** The indexes of the functions entered; without them, any may have been. */
  entered?: number[]
  load?: Load
}

/** Gives the top level that a module has now; nothing, if that is not known. */
export type TopOf = (id: string) => TopLevel | undefined

/** The key of a test file or a module. */
export const keyOf = (runner: string, name: string): string => `${runner}\0${name}`

export function splitKey(key: string): [runner: string, name: string] {
  const at = key.indexOf('\0')
  return [key.slice(0, at), key.slice(at + 1)]
}

export const testKey = ({ runner, file }: TestRef): string => keyOf(runner, file)
