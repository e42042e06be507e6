import type { EngineEvent, Snapshot } from '../events.ts'
import { marksOf } from '../marks.ts'

/** Keeps `files` up to date from the events, for a reader that cannot ask the engine. Feed it every event, in order. */
export function followFiles(files: Snapshot['files'], event: EngineEvent): void {
  if (event.type === 'watch.change') {
    for (const { path, kind } of event.changes) if (kind === 'removed') delete files[path]
  } else if (event.type === 'batch.started') {
    for (const { runner, file } of [...event.plan.run, ...event.plan.deferred])
      if (files[file]?.state !== 'failed') files[file] = { runner, state: 'idle', reasons: [] }
  } else if (event.type === 'file.finished') {
    const { runner, result } = event
    const state = result.status === 'passed' ? 'passed' : 'failed'
    files[result.file] = { runner, state, reasons: [], failures: result.failures, ...marksOf(result) }
  } else if (event.type === 'batch.finished' && event.summary.verdict === 'green') {
    for (const [file, status] of Object.entries(files)) files[file] = { ...status, state: 'passed' }
  }
}
