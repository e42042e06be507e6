import type { EngineEvent } from '../events.ts'
import type { Piece } from './footer.ts'
import { count, seconds } from './text.ts'

/** Also the wait before the first tick, so a quick batch shows no progress. */
const TICK_MS = 500
const SLOW_SHOWN = 3

export interface Progress {
  /** Follows the batch. Feed it every event, in order. */
  update(event: EngineEvent): void
  /** How far it has come, and its slow tests. Empty between batches, and before the first tick. */
  lines(): Piece[][]
  stop(): void
}

/** Says how far a long batch has come, and calls `onTick` as the time passes. */
export function createProgress(onTick: () => void): Progress {
  const newBatch = (total: number) => ({
    total,
    startedAt: Date.now(),
    isLong: false,
    /** By file, whether it is red. */
    done: new Map<string, boolean>(),
    /** By file, the test. */
    slow: new Map<string, string | undefined>(),
  })
  let batch = newBatch(0)
  let timer: NodeJS.Timeout | undefined

  function tick(): void {
    batch.isLong = true
    onTick()
  }

  function stop(): void {
    clearInterval(timer)
    batch = newBatch(0)
  }

  function update(event: EngineEvent): void {
    if (event.type === 'batch.started') {
      stop()
      batch = newBatch(event.plan.run.length)
      if (batch.total > 0) timer = setInterval(tick, TICK_MS).unref()
    } else if (event.type === 'run.started') {
      batch.total += event.added?.length ?? 0
    } else if (event.type === 'test.slow') {
      if (event.hasEnded) batch.slow.delete(event.file)
      else batch.slow.set(event.file, event.test)
    } else if (event.type === 'file.finished') {
      const { file, status } = event.result
      batch.done.set(`${event.runner} ${file}`, status !== 'passed')
      batch.slow.delete(file)
    } else if (event.type === 'batch.finished' || event.type === 'daemon.stopped') {
      stop()
    }
  }

  function lines(): Piece[][] {
    const { total, startedAt, isLong, done, slow } = batch
    if (!isLong) return []
    const red = [...done.values()].filter(Boolean).length
    return [
      [
        { text: `${done.size} of ${count(total, 'test file')}${red > 0 ? `, ${red} failed` : ''}` },
        { text: seconds(Date.now() - startedAt), color: 'dim' },
      ],
      ...[...slow]
        .slice(0, SLOW_SHOWN)
        .map(([file, test]): Piece[] => [
          { text: `slow: ${file}${test === undefined ? '' : ` > ${test}`}`, color: 'yellow' },
        ]),
    ]
  }

  return { update, lines, stop }
}
