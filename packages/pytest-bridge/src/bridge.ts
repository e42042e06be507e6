import { spawn } from 'node:child_process'
import type { Socket } from 'node:net'
import path from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { stripVTControlCharacters } from 'node:util'
import type { AdapterContext } from '@livetest/shared/adapter.ts'
import { STATE_FOLDER } from '@livetest/shared/paths.ts'
import { SESSION_VARIABLES } from '@livetest/shared/session-variables.ts'
import { Tail } from '@livetest/shared/tail.ts'
import { killTree } from './kill-tree.ts'
import type { Message } from './messages.ts'

const SCRIPT = fileURLToPath(new URL('./bridge.py', import.meta.url))

/** A process that it started can hold its pipes open for ever. */
const DRAIN_MS = 200

/** How the interpreter starts the Python side. */
export function commandOf(mode: 'parse' | 'pytest' | 'whole', { root, name, options }: AdapterContext) {
  const cache = path.join(root, STATE_FOLDER, 'python')
  return {
    args: [SCRIPT, mode, root, cache, name, ...(options.args ?? [])],
    cwd: path.resolve(root, options.cwd),
    env: { ...process.env, ...options.env },
  }
}

/** One process of the Python side. It keeps this one alive only while someone waits for it. */
export class Bridge {
  readonly python: string
  readonly #child
  readonly #channel: Socket
  readonly #streams: Socket[]
  readonly #output = new Tail()
  readonly #unread: Message[] = []
  #wake = () => {}
  #exit: Message | undefined
  #hasSpawned = false

  constructor(python: string, mode: 'parse' | 'pytest', context: AdapterContext) {
    this.python = python
    const { args, cwd, env } = commandOf(mode, context)
    const child = spawn(python, args, {
      cwd,
      env,
      stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
      windowsHide: true,
    })
    this.#child = child
    this.#streams = child.stdio.slice(1) as Socket[]
    this.#channel = this.#streams[2]!
    for (const stream of this.#streams.slice(0, 2))
      stream.setEncoding('utf8').on('data', (text: string) => this.#output.add(text))
    // A channel that fails is answered by the process's end.
    createInterface(this.#channel)
      .on('error', () => {})
      .on('line', (line) => this.#receive(line))

    const end = (cause: string) => {
      this.#exit ??= { type: 'exited', cause }
      this.#wake()
    }
    child.on('error', (error) => end(`${python} could not be started (${error.message})`))
    child.on('exit', () => setTimeout(() => this.#streams.forEach((one) => one.destroy()), DRAIN_MS).unref())
    child.on('close', (code, signal) => end(`Python ended with ${signal ?? `exit code ${code}`}`))
    this.#hold(false)
    if (mode === 'pytest') this.send({ sessionVariables: [...SESSION_VARIABLES] })
  }

  get hasExited(): boolean {
    return this.#exit !== undefined
  }

  /** The end of what it has printed, to follow a sentence. */
  get output(): string {
    const text = stripVTControlCharacters(this.#output.text).trim()
    return text && `:\n${text}`
  }

  send(message: object): void {
    this.#channel.write(`${JSON.stringify(message)}\n`)
  }

  async next(): Promise<Message> {
    while (this.#unread.length === 0 && !this.#exit) {
      this.#hold(true)
      await new Promise<void>((resolve) => (this.#wake = resolve))
      this.#hold(false)
    }
    return this.#unread.shift() ?? this.#exit!
  }

  /** Ends it, with the processes that its tests have started. */
  kill(): void {
    const { pid, exitCode, signalCode } = this.#child
    if (this.#hasSpawned && pid !== undefined && exitCode === null && signalCode === null) killTree(pid)
    this.#child.kill('SIGKILL')
  }

  #receive(line: string): void {
    let message: Message | null
    try {
      message = JSON.parse(line) as Message | null
    } catch {
      // It was killed halfway through the line.
      return
    }
    if (typeof message?.type !== 'string') return
    if (message.type === 'spawned') this.#hasSpawned = true
    else this.#unread.push(message)
    this.#wake()
  }

  #hold(isHeld: boolean): void {
    for (const one of [this.#child, ...this.#streams]) one[isHeld ? 'ref' : 'unref']()
  }
}
