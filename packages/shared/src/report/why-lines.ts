import type { EngineEvent } from '../events.ts'
import type { Paint } from './color.ts'
import { leftOutLines, planLines } from './plan-lines.ts'

export type BatchStarted = Extract<EngineEvent, { type: 'batch.started' }>

/** Why the last batch ran, with every reason. */
export const whyLines = (last: BatchStarted | undefined, paint: Paint): string[] =>
  last ? [...planLines(last, Infinity, paint), ...leftOutLines(last.plan, paint)] : ['No batch has run yet.']
