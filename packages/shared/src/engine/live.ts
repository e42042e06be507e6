import type { LiveEvent } from '../events.ts'
import { PacedOutput } from '../output/paced.ts'
import type { Progress } from '../progress.ts'

/** After this long a test is named. A file gets longer, since its imports may have to be compiled. */
const SLOW_TEST_MS = 2000
const SLOW_FILE_MS = 5000

interface Options {
  batch: string
  runner: string
  maxLines: number
  /** The files whose output an earlier round has told. */
  repeats: ReadonlySet<string>
  emit(event: LiveEvent): void
}

/** Turns the progress of one round into events. The clock is the engine's, so a test that never yields is named too. */
export class Live {
  readonly #options: Options
  readonly #outputs = new Map<string, PacedOutput>()
  readonly #timers = new Map<string, NodeJS.Timeout>()
  /** By file, the event that named its test as slow. */
  readonly #slow = new Map<string, Extract<LiveEvent, { type: 'test.slow' }>>()
  readonly #finished = new Set<string>()
  #isClosed = false

  constructor(options: Options) {
    this.#options = options
  }

  hear(progress: Progress): void {
    const { batch, runner, maxLines, repeats, emit } = this.#options
    const { file } = progress
    if (this.#isClosed || this.#finished.has(file)) return
    if (progress.kind === 'output') {
      if (repeats.has(file)) return
      const { kind: _, ...piece } = progress
      if (!this.#outputs.has(file)) {
        const paced = new PacedOutput(maxLines, (one) => emit({ type: 'test.output', batch, runner, ...one }))
        this.#outputs.set(file, paced)
      }
      return this.#outputs.get(file)!.add(piece)
    }
    clearTimeout(this.#timers.get(file))
    const slow = this.#slow.get(file)
    if (slow) emit({ ...slow, hasEnded: true })
    this.#slow.delete(file)
    // So that it comes before the output of the file that runs next.
    if (progress.kind === 'paused') return this.#outputs.get(file)?.hurry()
    const { test } = progress
    const name = () => {
      const event = { type: 'test.slow', batch, runner, file, test } as const
      this.#slow.set(file, event)
      emit(event)
    }
    this.#timers.set(file, setTimeout(name, test === undefined ? SLOW_FILE_MS : SLOW_TEST_MS))
  }

  /** Tells the rest of the file's output. Call it before its result is told. */
  finish(file: string): void {
    this.#finished.add(file)
    clearTimeout(this.#timers.get(file))
    this.#outputs.get(file)?.flush()
  }

  close(): void {
    this.#isClosed = true
    for (const file of [...this.#outputs.keys(), ...this.#timers.keys()]) this.finish(file)
  }
}
