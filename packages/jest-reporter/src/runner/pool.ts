import type { Layout } from '../worker/messages.ts'
import { Worker } from './worker.ts'

/** Sandboxes leak. A worker with a larger heap is replaced while no one waits, or at once past the second size. */
const IDLE_HEAP = 384 * 2 ** 20
const BUSY_HEAP = 1024 * 2 ** 20

/** The kept workers, each with its `JEST_WORKER_ID`. */
export class Pool {
  readonly #execArgv: string[]
  readonly #workers: (Worker | undefined)[] = []

  constructor(execArgv: string[]) {
    this.#execArgv = execArgv
  }

  /** The worker in this seat, started if need be. */
  at(seat: number, layout: Layout): Worker {
    let worker = this.#workers[seat]
    if (
      !worker ||
      worker.isDead ||
      worker.state.heapUsed > (layout.global.workerIdleMemoryLimit || BUSY_HEAP)
    ) {
      worker?.kill()
      worker = this.#workers[seat] = new Worker(seat + 1, this.#execArgv)
    }
    worker.arrange(layout)
    return worker
  }

  /** Ends the workers that the next batch must not meet. */
  retire(): void {
    for (const worker of this.#workers)
      if (worker && (worker.state.isDirty || worker.state.heapUsed > IDLE_HEAP)) worker.kill()
  }

  close(): void {
    for (const worker of this.#workers) worker?.kill()
  }
}
