import type { EngineEvent } from '../events.ts'
import type { Plan, PlannedTest } from '../plan/types.ts'
import type { Paint } from './color.ts'
import { count, inline, list } from './text.ts'
import { describeReason } from './words.ts'

type BatchStarted = Extract<EngineEvent, { type: 'batch.started' }>

const UNTESTED = {
  'not-loaded': 'nothing ran: no test loads what changed',
  'not-entered': 'nothing ran: no test enters the changed code',
}

/** A batch's heading, then for each runner its first `limit` test files, each with its reason. */
export function planLines(
  { batch, trigger, changed, plan }: BatchStarted,
  limit: number,
  paint: Paint,
): string[] {
  const heading = `${paint('bold', `livetest ${batch}`)} (${trigger}) ${inline(list(changed))}`.trimEnd()
  const runners = [...new Set(plan.run.map((test) => test.runner))]
  return [
    heading,
    ...runners.flatMap((runner) => {
      const tests = plan.run.filter((test) => test.runner === runner)
      return [`  ${inline(runner)} -> ${count(tests.length, 'test file')}`, ...testLines(tests, limit, paint)]
    }),
  ]
}

/** The files that join a run that has begun. */
export const addedLines = (runner: string, added: PlannedTest[], limit: number, paint: Paint): string[] => [
  `  ${inline(runner)} -> again, with ${added.length} more`,
  ...testLines(added, limit, paint),
]

function testLines(tests: PlannedTest[], limit: number, paint: Paint): string[] {
  const shown = tests.slice(0, limit)
  const width = shown.reduce((widest, { file }) => Math.max(widest, inline(file).length), 0)
  const lines = shown.map(({ file, reason }) => {
    const why = `ran because ${inline(describeReason(reason, file))}`
    return `    ${inline(file).padEnd(width)}  ${paint('dim', why)}`
  })
  if (tests.length > limit) lines.push(paint('dim', `    and ${tests.length - limit} more`))
  return lines
}

/** What the plan leaves out, and why. */
export function leftOutLines({ reused, deferred: all, untested }: Plan, paint: Paint): string[] {
  const deferred = all.filter(({ reason }) => !(reason.kind === 'new' && reason.isFinalCheck))
  const lines: string[] = []
  if (untested) lines.push(`  ${paint('yellow', UNTESTED[untested])}`)
  if (reused.length > 0) {
    lines.push(`  ${count(reused.length, 'test file')} reused: the last pass still stands`)
  }
  if (deferred.length > 0) {
    const files = inline(list(deferred.map((test) => test.file)))
    const words = `${count(deferred.length, 'test file')} deferred, stale but beyond your depth, filter, shard or --since: ${files}`
    lines.push(`  ${paint('yellow', words)}`)
  }
  if (deferred.length < all.length)
    lines.push(
      `  ${paint('yellow', 'coverage thresholds or reporters not checked: `livetest run` checks them')}`,
    )
  return lines
}
