import type { Script } from '@livetest/shared/trace/functions.ts'
import type { Activity } from '@livetest/shared/trace/types.ts'

/** A worker lives for one file, and would spend much of that time growing V8's young generation. */
export const HEAP_FLAG = '--min-semi-space-size=16'

export interface WorkerOptions {
  /** Where to leave each trace. */
  folder: string
  /** Whether V8 may count function entries for us. */
  countsFunctions: boolean
  /** What its journal is to hold: the running test, or also all that tests print. Without it, it keeps none. */
  journal?: 'tests' | 'output'
}

/** The runner reads this much of the end of a journal. */
export const JOURNAL_TAIL = 2 ** 17

/** A line of a worker's journal. Each says what is running, so the last lines can be read without the others. */
export interface JournalEntry {
  /** Absent once the worker has finished. `id` is Vitest's, of the test or else of the file. */
  running?: { id: string; file: string; test?: string }
  /** With `taskId` it went to Vitest's console, and otherwise to the stream itself. */
  printed?: Printed
}

/** `end`: how many characters have gone to this stream for this `taskId`, or without one for this file, with these. */
export interface Printed {
  taskId?: string
  /** The test that is running, if there is just one. */
  test?: string
  stream: 'stdout' | 'stderr'
  text: string
  end: number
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
