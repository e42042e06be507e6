import type { EngineEvent } from '../events.ts'
import { count, seconds } from './text.ts'

/** Also the wait before the first one, so a quick batch shows none. */
const REDRAW_MS = 500
const ERASE_LINE = '\r\x1b[K'

export interface Progress {
  /** Follows the batch. Feed it every event, in order. */
  update(event: EngineEvent): void
  /** Takes the line off the screen until the next redraw. Call it before printing. */
  erase(): void
  stop(): void
}

/** A line at the bottom of a terminal that says how far a long batch has come. */
export function createProgress(stream: NodeJS.WritableStream & { columns?: number }): Progress {
  let batch = { total: 0, done: 0, red: 0, startedAt: 0 }
  let timer: NodeJS.Timeout | undefined
  let visible = false

  function draw(): void {
    const red = batch.red > 0 ? `, ${batch.red} failed` : ''
    const line = `  ${batch.done} of ${count(batch.total, 'test file')}${red}  ${seconds(Date.now() - batch.startedAt)}`
    // A line that wraps could not be erased.
    stream.write(ERASE_LINE + line.slice(0, (stream.columns || 80) - 1))
    visible = true
  }

  function erase(): void {
    if (visible) stream.write(ERASE_LINE)
    visible = false
  }

  function stop(): void {
    clearInterval(timer)
    erase()
  }

  function update(event: EngineEvent): void {
    if (event.type === 'batch.started') {
      stop()
      batch = { total: event.plan.run.length, done: 0, red: 0, startedAt: Date.now() }
      if (batch.total > 0) timer = setInterval(draw, REDRAW_MS).unref()
    } else if (event.type === 'run.started') {
      batch.total += event.added?.length ?? 0
    } else if (event.type === 'file.finished') {
      batch.done++
      if (event.result.status !== 'passed') batch.red++
    } else if (event.type === 'batch.finished' || event.type === 'daemon.stopped') {
      stop()
    }
  }

  return { update, erase, stop }
}
