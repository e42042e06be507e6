import { stripVTControlCharacters } from 'node:util'
import type { FileResult } from '../adapter.ts'
import type { Config } from '../config/types.ts'
import type { BatchSummary, EngineEvent, Snapshot } from '../events.ts'
import { testKey } from '../ledger/types.ts'
import { marksOf } from '../marks.ts'
import type { Plan, TestRef } from '../plan/types.ts'
import type { Paint } from './color.ts'
import { OutputLines } from './output-lines.ts'
import { addedLines, leftOutLines, planLines } from './plan-lines.ts'
import { errorKey, redFilesOf } from './red-files.ts'
import { type RunFinished, failureLines, problemLines, totalsLine } from './result-lines.ts'
import { firstErrorLines, noticeLines, redLines } from './state-lines.ts'
import { count, inline, list } from './text.ts'

const LEVELS: Config['logLevel'][] = ['silent', 'error', 'warn', 'info', 'debug']
/** How many test files of one runner, and how many errors of one batch, are shown before folding. */
const FOLD_AT = 10
/** The rows under a batch's last line: its LIVETEST line and the footer. */
const ROWS_BELOW = 5
/** The least of the first error that is worth repeating. */
const MIN_ERROR_ROWS = 10

export interface Surroundings {
  files(): Snapshot['files']
  /** What counts as one screen. */
  size(): { rows: number; columns: number }
  /** The key `u` is there to be pressed. */
  canUpdate: boolean
}

/**
 * Returns a function that gives each event's lines for people, less the LIVETEST line. Feed it every event, in order.
 * Without `surroundings`, a batch does not end with its totals and the project's state.
 */
