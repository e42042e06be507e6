import fs from 'node:fs'
import path from 'node:path'
import { threadId } from 'node:worker_threads'
import { divertStreams } from '@livetest/shared/output/divert.ts'
import { MAX_TEXT } from '@livetest/shared/results.ts'
import { quietly } from '@livetest/shared/trace/patch.ts'
import type { RunnerTask } from 'vitest'
import { followConsole, followTasks } from '../private/worker-state.ts'
import { nameOf } from '../task-name.ts'
import { JOURNAL_TAIL, type JournalEntry, type Printed } from './messages.ts'

// Taken before they are traced, and before any test can mock them.
const { openSync, readSync, writeSync, ftruncateSync, closeSync } = fs
const { pid } = process
const { stringify } = JSON
const { byteLength } = Buffer

const MAX_SIZE = 16 * JOURNAL_TAIL

/** A file in which a worker notes the running test and its output at once, for the runner to read while it is stuck. */
export class Journal {
  readonly #folder: string
  readonly #takesOutput: boolean
  readonly #ends = new Map<string, number>()
  #file: { descriptor: number; size: number } | undefined
  #count = 0
  #current: RunnerTask | undefined
  /** The oldest first. There are several with `test.concurrent`. */
  #tests: RunnerTask[] = []
  #running: JournalEntry['running']

  constructor(folder: string, takesOutput: boolean) {
    this.#folder = folder
    this.#takesOutput = takesOutput
    if (takesOutput) divertStreams((stream, text) => this.#print(undefined, stream, text))
  }

  /** `scope` is the global object of the tests. */
  follow(scope: object): void {
    followTasks(scope, (task) =>
      quietly(() => {
        if (this.#takesOutput)
          followConsole(scope, (stream, text) => this.#print(this.#current?.id, stream, text))
        this.#enter(task)
      }),
    )
  }

  close(): void {
    const file = this.#file
    this.#current = this.#running = undefined
    this.#tests = []
    this.#ends.clear()
    this.#write({})
    this.#file = undefined
    if (file) quietly(() => closeSync(file.descriptor))
  }

  #enter(task: RunnerTask): void {
    this.#current = task
    this.#tests = this.#tests.filter(({ result }) => !result || result.state === 'run')
    if (task.type === 'test') this.#tests.push(task)
    const [test] = this.#tests
    const { id } = test ?? task.file
    if (id === this.#running?.id) return
    this.#running = { id, file: task.file.filepath, test: test && nameOf(test) }
    this.#file ??= {
      descriptor: openSync(path.join(this.#folder, `${pid}-${threadId}-${this.#count++}`), 'w+'),
      size: 0,
    }
    this.#write({ running: this.#running })
  }

  /** Returns whether it was noted. */
  #print(taskId: string | undefined, stream: Printed['stream'], text: string): boolean {
    const running = this.#running
    if (!running) return false
    if (text === '') return true
    const key = `${stream}:${taskId ?? running.file}`
    const end = (this.#ends.get(key) ?? 0) + text.length
    this.#ends.set(key, end)
    const test = this.#tests.length === 1 ? running.test : undefined
    return this.#write({ running, printed: { taskId, test, stream, text: text.slice(-MAX_TEXT), end } })
  }

  #write(entry: JournalEntry): boolean {
    const file = this.#file
    const append = () => {
      if (!file) return false
      if (file.size > MAX_SIZE) {
        const tail = Buffer.allocUnsafe(JOURNAL_TAIL)
        readSync(file.descriptor, tail, 0, JOURNAL_TAIL, file.size - JOURNAL_TAIL)
        file.size = writeSync(file.descriptor, tail, 0, JOURNAL_TAIL, 0)
        ftruncateSync(file.descriptor, file.size)
      }
      const line = `${stringify(entry)}\n`
      const written = writeSync(file.descriptor, line, file.size)
      file.size += written
      return written === byteLength(line)
    }
    return quietly(append) === true
  }
}
