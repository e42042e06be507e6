/** A self-check takes at most one part in this many of the wall time. */
const SHARE = 10
/** Tests that write files may keep stopping their own check. After this many checks with no save, the next waits for one. */
const MAX_TRIES = 3

/** When a check may start, after `tookMs` of tests that ended at this time. */
export const restUntil = (endedAt: number, tookMs: number): number =>
  Math.ceil(endedAt + (SHARE - 1) * tookMs)

/** Decides when a self-check may start. It has no clock: each call is given the time. */
export class Pace {
  /** When the time that earlier checks took has been made up for. */
  notBefore: number

  readonly #quietMs: number
  /** By runner, the checks since the last save. */
  readonly #tries = new Map<string, number>()
  #activeAt = 0

  constructor(quietMs: number, notBefore: number) {
    this.#quietMs = quietMs
    this.notBefore = notBefore
  }

  /** A batch has ended, or a file has changed. */
  noteActivity(now: number): void {
    this.#activeAt = now
  }

  /** A file has changed that no check can have written. */
  noteSave(): void {
    this.#tries.clear()
  }

  /** A check that was stopped counts as far as it got. One that gave way to a caller is no try. */
  noteCheck(runner: string, now: number, tookMs: number, isTry: boolean): void {
    this.notBefore = restUntil(now, tookMs)
    if (isTry) this.#tries.set(runner, (this.#tries.get(runner) ?? 0) + 1)
  }

  /** How long this runner's next check has to wait. `Infinity`: for a save. */
  delayFor(runner: string, now: number): number {
    if ((this.#tries.get(runner) ?? 0) >= MAX_TRIES) return Infinity
    return Math.max(0, this.#activeAt + this.#quietMs - now, this.notBefore - now)
  }
}