export function createPretty(
  { logLevel, output }: Pick<Config, 'logLevel' | 'output'>,
  paint: Paint,
  surroundings?: Surroundings,
): (event: EngineEvent) => string[] {
  const at = (level: Config['logLevel'], lines: string[]) =>
    LEVELS.indexOf(level) <= LEVELS.indexOf(logLevel) ? lines : []
  const limit = logLevel === 'debug' ? Infinity : FOLD_AT
  const newBatch = () => ({
    runners: new Set<string>(),
    plan: { run: [], reused: [], deferred: [] } as Plan,
    output: new OutputLines(output.logTailLines, paint),
    /** It is for the whole project, and no file is known to have changed. */
    isUnchanged: false,
    /** By `errorKey`, the row at which each error was printed. */
    shown: new Map<string, number>(),
    rows: 0,
    redFiles: 0,
    /** By runner, the files that did not load. */
    unloaded: new Map<string, Set<string>>(),
    snapshotsWritten: 0,
    errors: new Set<string>(),
    /** These two are held back so that the batch's last lines and its LIVETEST line are written as one. */
    lastRun: undefined as RunFinished | undefined,
    closing: [] as string[],
  })
  let batch = newBatch()

  function heightOf(lines: string[]): number {
    const columns = surroundings?.size().columns ?? Infinity
    return lines.reduce(
      (sum, line) => sum + (Math.ceil(stripVTControlCharacters(line).length / columns) || 1),
      0,
    )
  }

  const totalsOf = (run: RunFinished, mayPass: boolean) =>
    totalsLine(run, { unloaded: batch.unloaded.get(run.runner)?.size ?? 0, mayPass }, paint)

  /** The errors that the batch has not shown yet. The others' tests are named at its end. */
  function newErrorLines(result: FileResult): string[] {
    if (result.failures.length === 0) return failureLines(result, [], paint)
    const lines: string[] = []
    for (const failure of result.failures) {
      const key = errorKey(failure)
      if (batch.shown.has(key) || batch.shown.size >= limit) continue
      batch.shown.set(key, batch.rows + heightOf(lines))
      lines.push(...failureLines(result, [failure], paint))
    }
    return lines
  }

  /** The batch's totals, and then the state of the whole project. */
  function endLines(summary: BatchSummary, { files: filesNow, size, canUpdate }: Surroundings): string[] {
    const files = filesNow()
    const { status, verdict, failing } = summary
    const mayPass = status === 'passed' && verdict !== 'red' && failing === 0
    const totals = [...(batch.lastRun ? [totalsOf(batch.lastRun, mayPass)] : []), ...batch.closing]
    const all = Object.keys(files).length
    if (status === 'cancelled')
      totals.push(`  ${paint('yellow', 'cancelled: what did not finish stays stale')}`)
    else if (batch.isUnchanged && mayPass && verdict === 'green' && summary.files === 0 && all > 0)
      totals.push(`  ${paint('green', `${count(all, 'test file')} green, nothing changed`)}`)

    const red = redFilesOf(summary, files)
    const before = [...at('info', totals), ...at('error', redLines(red, summary, paint))]
    const after = at('info', noticeLines(files, { written: batch.snapshotsWritten, canUpdate }, paint))
    const first = red.find(({ failures }) => failures.length > 0)
    if (!first) return [...before, ...after]
    const failure = first.failures[0]!
    const room = size().rows - ROWS_BELOW - heightOf([...before, ...after])
    const isInView = batch.rows - (batch.shown.get(errorKey(failure)) ?? -Infinity) <= room
    const again = isInView ? [] : firstErrorLines(first.file, failure, Math.max(room, MIN_ERROR_ROWS), paint)
    return [...before, ...at('error', again), ...after]
  }

  function linesOf(event: EngineEvent): string[] {
    switch (event.type) {
      case 'daemon.started':
        return at('debug', [`livetest started in ${inline(event.host)}: ${inline(event.runners.join(', '))}`])
      case 'daemon.stopped':
        return at('debug', ['livetest stopped'])
      case 'watch.change':
        return at('debug', [
          `livetest saw ${inline(
            list(
              event.changes.map((c) => `${c.path} (${c.kind})`),
              10,
            ),
          )}`,
        ])
      case 'batch.started':
        batch = newBatch()
        batch.runners = new Set(event.plan.run.map((test) => test.runner))
        batch.plan = event.plan
        batch.isUnchanged = event.changed.length === 0 && ['start', 'request'].includes(event.trigger)
        batch.closing = leftOutLines(event.plan, paint)
        return at('info', planLines(event, limit, paint))
      case 'run.started': {
        const { added, runner } = event
        if (!added) return []
        const keys = new Set(added.map(testKey))
        const isLeftOut = (test: TestRef) => !keys.has(testKey(test))
        const { reused, deferred } = batch.plan
        batch.plan = { ...batch.plan, reused: reused.filter(isLeftOut), deferred: deferred.filter(isLeftOut) }
        batch.closing = leftOutLines(batch.plan, paint)
        return at('info', addedLines(runner, added, limit, paint))
      }
      case 'test.output':
      case 'test.slow':
        return logLevel === 'info' || logLevel === 'debug' ? batch.output.live(event) : []
      case 'file.finished': {
        const { result, runner } = event
        batch.snapshotsWritten += result.snapshots?.written ?? 0
        if (marksOf(result).didNotLoad)
          batch.unloaded.set(runner, (batch.unloaded.get(runner) ?? new Set<string>()).add(result.file))
        const printed = batch.output.atEnd(runner, result)
        if (result.status === 'passed') return at('info', printed)
        return at('error', [...newErrorLines(result), ...(batch.redFiles++ < limit ? printed : [])])
      }
      case 'run.finished':
        batch.runners.delete(event.runner)
        if (batch.runners.size > 0) return at('info', [totalsOf(event, false)])
        batch.lastRun = event
        return []
      case 'batch.finished': {
        const untold = event.summary.errors.filter((message) => !batch.errors.has(message))
        const errors = untold.flatMap((message) => problemLines('error', message, paint))
        batch.rows += heightOf(errors)
        const lines = [...at('error', errors), ...(surroundings ? endLines(event.summary, surroundings) : [])]
        batch = newBatch()
        return lines
      }
      case 'error':
        if (event.level === 'error') batch.errors.add(event.message)
        return at(event.level, problemLines(event.level, event.message, paint))
    }
  }

  return (event) => {
    const lines = linesOf(event)
    if (batch.shown.size > 0) batch.rows += heightOf(lines)
    return lines
  }
}
