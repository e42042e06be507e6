import type { Config } from '../config/types.ts'
import type { EngineEvent } from '../events.ts'
import { testKey } from '../ledger/types.ts'
import type { Plan, TestRef } from '../plan/types.ts'
import type { Paint } from './color.ts'
import { OutputLines } from './output-lines.ts'
import { addedLines, leftOutLines, planLines } from './plan-lines.ts'
import { failureLines, problemLines, summaryLines, totalsLine } from './result-lines.ts'
import { inline, list } from './text.ts'

const LEVELS: Config['logLevel'][] = ['silent', 'error', 'warn', 'info', 'debug']
/** How many test files of one runner, and how many failures of one batch, are shown before folding. */
const FOLD_AT = 10

/** Returns a function that gives each event's lines for people, less the LIVETEST line. Feed it every event, in order. */
export function createPretty(
  { logLevel, output }: Pick<Config, 'logLevel' | 'output'>,
  paint: Paint,
): (event: EngineEvent) => string[] {
  const at = (level: Config['logLevel'], lines: string[]) =>
    LEVELS.indexOf(level) <= LEVELS.indexOf(logLevel) ? lines : []
  const limit = logLevel === 'debug' ? Infinity : FOLD_AT
  const newBatch = () => ({
    runners: new Set<string>(),
    plan: { run: [], reused: [], deferred: [] } as Plan,
    failuresLeft: limit,
    output: new OutputLines(output.logTailLines, paint),
    errors: new Set<string>(),
    /** Held back so that the batch's last lines and its LIVETEST line are written as one. */
    closing: [] as string[],
  })
  let batch = newBatch()

  return (event) => {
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
        const { result } = event
        const room = batch.failuresLeft
        batch.failuresLeft = Math.max(0, room - result.failures.length)
        const printed = batch.output.atEnd(event.runner, result)
        if (result.status === 'passed') return at('info', printed)
        return at('error', [...failureLines(result, room, paint), ...(room > 0 ? printed : [])])
      }
      case 'run.finished':
        batch.runners.delete(event.runner)
        if (batch.runners.size > 0) return at('info', [totalsLine(event, paint)])
        batch.closing.unshift(totalsLine(event, paint))
        return []
      case 'batch.finished': {
        const { errors, closing } = batch
        batch = newBatch()
        const untold = event.summary.errors.filter((message) => !errors.has(message))
        return [
          ...at(
            'error',
            untold.flatMap((message) => problemLines('error', message, paint)),
          ),
          ...at('info', [...closing, ...summaryLines(event.summary, paint)]),
        ]
      }
      case 'error':
        if (event.level === 'error') batch.errors.add(event.message)
        return at(event.level, problemLines(event.level, event.message, paint))
    }
  }
}
