import type { Config } from '../config/types.ts'
import type { EventSource } from '../events.ts'
import { annotate, isOnGithub, writeJobSummary } from './github.ts'
import { writeJunit } from './junit.ts'
import { onRecord } from './record.ts'
import { attachRunLog } from './run-log.ts'
import { attachStatusFile } from './status-file.ts'
import { attachTerminal, type TerminalOptions } from './terminal.ts'

export interface OutputOptions extends Partial<TerminalOptions> {
  /** Whether to write status.json and run.log, which only the owner of `.livetest/` may. */
  files: boolean
  /** Whether to report to GitHub Actions, when that is where it runs. */
  github?: boolean
}

/** Subscribes every output that the config asks for. Returns the way to stop them all. */
export function attachOutputs(
  source: EventSource,
  config: Pick<Config, 'root' | 'output' | 'logLevel'>,
  options: OutputOptions,
): () => void {
  const { statusFile, logFile, junitFile } = config.output
  const stops: (() => void)[] = []
  if (options.files && statusFile) stops.push(attachStatusFile(source, config.root, statusFile))
  if (options.files && logFile) stops.push(attachRunLog(source, config.root, logFile))
  if (junitFile) stops.push(onRecord(source, (record) => writeJunit(config.root, junitFile, record)))
  if (options.github && options.stream && isOnGithub()) {
    const { stream } = options
    stops.push(
      onRecord(source, (record) => {
        annotate(stream, config.root, record.summary)
        writeJobSummary(config.root, record)
      }),
    )
  }
  // Last, so that whoever sees the LIVETEST line finds that batch in both files.
  const { stream, lineOnly, hidesOutput, controls } = options
  if (stream) stops.push(attachTerminal(source, config, { stream, lineOnly, hidesOutput, controls }))
  return () => {
    for (const stop of stops) stop()
  }
}
