import type { Config } from '../config/types.ts'
import type { EngineEvent, EventSource, Snapshot } from '../events.ts'
import { withoutTests } from '../results.ts'
import { createPaint } from './color.ts'
import { followFiles } from './follow-files.ts'
import { ERASE_BELOW, type Screen } from './footer.ts'
import { formatLine } from './line.ts'
import { createPretty } from './pretty.ts'
import { toJsonLine } from './text.ts'
import { type Controls, createWatchFooter } from './watch-footer.ts'

export interface TerminalOptions {
  stream: Screen
  /** Print only the LIVETEST line and the engine's errors, as the runner's own reporters tell the rest. */
  lineOnly?: boolean
  /** Leave out what tests print, as a reporter of the runner's own prints that. */
  hidesOutput?: boolean
  /** @internal A watcher's keys and filters. On a terminal, it then has a standing footer and its batches are set apart. */
  controls?: Controls
}

/** What counts as one screen of a pipe or a log. */
const PIPE_SIZE = { rows: 60, columns: Infinity }

/** Prints the events, unless `output.stdout` is off. Returns the way to stop. */
export const attachTerminal: typeof printEvents = (source, config, options) =>
  config.output.stdout ? printEvents(source, config, options) : () => {}

/** Prints the events for someone who has asked, and ends each batch with its LIVETEST line. */
export function printEvents(
  source: Pick<EventSource, 'subscribe'> & Partial<EventSource>,
  config: Pick<Config, 'output' | 'logLevel'> & { snapshot?: Snapshot },
  { stream, lineOnly = false, hidesOutput, controls }: TerminalOptions,
): () => void {
  const output = hidesOutput ? { ...config.output, logTailLines: 0 } : config.output
  const isTerminal = stream.isTTY === true && process.env.TERM !== 'dumb'
  const talks = config.logLevel === 'info' || config.logLevel === 'debug'
  const logLevel = lineOnly && talks ? 'warn' : config.logLevel
  const paint = createPaint(output.color, isTerminal)
  const size = () => (isTerminal ? { rows: stream.rows || 24, columns: stream.columns || 80 } : PIPE_SIZE)
  // A client has only the state that it was greeted with, and the events since.
  const followed = { ...config.snapshot, files: { ...config.snapshot?.files } }
  const project = () => source.snapshot?.() ?? followed
  const canUpdate = isTerminal && controls?.keys.u !== undefined
  const surroundings = { files: () => project().files, size, canUpdate }
  const linesOf =
    output.format === 'ndjson'
      ? (event: EngineEvent) => [toJsonLine(withoutTests(event))]
      : createPretty({ output, logLevel }, paint, lineOnly ? undefined : surroundings)
  const footer =
    isTerminal && talks && !lineOnly && output.format === 'pretty'
      ? createWatchFooter({ screen: stream, paint, project, controls })
      : undefined

  const unsubscribe = source.subscribe((event) => {
    if (!source.snapshot) followFiles(followed.files, event)
    if (lineOnly && event.type !== 'error' && event.type !== 'batch.finished') return
    footer?.update(event)
    const lines = linesOf(event)
    if (event.type === 'batch.started' && footer && controls) {
      // Vitest's prompts leave their list of matches below the cursor.
      lines.unshift(ERASE_BELOW, paint('dim', ruleOf(event.timestamp, size().columns)))
    } else if (event.type === 'batch.finished') {
      // Others write to this stream too. Only a newline of our own, in the same write, makes sure of column 0.
      if (lines.length === 0) lines.push('')
      lines.push(formatLine(event.summary))
    }
    if (lines.length > 0) stream.write(`${lines.join('\n')}\n`)
  })
  return () => {
    unsubscribe()
    footer?.stop()
  }
}

/** `── 14:05:09 ──────`, in local time. */
const ruleOf = (timestamp: string, columns: number) =>
  `── ${new Date(timestamp).toTimeString().slice(0, 8)} `.padEnd(Math.min(columns - 1, 80), '─')
