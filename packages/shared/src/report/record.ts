import type { FileResult } from '../adapter.ts'
import type { BatchSummary, EventSource } from '../events.ts'
import { keyOf, testKey } from '../ledger/types.ts'
import type { PlannedTest, TestRef } from '../plan/types.ts'

export interface RanTest extends PlannedTest {
  result: FileResult
}

/** All that a report tells of a run. */
export interface RunRecord {
  summary: BatchSummary
  ran: RanTest[]
  /** The test files whose passes still stand, with what each took when it last ran. */
  reused: (TestRef & { durationMs: number })[]
}

/** Calls back with the record of each batch. Events do not say what a reused file took, so it has none. */
export function onRecord(
  source: Pick<EventSource, 'subscribe'>,
  listener: (record: RunRecord) => void,
): () => void {
  let planned = new Map<string, PlannedTest>()
  let ran = new Map<string, RanTest>()
  return source.subscribe((event) => {
    if (event.type === 'batch.started') {
      planned = new Map(event.plan.run.map((test) => [testKey(test), test]))
      ran = new Map()
    } else if (event.type === 'run.started') {
      for (const test of event.added ?? []) planned.set(testKey(test), test)
    } else if (event.type === 'file.finished') {
      const key = keyOf(event.runner, event.result.file)
      ran.set(key, { ...planned.get(key)!, result: event.result })
    } else if (event.type === 'batch.finished')
      listener({ summary: event.summary, ran: [...ran.values()], reused: [] })
  })
}
