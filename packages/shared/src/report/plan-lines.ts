import type { EngineEvent } from '../events.ts'
import type { Plan, PlannedTest } from '../plan/types.ts'
import type { Paint } from './color.ts'
import { count, indent, inline, list } from './text.ts'
import { type ReasonGroup, groupByReason } from './words.ts'

type BatchStarted = Extract<EngineEvent, { type: 'batch.started' }>

const UNTESTED = {
  'not-loaded': 'nothing ran: no test loads these files',
  'not-entered': 'nothing ran: no test calls the changed code',
}

/** A batch's heading, then for each runner its reasons, with up to `limit` test files in all. */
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
      return [
        `  ${inline(runner)} -> ${count(tests.length, 'test file')}`,
        ...reasonLines(tests, limit, paint).map(indent),
      ]
    }),
  ]
}

/** The files that join a run that has begun. */
export const addedLines = (runner: string, added: PlannedTest[], limit: number, paint: Paint): string[] => [
  `  ${inline(runner)} -> again, with ${added.length} more`,
  ...reasonLines(added, limit, paint).map(indent),
]

/** Each reason, then its test files. Past `limit` files in all, the reasons share the room. */
export function reasonLines(
  tests: PlannedTest[],
  limit: number,
  paint: Paint,
  lead = 'ran because',
): string[] {
  const groups = groupByReason(tests)
  const shown = groups.slice(0, limit)
  const room = tests.length > limit ? Math.floor(limit / shown.length) : Infinity
  const lines = shown.flatMap((group) => [
    `${lead} ${inline(group.because)}`,
    ...fileLines(group.tests, room, paint),
  ])
  const hidden = groups.slice(limit).flatMap((group) => group.tests).length
  return hidden > 0 ? [...lines, paint('dim', `and ${hidden} more, for other reasons`)] : lines
}

function fileLines(tests: ReasonGroup['tests'], limit: number, paint: Paint): string[] {
  const shown = tests.slice(0, limit).map(({ file, note }) => ({ file: inline(file), note: inline(note) }))
  const width = shown.reduce((widest, { file, note }) => Math.max(widest, note ? file.length : 0), 0)
  const lines = shown.map(
    ({ file, note }) => `  ${note ? `${file.padEnd(width)}  ${paint('dim', note)}` : file}`,
  )
  return tests.length > limit ? [...lines, paint('dim', `  and ${tests.length - limit} more`)] : lines
}

/** What the plan leaves out, and why. */
export function leftOutLines({ reused, deferred: all, untested }: Plan, paint: Paint): string[] {
  const deferred = all.filter(({ reason }) => !(reason.kind === 'new' && reason.isFinalCheck))
  const lines: string[] = []
  if (untested) lines.push(`  ${paint('yellow', UNTESTED[untested])}`)
  if (reused.length > 0) {
    lines.push(`  ${count(reused.length, 'test file')} reused: the last result is still valid`)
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
