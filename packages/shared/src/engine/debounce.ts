import type { DebounceConfig } from '../config/types.ts'

type Timer = 'idle' | 'batch'

export interface Debounce {
  /** Notes a save. */
  push(): void
  /** Forgets the saves so far. */
  cancel(): void
}

/** Groups saves: calls `fire` once for each group, with the timer that ended it. */
export function createDebounce(config: DebounceConfig, fire: (trigger: Timer) => void): Debounce {
  const timers = new Map<Timer, NodeJS.Timeout>()

  function cancel(): void {
    for (const timer of timers.values()) clearTimeout(timer)
    timers.clear()
  }

  function restart(timer: Timer, delayMs: number): void {
    const end = () => {
      cancel()
      fire(timer)
    }
    clearTimeout(timers.get(timer))
    timers.set(timer, setTimeout(end, delayMs))
  }

  function push(): void {
    if (config.mode !== 'batch') restart('idle', config.idleMs)
    if (config.mode !== 'idle' && !timers.has('batch')) restart('batch', config.maxBatchWindowMs)
  }

  return { push, cancel }
}
