import type { FileResult } from '../adapter.ts'
import type { BatchSummary, EngineEvent, Status } from '../events.ts'
import type { Color, Paint } from './color.ts'
import { detailLines } from './failure-lines.ts'
import { count, indent, inline, seconds, toLines } from './text.ts'

type RunFinished = Extract<EngineEvent, { type: 'run.finished' }>

const STATUS_COLORS: Record<Status, Color> = {
  errored: 'red',
  cancelled: 'yellow',
  failed: 'red',
  passed: 'green',
  skipped: 'yellow',
}

/** A red file's first `limit` failures in full, and the number of the others. */
export function failureLines({ file, status, failures }: FileResult, limit: number, paint: Paint): string[] {
  const heading = `  ${paint('red', status === 'errored' ? 'ERROR' : 'FAIL')} ${inline(file)}`
  if (failures.length === 0) return [heading]
  const lines = failures
    .slice(0, limit)
    .flatMap((failure) => [
      failure.test === undefined ? heading : `${heading} > ${inline(failure.test)}`,
      ...detailLines(failure, paint).map(indent),
    ])
  if (failures.length > limit)
    lines.push(`${heading} (${count(failures.length - limit, 'failure')} not shown)`)
  return lines
}

/** One runner's totals. */
export function totalsLine({ runner, status, totals }: RunFinished, paint: Paint): string {
  return [
    `  ${paint(STATUS_COLORS[status], status.toUpperCase())} ${inline(runner)}`,
    count(totals.files, 'file'),
    `${totals.passed} passed`,
    `${totals.failed} failed`,
    `${totals.skipped} skipped`,
    seconds(totals.durationMs),
  ].join('  ')
}

/** What the totals of a batch do not tell. */
export function summaryLines({ status, failing }: BatchSummary, paint: Paint): string[] {
  const lines: string[] = []
  if (status === 'cancelled') lines.push(`  ${paint('yellow', 'cancelled: what did not finish stays stale')}`)
  if (failing > 0)
    lines.push(`  ${paint('red', `${count(failing, 'test file')} outside this batch still failing`)}`)
  return lines
}

/** An error or a warning of the engine's own. */
export function problemLines(level: 'error' | 'warn', message: string, paint: Paint): string[] {
  const [first = '', ...rest] = toLines(message)
  const label = level === 'error' ? paint('red', 'livetest error:') : paint('yellow', 'livetest warning:')
  return [`${label} ${first}`, ...rest.map(indent)]
}
