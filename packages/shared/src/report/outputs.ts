import type { Config } from '../config/types.ts'
import type { EventSource } from '../events.ts'
import { attachRunLog } from './run-log.ts'
import { attachStatusFile } from './status-file.ts'
import { attachTerminal, type TerminalOptions } from './terminal.ts'

export interface OutputOptions extends Partial<TerminalOptions> {
  /** Whether to write status.json and run.log, which only the owner of `.livetest/` may. */
  files: boolean
}

/** Subscribes every output that the config asks for. Returns the way to stop them all. */
export function attachOutputs(
  source: EventSource,
  config: Pick<Config, 'root' | 'output' | 'logLevel'>,
  options: OutputOptions,
): () => void {
  const { statusFile, logFile } = config.output
  const stops: (() => void)[] = []
  if (options.files && statusFile) stops.push(attachStatusFile(source, config.root, statusFile))
  if (options.files && logFile) stops.push(attachRunLog(source, config.root, logFile))
  // Last, so that whoever sees the LIVETEST line finds that batch in both files.
  const { stream, lineOnly } = options
  if (stream) stops.push(attachTerminal(source, config, { stream, lineOnly }))
  return () => {
    for (const stop of stops) stop()
  }
}
