import type { Failure, FileResult } from '../adapter.ts'
import type { EngineEvent, Status } from '../events.ts'
import type { Color, Paint } from './color.ts'
import { detailLines } from './failure-lines.ts'
import { count, indent, inline, seconds, toLines } from './text.ts'

export type RunFinished = Extract<EngineEvent, { type: 'run.finished' }>

const STATUS_COLORS: Record<Status, Color> = {
  errored: 'red',
  cancelled: 'yellow',
  failed: 'red',
  passed: 'green',
  skipped: 'yellow',
}

/** Failures of one file, in full. */
export function failureLines({ file, status }: FileResult, failures: Failure[], paint: Paint): string[] {
  const heading = `  ${paint('red', status === 'errored' ? 'ERROR' : 'FAIL')} ${inline(file)}`
  if (failures.length === 0) return [heading]
  return failures.flatMap((failure) => [
    failure.test === undefined ? heading : `${heading} > ${inline(failure.test)}`,
    ...detailLines(failure, paint).map(indent),
  ])
}

/** One runner's totals. `mayPass`: the project is known not to be red, so the line may lead with PASSED. */
export function totalsLine(
  { runner, status, totals }: RunFinished,
  { unloaded, mayPass }: { unloaded: number; mayPass: boolean },
  paint: Paint,
): string {
  const word =
    status === 'passed' && !mayPass
      ? paint('dim', 'DONE')
      : paint(STATUS_COLORS[status], status.toUpperCase())
  const counts = [`${totals.passed} passed`, `${totals.failed} failed`, `${totals.skipped} skipped`]
  return [
    `  ${word} ${inline(runner)}`,
    count(totals.files, 'file'),
    ...(unloaded > 0 ? [`${unloaded} did not load`] : []),
    ...(unloaded > 0 && totals.tests === 0 ? [] : counts),
    seconds(totals.durationMs),
  ].join('  ')
}

/** An error or a warning of the engine's own. */
export function problemLines(level: 'error' | 'warn', message: string, paint: Paint): string[] {
  const [first = '', ...rest] = toLines(message)
  const label = level === 'error' ? paint('red', 'livetest error:') : paint('yellow', 'livetest warning:')
  return [`${label} ${first}`, ...rest.map(indent)]
}
