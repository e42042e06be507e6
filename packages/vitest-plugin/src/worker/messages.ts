import type { Script } from '@livetest/shared/trace/functions.ts'
import type { Activity } from '@livetest/shared/trace/types.ts'

/** A worker lives for one file, and would spend much of that time growing V8's young generation. */
export const HEAP_FLAG = '--min-semi-space-size=16'

export interface WorkerOptions {
  /** Where to leave each trace. */
  folder: string
  /** Whether V8 may count function entries for us. */
  countsFunctions: boolean
}

export interface LoadedModule {
  /** Vite's id. */
  id: string
  /** Where Vite's code begins in the script that ran. */
  offset: number
  /** For each time that it was compiled, what was not entered. Absent when V8 could not say. */
  scripts?: Pick<Script, 'unentered' | 'dormant'>[]
  /** A function of it was turned into text. */
  isText: boolean
}

/** What a worker leaves behind for the files that it has just run. */
export interface WorkerTrace {
  project: string
  files: string[]
  /** The Vite environment that compiled its modules. */
  environment: string
  modules: LoadedModule[]
  activity: Activity
  /** The files that the worker read before its first test, such as those of jsdom, and a time before it did. */
  own: Activity
  startedAt: number
  /** It has run other files too, whatever the config says. */
  isShared: boolean
}
