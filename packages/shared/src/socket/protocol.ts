import type { Config } from '../config/types.ts'
import type { Request } from '../engine/request.ts'
import type { LivetestError } from '../errors.ts'
import type { BatchSummary, EngineEvent, Snapshot } from '../events.ts'

export const PROTOCOL_VERSION = 1
export const LOOPBACK = '127.0.0.1'

/** What this process, and every runner that it starts, runs on. */
export const RUNTIME = `Node ${process.version} (${process.platform} ${process.arch})`

/** The content of `.livetest/daemon.json`. */
export interface DaemonInfo {
  pid: number
  /** The address that it listens on. */
  host: string
  /** 0 when the config turns the socket off. */
  port: number
  token: string
  protocolVersion: number
  /** What hosts the engine: `livetest start`, `vitest`, `jest`. */
  hostedBy: string
}

/** `vitest (pid 4242)`. */
export const nameOfEngine = ({ hostedBy, pid }: Pick<DaemonInfo, 'hostedBy' | 'pid'>): string =>
  `${hostedBy} (pid ${pid})`

/** The first line that a client gets. */
export interface Greeting extends Pick<Config, 'file' | 'output' | 'logLevel'> {
  type: 'snapshot'
  snapshot: Snapshot
  /** What its tests run on: `Node v24.1.0 (linux x64)`. */
  runtime?: string
}

export type Command =
  /** `env` has the fingerprints of the caller's variables. Without it, the engine's environment will do. */
  | { type: 'run'; request?: Omit<Request, 'only'>; env?: Record<string, string> }
  | { type: 'status'; env?: Record<string, string> }
  | { type: 'stop' }
  /** Asks for the live events too. Older clients would not know them. */
  | { type: 'live' }

/** `differing`: variables that tests read and that the caller has otherwise, so the answer is not the caller's. */
export interface Results {
  run: { summary: BatchSummary; differing?: undefined } | { differing: string[] }
  status: { snapshot: Snapshot; differing: string[] }
  stop: null
  live: null
}

export interface Reply {
  type: 'reply'
  id: unknown
  result?: Results[keyof Results]
  error?: { code: LivetestError['code'] | 'bug'; message: string }
}

export type ServerMessage = Greeting | Reply | EngineEvent
