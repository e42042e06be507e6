import crypto from 'node:crypto'
import fs from 'node:fs'
import { fileURLToPath } from 'node:url'
import { toAbsolute } from './absolute-paths.ts'
import type { Note, Use } from './types.ts'

// A traced process or thread appends what it does to a log as it goes, so that nothing is lost when it is killed or
// outlives its test. Its preload is a file beside the log that names it, so the child needs no variable of ours.

// Taken before any test can mock them.
const { openSync, readFileSync, rmSync, writeFileSync, writeSync } = fs
const { parse, stringify } = JSON
const { randomUUID } = crypto

const PRELOAD = fileURLToPath(new URL('./child-preload.cjs', import.meta.url))
const HIDE = `delete require.cache[__filename]; delete require.cache[${stringify(PRELOAD)}]`

/** `expected` is written once for each Node process or thread that is to report, with the words for its start. */
type Line = [use: Use | 'expected' | 'started' | 'ended', subject: string]

const lineOf = (...line: Line) => `${stringify(line)}\n`

export const preloadOf = (log: string): string => `${log}.cjs`

/** The flag for `NODE_OPTIONS` that makes a process write to this log. */
export const flagOf = (log: string): string => `--require ${stringify(preloadOf(log))}`

/** Makes a log in a private folder, for so many children. `what` follows "it": `starts a process (node)`. */
export function createLog(folder: string, what: string, children: number): string {
  const log = toAbsolute(`${randomUUID()}.log`, folder)!
  writeFileSync(log, lineOf('expected', what).repeat(children))
  const load = `require(${stringify(PRELOAD)}).trace(${stringify(log)})`
  writeFileSync(preloadOf(log), `if (parseInt(process.versions.node) >= 20) ${load}\n${HIDE}\n`)
  return log
}

/** For the child: the way to add a line. */
export function openLog(log: string): (...line: Line) => void {
  const descriptor = openSync(log, 'a')
  return (...line) => void writeSync(descriptor, lineOf(...line))
}

/** For the parent: passes on what a child has logged. */
export class LogReader {
  readonly #log: string
  readonly #counts = { expected: 0, started: 0, ended: 0 }
  #what = ''
  #offset = 0

  constructor(log: string) {
    this.#log = log
  }

  /** The words for its start, if a process that it stands for has not loaded the preload, or not yet. */
  get silent(): string | undefined {
    return this.#counts.started < this.#counts.expected ? this.#what : undefined
  }

  /** Passes on the lines that are new. Returns true, and removes the log, once every child has ended. */
  drain(note: Note): boolean {
    const bytes = readFileSync(this.#log)
    const end = bytes.lastIndexOf('\n') + 1
    for (const text of bytes.toString('utf8', this.#offset, end).split('\n').slice(0, -1)) {
      const [use, subject] = parse(text) as Line
      if (use === 'expected') this.#what = subject
      if (use === 'expected' || use === 'started' || use === 'ended') this.#counts[use]++
      else note(use, subject)
    }
    this.#offset = end
    const isOver = this.silent === undefined && this.#counts.ended >= this.#counts.started
    if (isOver) for (const file of [this.#log, preloadOf(this.#log)]) rmSync(file, { force: true })
    return isOver
  }
}
