/** The editor puts off a tree's refresh that comes within 200 ms of the one before. */
const QUIET_MS = 220
const BUSY_MS = 1000

/**
 * Times the panel's refreshes so that a batch's end never waits for the editor's pause. A refresh during a batch
 * keeps its answer back for the length of that pause: if the batch ends meanwhile, that answer tells of it.
 */
export class Pace {
  readonly #refresh: () => void
  #lastAt = -Infinity
  #timer: NodeJS.Timeout | undefined
  #isUrgent = false
  #held = Promise.resolve()
  #release = () => {}

  constructor(refresh: () => void) {
    this.#refresh = refresh
  }

  /** `isUrgent`: what changed is at rest, and not the progress of a batch. */
  changed(isUrgent: boolean): void {
    if (this.#timer && (this.#isUrgent || !isUrgent)) return
    clearTimeout(this.#timer)
    this.#isUrgent = isUrgent
    if (isUrgent) this.#release()
    const wait = this.#lastAt + (isUrgent ? QUIET_MS : BUSY_MS) - Date.now()
    this.#timer = setTimeout(() => this.#fire(), Math.max(0, wait))
  }

  /** Await it, then read the state: all changes up to then count as shown. */
  async ready(): Promise<void> {
    await this.#held
    clearTimeout(this.#timer)
    this.#timer = undefined
  }

  #fire(): void {
    this.#timer = undefined
    this.#lastAt = Date.now()
    if (!this.#isUrgent) {
      this.#held = new Promise((resolve) => {
        this.#release = resolve
        setTimeout(resolve, QUIET_MS)
      })
    }
    this.#refresh()
  }
}
