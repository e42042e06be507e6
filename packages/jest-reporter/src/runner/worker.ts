import { fork } from 'node:child_process'
import { createInterface } from 'node:readline'
import type { Duplex } from 'node:stream'
import { stripVTControlCharacters } from 'node:util'
import { privateFolder } from '@livetest/shared/private-folder.ts'
import { Tail } from '@livetest/shared/tail.ts'
import {
  type Job,
  type Layout,
  type Notice,
  type Outcome,
  type Script,
  TRANSFORM_FD,
  type TransformReply,
  type TransformRequest,
  keyOf,
} from '../worker/messages.ts'

const MAIN = new URL('./jest-worker.js', import.meta.url)
const KEPT_OUTPUT = 2000

/** The scripts of the project whose test a worker runs. */
export interface Scripts {
  load(request: TransformRequest): Promise<Script>
  current(key: string): Script | undefined
}

/** One worker's process. It stays in the runner's process group, and so ends with it. */
export class Worker {
  isDead = false
  /** What it said of itself after its last file. */
  state: Pick<Outcome, 'isDirty' | 'heapUsed'> = { isDirty: false, heapUsed: 0 }

  readonly #child
  /** By project and key. */
  readonly #held = new Map<string, Map<string, Script>>()
  #layout: Layout | undefined
  #job:
    | {
        scripts: Scripts
        held: Map<string, Script>
        hear(notice: Notice): void
        resolve(outcome: Outcome): void
        reject(error: Error): void
      }
    | undefined
  #output = new Tail(KEPT_OUTPUT)

  constructor(id: number, execArgv: string[]) {
    const child = fork(MAIN, [privateFolder()], {
      env: { ...process.env, JEST_WORKER_ID: String(id) },
      execArgv,
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'pipe', 'ipc', 'pipe'],
    })
    this.#child = child
    child.stderr!.setEncoding('utf8').on('data', (text: string) => this.#output.add(text))
    child.on('message', (outcome: Outcome) => {
      this.state = { isDirty: outcome.isDirty, heapUsed: outcome.heapUsed }
      this.#job?.resolve(outcome)
    })
    const end = (cause: string) => {
      this.isDead = true
      // Its last words may still be in the pipe.
      setImmediate(() =>
        this.#job?.reject(new Error(`${cause}\n${stripVTControlCharacters(this.#output.text)}`.trim())),
      )
    }
    child.on('error', (error) => end(`Its worker failed: ${error.message}`))
    child.on('exit', (code, signal) => end(`Its worker ended with ${signal ?? `exit code ${code}`}.`))

    const channel = child.stdio[TRANSFORM_FD] as Duplex
    // A pipe that breaks is answered by the process's end.
    createInterface({ input: channel.on('error', () => {}) })
      .on('error', () => {})
      .on('line', (line) => {
        const message = parse(line)
        if (message && 'kind' in message) this.#job?.hear(message)
        else if (message)
          void this.#answer(message).then((reply) => channel.write(`${JSON.stringify(reply)}\n`))
      })
  }

  arrange(layout: Layout): void {
    if (this.#layout !== layout) this.#child.send({ layout }, () => {})
    this.#layout = layout
  }

  /** Rejects when the worker dies. */
  run(job: Omit<Job, 'outdated'>, scripts: Scripts, listen: (notice: Notice) => void): Promise<Outcome> {
    const held = this.#held.get(job.project) ?? new Map<string, Script>()
    this.#held.set(job.project, held)
    const outdated = [...held].filter(([key, script]) => scripts.current(key) !== script).map(([key]) => key)
    for (const key of outdated) held.delete(key)
    this.#output = new Tail(KEPT_OUTPUT)
    return new Promise((resolve, reject) => {
      // The outcome comes through another pipe, and may overtake the last notices.
      let settle: (outcome: Outcome) => void
      const outcome = new Promise<Outcome>((done) => (settle = done))
      const hear = (notice: Notice) => {
        listen(notice)
        if (notice.kind === 'paused') void outcome.then(resolve)
      }
      this.#job = { scripts, held, hear, resolve: settle!, reject }
      this.#child.send({ job: { ...job, outdated } }, () => {})
    })
  }

  kill(): void {
    this.isDead = true
    this.#child.kill('SIGKILL')
  }

  async #answer(request: TransformRequest): Promise<TransformReply> {
    try {
      const { scripts, held } = this.#job!
      const script = await scripts.load(request)
      held.set(keyOf(request), script)
      return { script }
    } catch (error) {
      const { name = 'Error', message = String(error), stack } = Object(error) as Partial<Error>
      return { error: { name, message, stack } }
    }
  }
}

/** `undefined` if the worker was killed halfway through the line. */
function parse(line: string): TransformRequest | Notice | undefined {
  try {
    return JSON.parse(line) as TransformRequest | Notice
  } catch {
    return undefined
  }
}
