import { divertStreams } from '@livetest/shared/output/divert.ts'
import type { Output } from '@livetest/shared/progress.ts'
import { clipText } from '@livetest/shared/results.ts'
import { callers } from '@livetest/shared/trace/callers.ts'
import { quietly } from '@livetest/shared/trace/patch.ts'
import { isJests } from '../jest-files.ts'
import { sendNow } from './channel.ts'
import type { Notice } from './messages.ts'

interface Test {
  ancestorTitles: string[]
  title: string
}

const nameOf = ({ ancestorTitles, title }: Test) => [...ancestorTitles, title].join(' > ')

/** Tells the runner which test runs and what it prints. */
export class Live {
  /** The oldest first. There are several with `test.concurrent`, and none between two files. */
  #running: string[] | undefined

  constructor() {
    divertStreams((stream, text) => {
      // Jest's own words, as on `process.exit`, belong in the error with which the worker ends.
      const isOurs = this.#running !== undefined && !(stream === 'stderr' && isFromJest())
      if (isOurs) this.print(stream, text)
      return isOurs
    })
  }

  open(): void {
    this.#running = []
    this.#send({ kind: 'began' })
  }

  begin(test: Test): void {
    if (this.#running?.push(nameOf(test)) === 1) this.#send({ kind: 'began', test: this.#running[0] })
  }

  end(test: Test): void {
    const at = this.#running?.indexOf(nameOf(test)) ?? -1
    if (at >= 0) this.#running!.splice(at, 1)
    if (at === 0) this.#send({ kind: 'began', test: this.#running![0] })
  }

  readonly print = (stream: Output['stream'], text: string): void => {
    const test = this.#running?.length === 1 ? this.#running[0] : undefined
    this.#send({ kind: 'output', test, stream, text: clipText(text) })
  }

  /** The runner waits for this notice, so a failure to send it has to end the worker. */
  close(): void {
    this.#running = undefined
    sendNow({ kind: 'paused' })
  }

  #send(notice: Notice): void {
    if (this.#running) quietly(() => sendNow(notice))
  }
}

const isFromJest = () => isJests(callers().slice(0, 1))
