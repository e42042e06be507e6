import type { Config } from '../config/types.ts'
import type { EngineEvent, EventSource } from '../events.ts'
import { withoutTests } from '../results.ts'
import { createPaint } from './color.ts'
import { formatLine } from './line.ts'
import { createPretty } from './pretty.ts'
import { createProgress } from './progress.ts'
import { toJsonLine } from './text.ts'

export interface TerminalOptions {
  stream: NodeJS.WritableStream & { isTTY?: boolean; columns?: number }
  /** Print only the LIVETEST line and the engine's errors, as the runner's own reporters tell the rest. */
  lineOnly?: boolean
  /** Leave out what tests print, as a reporter of the runner's own prints that. */
  hidesOutput?: boolean
}

/** Prints the events, unless `output.stdout` is off. Returns the way to stop. */
export const attachTerminal: typeof printEvents = (source, config, options) =>
  config.output.stdout ? printEvents(source, config, options) : () => {}

/** Prints the events for someone who has asked, and ends each batch with its LIVETEST line. */
export function printEvents(
  source: Pick<EventSource, 'subscribe'>,
  config: Pick<Config, 'output' | 'logLevel'>,
  { stream, lineOnly = false, hidesOutput }: TerminalOptions,
): () => void {
  const output = hidesOutput ? { ...config.output, logTailLines: 0 } : config.output
  const isTerminal = stream.isTTY === true && process.env.TERM !== 'dumb'
  const talks = config.logLevel === 'info' || config.logLevel === 'debug'
  const logLevel = lineOnly && talks ? 'warn' : config.logLevel
  const linesOf =
    output.format === 'ndjson'
      ? (event: EngineEvent) => [toJsonLine(withoutTests(event))]
      : createPretty({ output, logLevel }, createPaint(output.color, isTerminal))
  const progress =
    isTerminal && talks && !lineOnly && output.format === 'pretty' ? createProgress(stream) : undefined

  const unsubscribe = source.subscribe((event) => {
    if (lineOnly && event.type !== 'error' && event.type !== 'batch.finished') return
    progress?.update(event)
    const lines = linesOf(event)
    if (event.type === 'batch.finished') {
      // Others write to this stream too. Only a newline of our own, in the same write, makes sure of column 0.
      if (lines.length === 0) lines.push('')
      lines.push(formatLine(event.summary))
    }
    if (lines.length === 0) return
    progress?.erase()
    stream.write(`${lines.join('\n')}\n`)
  })
  return () => {
    unsubscribe()
    progress?.stop()
  }
}
