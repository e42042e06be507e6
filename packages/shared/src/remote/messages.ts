import type { AdapterContext, FileReport, Module, Runner, Trace } from '../adapter.ts'
import type { Progress } from '../progress.ts'

export type Method = Exclude<keyof Runner, 'open' | 'close' | 'restart' | 'runAside' | 'isFollower'>

export type ToRunner =
  | { type: 'create'; module: string; context: AdapterContext }
  | { type: 'call'; id: number; method: Method; argument?: unknown }
  | { type: 'abort' }

/** A module that was sent before goes by its id alone: most traces hold the same hundreds. */
export type SentReport = Omit<FileReport, 'trace'> & {
  trace?: Omit<Trace, 'modules'> & {
    modules: ({ module: Module | string } & Omit<Trace['modules'][0], 'module'>)[]
  }
}

export type FromRunner =
  | { type: 'result'; id: number; value: unknown }
  | { type: 'failure'; id: number; message: string }
  | { type: 'report'; report: SentReport }
  | { type: 'progress'; progress: Progress[] }
