import fs from 'node:fs'
import { readEnd } from '@livetest/shared/output/read-end.ts'
import { toProjectPath } from '@livetest/shared/paths.ts'
import type { Output, Progress } from '@livetest/shared/progress.ts'
import { MAX_TEXT } from '@livetest/shared/results.ts'
import type { Message } from './messages.ts'

const POLL_MS = 100

type Stream = Output['stream']
type Place = { file: string; test?: string | null }

interface Listener {
  root: string
  progress(progress: Progress): void
}

/**
 * Tells the progress of one session. pytest gives out what it has captured when a phase of a test ends. Until then
 * it is read from pytest's own files, which needs no thread in the tests' process. Only Linux has a path to those.
 */
export class Live {
  readonly #listener: Listener
  readonly #waiting: ReadonlySet<string>
  readonly #earlier: ReadonlySet<string>
  readonly #heard: Set<string>
  readonly #timer = setInterval(() => this.#poll(), POLL_MS)
  /** `told`: how many of the file's bytes, all of the running phase, have been told. */
  readonly #captures = new Map<Stream, { descriptor: number; told: number }>()
  /** What the last poll has read. It is the running test's unless a message was on its way, which then voids it. */
  #read: { stream: Stream; start: number; bytes: Buffer }[] = []
  #running: Place | undefined

  /** `heard` has the tests that have printed in the run's earlier sessions, which this one may repeat, and gets its own. */
  constructor(listener: Listener, waiting: ReadonlySet<string>, heard: Set<string>) {
    this.#listener = listener
    this.#waiting = waiting
    this.#earlier = new Set(heard)
    this.#heard = heard
  }

  hear(message: Message): void {
    if (message.type === 'capturing') this.#open(message)
    else if (message.type === 'began') this.#begin(message)
    else if (message.type === 'printed') {
      const capture = message.isWatched ? this.#captures.get(message.stream) : undefined
      const text = capture?.told ? Buffer.from(message.text).subarray(capture.told).toString() : message.text
      if (capture) capture.told = 0
      this.#read = []
      this.#tell(message, { stream: message.stream, text })
    }
  }

  /** A session that has died has left its last words in the files. */
  close(): void {
    clearInterval(this.#timer)
    this.#poll()
    this.#poll()
    for (const { descriptor } of this.#captures.values()) fs.closeSync(descriptor)
    this.#begin(undefined)
  }

  #open({ pid, descriptors }: Extract<Message, { type: 'capturing' }>): void {
    for (const [stream, number] of Object.entries(descriptors)) {
      try {
        this.#captures.set(stream as Stream, {
          descriptor: fs.openSync(`/proc/${pid}/fd/${number}`, 'r'),
          told: 0,
        })
      } catch {
        // Its output then comes at the end of each phase.
      }
    }
  }

  #begin(place: Place | undefined): void {
    const { root, progress } = this.#listener
    const before = this.#running
    this.#running = place
    this.#read = []
    for (const capture of this.#captures.values()) capture.told = 0
    if (before && before.file !== place?.file)
      progress({ kind: 'paused', file: toProjectPath(root, before.file) })
    if (place)
      progress({ kind: 'began', file: toProjectPath(root, place.file), test: place.test ?? undefined })
  }

  #poll(): void {
    if (!this.#running) return
    for (const { stream, start, bytes } of this.#read) {
      const capture = this.#captures.get(stream)!
      const isCut = start > capture.told || undefined
      capture.told = start + bytes.length
      this.#tell(this.#running, { stream, text: bytes.toString(), isCut })
    }
    this.#read = [...this.#captures]
      .map(([stream, { descriptor, told }]) => ({ stream, ...readEnd(descriptor, told, MAX_TEXT) }))
      .filter(({ bytes }) => bytes.length > 0)
  }

  #tell({ file, test }: Place, piece: Pick<Output, 'stream' | 'text' | 'isCut'>): void {
    const { root, progress } = this.#listener
    const key = `${file}::${test ?? ''}`
    if (!piece.text || !this.#waiting.has(file) || this.#earlier.has(key)) return
    this.#heard.add(key)
    progress({ kind: 'output', file: toProjectPath(root, file), test: test ?? undefined, ...piece })
  }
}
