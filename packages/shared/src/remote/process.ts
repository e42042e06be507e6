import { fork } from 'node:child_process'
import { existsSync } from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import type { AdapterContext, FileReport, Module } from '../adapter.ts'
import { killGroup } from '../kill-group.ts'
import { removePrivateFolderOf } from '../private-folder.ts'
import type { Progress } from '../progress.ts'
import { Tail } from '../tail.ts'
import type { FromRunner, Method, SentReport, ToRunner } from './messages.ts'

const MAIN = new URL('./runner-process.js', import.meta.url)
const IS_WINDOWS = process.platform === 'win32'
const KEPT_OUTPUT = 2000

/** A runner that has not stopped this long after being told to is killed. */
export const PATIENCE_MS = 6000

/** All that it starts inherits this. The lowest priority would let tests time out beside any other work. */
function lowerPriority(pid: number | undefined): void {
  try {
    if (pid !== undefined) os.setPriority(pid, os.constants.priority.PRIORITY_BELOW_NORMAL)
  } catch {
    // It has ended, or has a lower one already.
  }
}

/** One life of a runner's process. */
export class RunnerProcess {
  /** Gets each report of the run in progress. */
  onReport: (report: FileReport) => void = () => {}
  onProgress: ((progress: Progress) => void) | undefined
  isDead = false
  readonly ended: Promise<void>

  readonly #child
  readonly #calls = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>()
  readonly #modules = new Map<string, Module>()
  readonly #output = new Tail(KEPT_OUTPUT)
  #lastId = 0

  constructor(module: string, context: AdapterContext, env: NodeJS.ProcessEnv) {
    const cwd = path.resolve(context.root, context.options.cwd)
    if (!existsSync(cwd)) throw new Error(`its folder ${context.options.cwd} does not exist`)
    const child = fork(MAIN, [String(process.pid)], {
      cwd,
      env: { ...env, ...context.options.env },
      execArgv: [],
      // On Windows it would get a console of its own, and leave the job that ends with the engine.
      detached: !IS_WINDOWS,
      serialization: 'advanced',
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    })
    this.#child = child
    if (context.selfCheck) lowerPriority(child.pid)
    child.stdout!.resume()
    child.stderr!.setEncoding('utf8').on('data', (text: string) => this.#output.add(text))
    child.on('message', (message: FromRunner) => this.#receive(message))
    this.ended = new Promise((resolve) => {
      const end = (cause: string) => {
        // Its children may remain. Windows has ended them, and may have given its pid to another.
        this.isDead ||= IS_WINDOWS
        this.kill()
        if (context.selfCheck && child.pid !== undefined) removePrivateFolderOf(child.pid)
        const output = stripVTControlCharacters(this.#output.text).trim()
        for (const { reject } of this.#calls.values())
          reject(new Error(`${cause}${output && `:\n${output}`}`))
        this.#calls.clear()
        resolve()
      }
      child.on('error', (error) => end(`its process failed (${error.message})`))
      child.on('exit', (code, signal) => end(`its process ended with ${signal ?? `exit code ${code}`}`))
    })
    this.send({ type: 'create', module, context })
  }

  call<Value>(method: Method, argument?: unknown): Promise<Value> {
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId
      this.#calls.set(id, { resolve, reject })
      this.send({ type: 'call', id, method, argument })
    })
  }

  send(message: ToRunner): void {
    // A message that cannot be sent is answered by the process's end.
    this.#child.send(message, () => {})
  }

  /** Lets it tear down and end by itself. */
  release(): void {
    if (this.#child.connected) this.#child.disconnect()
  }

  kill(): void {
    if (!this.isDead && this.#child.pid !== undefined) killGroup(this.#child.pid)
    this.isDead = true
  }

  #receive(message: FromRunner): void {
    if (message.type === 'report') return this.onReport(this.#restore(message.report))
    if (message.type === 'progress') return message.progress.forEach((one) => this.onProgress?.(one))
    const call = this.#calls.get(message.id)
    this.#calls.delete(message.id)
    if (message.type === 'result') call?.resolve(message.value)
    else call?.reject(new Error(message.message))
  }

  #restore({ trace, ...report }: SentReport): FileReport {
    const modules = (trace?.modules ?? []).map(({ module, ...use }) => {
      if (typeof module !== 'string') this.#modules.set(module.id, module)
      return { module: typeof module === 'string' ? this.#modules.get(module)! : module, ...use }
    })
    return { ...report, trace: trace && { ...trace, modules } }
  }
}
