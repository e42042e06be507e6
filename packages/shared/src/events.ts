import type { Change, Counts, Failure, FileResult } from './adapter.ts'
import type { Plan, PlannedTest, Reason, TestRef } from './plan/types.ts'
import type { Output } from './progress.ts'

/** A batch's status, strongest first. */
export type Status = 'errored' | 'cancelled' | 'failed' | 'passed' | 'skipped'

/** The state of the whole project. */
export type Verdict = 'green' | 'red' | 'stale' | 'running'

/** What began a batch: the engine's start, a caller, a save (named by how the debounce ended), or a self-check. */
export type Trigger = 'start' | 'request' | 'idle' | 'batch' | 'self-check'

/** What ran. `tests` is the sum of the three counts. */
export interface Totals extends Counts {
  files: number
  tests: number
  durationMs: number
}

export interface BatchSummary extends Totals {
  /** `batch-3` */
  id: string
  status: Status
  reused: number
  deferred: number
  /** Test files outside this batch that are still red. */
  failing: number
  verdict: Verdict
  failures: (Failure & TestRef)[]
  /** Why it is `errored`. */
  errors: string[]
}

export type EventBody =
  | { type: 'daemon.started'; host: string; pid: number; runners: string[] }
  | { type: 'daemon.stopped' }
  | { type: 'watch.change'; changes: Change[] }
  | { type: 'batch.started'; batch: string; trigger: Trigger; changed: string[]; plan: Plan }
  /** With `added`, the runner starts again, for files that turned out to share state with those of the plan. */
  | { type: 'run.started'; batch: string; runner: string; files: string[]; added?: PlannedTest[] }
  | {
      type: 'test.output'
      batch: string
      runner: string
      file: string
      test?: string
      stream: Output['stream']
      text: string
      isCut?: true
    }
  /** It has been running for a while. With `hasEnded`, it is over, and its file is not. */
  | { type: 'test.slow'; batch: string; runner: string; file: string; test?: string; hasEnded?: true }
  | { type: 'file.finished'; batch: string; runner: string; result: FileResult }
  | { type: 'run.finished'; batch: string; runner: string; status: Status; totals: Totals }
  | { type: 'batch.finished'; batch: string; summary: BatchSummary }
  | { type: 'error'; level: 'error' | 'warn'; message: string }

/** What happens while a test file runs. It changes no state, is not logged, and goes only to clients that ask. */
export type LiveEvent = Extract<EventBody, { type: 'test.output' | 'test.slow' }>

export const isLive = (event: EventBody): event is LiveEvent =>
  event.type === 'test.output' || event.type === 'test.slow'

/** `seq` counts from 1 at each start of the engine, and a live event repeats the last. `timestamp` is ISO 8601. */
export type EngineEvent = EventBody & { seq: number; timestamp: string }

export interface FileStatus {
  runner: string
  /** `idle`: it has no result that still stands. A red file stays `failed` until it passes. */
  state: 'idle' | 'running' | 'passed' | 'failed'
  /** Why it last ran, or is running. */
  reasons: Reason[]
  failures?: Failure[]
  /** For a red file none of whose failures names a test: the last of what it printed, which is then all there is to go by. */
  output?: string
  /** It failed in a self-check, and then passed with no change. */
  flaky?: true
  /** It is red, and none of its tests was found. */
  didNotLoad?: true
  /** Its last run had a snapshot that an update would change or remove. */
  hasOutdatedSnapshots?: true
  /** A `.only` kept some of its tests out of its last run. */
  hasOnly?: true
}

/** The content of status.json. */
export interface Snapshot {
  version: 1
  verdict: Verdict
  lastBatch: BatchSummary | null
  /** By the test file's path. */
  files: Record<string, FileStatus>
}

/** The view of the engine that an output gets. */
export interface EventSource {
  /** Listeners are called at once and in the order in which they subscribed. Returns the way to stop. */
  subscribe(listener: (event: EngineEvent) => void): () => void
  snapshot(): Snapshot
}
