import fs from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { privateFolder } from '@livetest/shared/private-folder.ts'
import type { WorkerOptions, WorkerTrace } from '../worker/messages.ts'

const WORKER = fileURLToPath(new URL('./vitest-worker.cjs', import.meta.url))

/** A private folder in which workers of every pool leave their traces, with no part in Vitest's own channel. */
export class Mailbox {
  readonly #folder = fs.mkdtempSync(path.join(privateFolder(), 'workers-'))
  readonly journals = path.join(this.#folder, 'journals')

  constructor() {
    for (const name of ['code', 'children', 'journals']) fs.mkdirSync(path.join(this.#folder, name))
  }

  /** A file for a worker to preload. It carries the options, so that tests see no variable of ours. */
  preloadFor(countsFunctions: boolean, journal: WorkerOptions['journal']): string {
    const options: WorkerOptions = { folder: this.#folder, countsFunctions, journal }
    const file = path.join(this.#folder, `preload-${countsFunctions}-${journal}.cjs`)
    const code = `require(${JSON.stringify(WORKER)}).trace(...${JSON.stringify([options, file])})\n`
    if (!fs.existsSync(file)) fs.writeFileSync(file, code)
    return file
  }

  /** Hands over each trace as it arrives. Returns the way to stop, which hands over the last ones. */
  listen(receive: (trace: WorkerTrace) => void): () => void {
    const take = () =>
      fs
        .readdirSync(this.#folder)
        .filter((name) => name.endsWith('.json'))
        .map((name) => {
          const text = fs.readFileSync(path.join(this.#folder, name), 'utf8')
          fs.rmSync(path.join(this.#folder, name))
          return JSON.parse(text) as WorkerTrace
        })
    take()
    const timer = setInterval(() => take().forEach(receive), 10)
    return () => {
      clearInterval(timer)
      take().forEach(receive)
    }
  }
}
