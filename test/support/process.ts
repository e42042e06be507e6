import { spawn } from 'node:child_process'
import { EventEmitter } from 'node:events'
import os from 'node:os'
import { stripVTControlCharacters } from 'node:util'

/** What CI, an outer Vitest and its pnpm shim set. A user's terminal has none of it. */
const OUTER_VARIABLE = /^(CI|GITHUB_ACTIONS|VITEST.*|TEST|NODE_ENV|NODE_PATH|MODE|DEV|PROD|SSR|BASE_URL)$/

/** Set LIVETEST_TEST_NODE to the path of another Node to test under it. */
export const NODE = process.env.LIVETEST_TEST_NODE ?? process.execPath

/** The least that a program needs. What it leaves in the temporary folder goes with the test file's own. */
export const bareEnv = (): NodeJS.ProcessEnv => ({ PATH: process.env.PATH, TMPDIR: os.tmpdir() })

export interface Exit {
  code: number | null
  stdout: string
  stderr: string
}

/** Runs a program to its end, with no variables but these. */
export function exec(
  [program, ...args]: string[],
  cwd: string,
  env: NodeJS.ProcessEnv,
  input = '',
): Promise<Exit> {
  const child = spawn(program!, args, { cwd, env })
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr'] as const)
    child[name].setEncoding('utf8').on('data', (text: string) => (output[name] += text))
  child.stdin.on('error', () => {}).end(input)
  return new Promise((resolve) => child.on('close', (code) => resolve({ code, ...output })))
}

export interface ProcessOptions {
  cwd: string
  /** Added to a user's environment. `undefined` removes a variable. */
  env?: NodeJS.ProcessEnv
  /** How long each wait may take. */
  timeoutMs?: number
}

export interface RunningProcess {
  readonly pid: number
  readonly stdin: NodeJS.WritableStream
  /** Its stdout and stderr so far, without colour. */
  output(): string
  /** The same, with every escape code. */
  raw(): string
  /** Waits until `find` finds something in the output. On an exit or a timeout, throws with all the output. */
  waitFor<T>(what: string, find: (output: string) => T | undefined): Promise<T>
  /** Waits for it to end by itself, and gives its exit code: null after a signal. */
  exit(): Promise<number | null>
  /** Signals it and every process that it started, and waits for their end. */
  stop(signal?: NodeJS.Signals): Promise<void>
}

/** Starts Node on `args`, in a process group of its own that ends with us at the latest. */
export function startNode(args: string[], { cwd, env, timeoutMs = 100_000 }: ProcessOptions): RunningProcess {
  const inherited = Object.entries(process.env).filter(([name]) => !OUTER_VARIABLE.test(name))
  const child = spawn(NODE, args, {
    cwd,
    env: { ...Object.fromEntries(inherited), ...env },
    detached: true,
  })
  const { pid } = child
  if (pid === undefined) throw new Error(`Could not start Node in ${cwd}`)

  const progress = new EventEmitter()
  let raw = ''
  let ended: { code: number | null } | undefined
  const output = () => stripVTControlCharacters(raw)
  const kill = () => signalGroup(pid, 'SIGKILL')

  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text: string) => {
      raw += text
      progress.emit('step')
    })
  }
  process.once('exit', kill)
  // Workers that outlive it would hold its pipes open.
  child.once('exit', kill)
  child.once('close', (code) => {
    process.off('exit', kill)
    ended = { code }
    progress.emit('step')
  })

  async function waitFor<T>(what: string, find: (output: string) => T | undefined): Promise<T> {
    let late = false
    const timer = setTimeout(() => {
      late = true
      progress.emit('step')
    }, timeoutMs)
    try {
      for (;;) {
        const found = find(output())
        if (found !== undefined) return found
        if (ended || late) {
          const cause = ended ? `it exited with code ${ended.code}` : `${timeoutMs} ms passed`
          throw new Error(`Waited for ${what}, but ${cause}. Output of ${args.join(' ')}:\n${output()}`)
        }
        await new Promise((resolve) => progress.once('step', resolve))
      }
    } finally {
      clearTimeout(timer)
    }
  }

  const exit = () => waitFor('its exit', () => ended?.code)

  async function stop(signal: NodeJS.Signals = 'SIGKILL') {
    if (ended) return
    signalGroup(child.pid!, signal)
    await exit().catch((error: unknown) => {
      kill()
      throw error
    })
  }

  return { pid, stdin: child.stdin, output, raw: () => raw, waitFor, exit, stop }
}

function signalGroup(pid: number, signal: NodeJS.Signals) {
  try {
    process.kill(-pid, signal)
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error
  }
}
