import type { FileResult } from '@livetest/shared/adapter.ts'
import type { Output } from '@livetest/shared/progress.ts'
import type { Activity } from '@livetest/shared/trace/types.ts'
import type { GlobalConfig, ProjectConfig, Transformed } from '../private/packages.ts'

/** The descriptor on which a worker asks for a transform, and waits: `require` cannot await. */
export const TRANSFORM_FD = 4

/** A file, and the way in which it is to be transformed. */
export interface Wanted {
  file: string
  /** A digit for each of `SUPPORTS`, then `a` if it may be asynchronous, or `s` if it runs outside the sandbox. */
  form: string
}

export const keyOf = ({ file, form }: Wanted): string => `${form}:${file}`

export interface Script extends Transformed {
  firstFlag: number
  flagCount: number
}

export type TransformRequest = Wanted & { source: string }
/** On the same descriptor, with no reply: the test that runs now, what it has printed, or that the file is over. */
export type Notice =
  | { kind: 'began'; test?: string }
  | ({ kind: 'output' } & Omit<Output, 'file'>)
  | { kind: 'paused' }

export type TransformReply = { script: Script } | { error: { name: string; message: string; stack?: string } }

/** The projects, as they are since files last came or went. */
export interface Layout {
  root: string
  global: GlobalConfig
  /** Whether Jest's own command may run the tests in its main process. */
  mayRunInBand: boolean
  projects: Record<string, { config: ProjectConfig; moduleMap: unknown }>
}

export interface Job {
  project: string
  file: string
  /** As global set-up left it. */
  env: NodeJS.ProcessEnv
  updateSnapshots?: boolean
  /** The keys of the scripts that it holds and must ask for again. */
  outdated: string[]
}

export interface ToWorker {
  layout?: Layout
  job?: Job
}

export interface Loaded extends Wanted {
  /** Indexes of functions, or `text` if one was turned into text. Absent when the transform threw, or the file changed. */
  entered?: number[] | 'text'
}

export interface Outcome {
  result: FileResult
  /** Absent when the project's own `runner` ran no sandbox that we could see. */
  trace?: {
    modules: Loaded[]
    activity: Activity
    /** Each name that a module asked the resolver about. */
    requests: [from: string, name: string][]
    /** Paths at which a file would have answered an import that led nowhere. */
    missing: string[]
    isReloading?: true
    isLoadedByPackage?: true
  }
  /** What the worker has used outside the sandbox since it last told, such as the test environment, which it keeps. */
  own: { activity: Activity; since: number }
  /** The test left something behind in the process, so a later batch must not find it. */
  isDirty: boolean
  heapUsed: number
}
