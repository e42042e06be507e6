import { Writable } from 'node:stream'
import type { FileResult } from '../../src/adapter.ts'
import type { Config } from '../../src/config/types.ts'
import type { BatchSummary, EngineEvent, EventBody, Snapshot } from '../../src/events.ts'
import type { Plan } from '../../src/plan/types.ts'

export const OUTPUT: Config['output'] = {
  logFile: '.livetest/run.log',
  statusFile: '.livetest/status.json',
  stdout: true,
  format: 'pretty',
  color: false,
  logTailLines: 20,
}

const TOTALS = { files: 4, tests: 5, passed: 5, failed: 0, skipped: 0, durationMs: 210 }

export const summary = (fields: Partial<BatchSummary> = {}): BatchSummary => ({
  ...TOTALS,
  id: 'batch-3',
  status: 'passed',
  reused: 0,
  deferred: 0,
  failing: 0,
  verdict: 'green',
  failures: [],
  errors: [],
  ...fields,
})

export const started = (plan: Partial<Plan> = {}, changed = ['src/login.ts']): EventBody => ({
  type: 'batch.started',
  batch: 'batch-3',
  trigger: 'idle',
  changed,
  plan: { run: [], reused: [], deferred: [], ...plan },
})

export const fileFinished = (result: Partial<FileResult>): EventBody => ({
  type: 'file.finished',
  batch: 'batch-3',
  runner: 'js',
  result: {
    file: 'a.test.ts',
    status: 'failed',
    counts: { passed: 0, failed: 1, skipped: 0 },
    failures: [],
    durationMs: 1,
    ...result,
  },
})

export const runFinished = (runner = 'js'): EventBody => ({
  type: 'run.finished',
  batch: 'batch-3',
  runner,
  status: 'passed',
  totals: TOTALS,
})

export const finished = (fields?: Partial<BatchSummary>): EventBody => ({
  type: 'batch.finished',
  batch: 'batch-3',
  summary: summary(fields),
})

/** An event source that a test drives by hand, and whose `state` it may change. */
export function createSource() {
  const listeners = new Set<(event: EngineEvent) => void>()
  const state: Snapshot = { version: 1, verdict: 'stale', lastBatch: null, files: {} }
  let seq = 0
  return {
    state,
    snapshot: () => state,
    subscribe(listener: (event: EngineEvent) => void) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
    emit(...bodies: EventBody[]) {
      for (const body of bodies) {
        const event = { ...body, seq: ++seq, timestamp: new Date().toISOString() }
        for (const listener of listeners) listener(event)
      }
    },
  }
}

/** A stream that hands each write to `take` at once. */
export const streamTo = (take: (text: string) => void) =>
  new Writable({
    write(chunk: Buffer, _encoding, done) {
      take(chunk.toString())
      done()
    },
  })
