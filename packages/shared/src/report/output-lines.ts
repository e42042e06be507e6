import type { FileResult } from '../adapter.ts'
import type { LiveEvent } from '../events.ts'
import { keyOf } from '../ledger/types.ts'
import type { Paint } from './color.ts'
import { indent, inline, toLines } from './text.ts'

/** Puts into lines what the tests of one batch print, each text once, and `tail` lines at a time. */
export class OutputLines {
  readonly #tail: number
  readonly #paint: Paint
  /** The test files whose output has been shown as it came. */
  readonly #shown = new Set<string>()
  /** The label of the last lines, while nothing else has been printed. */
  #label: string | undefined

  constructor(tail: number, paint: Paint) {
    this.#tail = tail
    this.#paint = paint
  }

  /** Call it only if the lines will be printed. */
  live(event: LiveEvent): string[] {
    const paint = this.#paint
    const name = inline(event.test === undefined ? event.file : `${event.file} > ${event.test}`)
    if (event.type === 'test.slow') {
      if (event.hasEnded) return []
      this.#label = undefined
      return [`  ${paint('yellow', 'still running')} ${name}`]
    }
    this.#shown.add(keyOf(event.runner, event.file))
    const lines = toLines(event.text).slice(-this.#tail)
    if (lines.length === 0 || this.#tail === 0) return []
    const label = `  ${paint(event.stream === 'stderr' ? 'yellow' : 'dim', event.stream)} ${paint('dim', `| ${name}`)}`
    const isNew = label !== this.#label
    this.#label = label
    const heading = event.isCut
      ? [`${label} ${paint('dim', '(earlier lines left out)')}`]
      : isNew
        ? [label]
        : []
    return [...heading, ...lines.map(indent)]
  }

  /** The last lines of what a finished file has printed, unless they were shown as they came. */
  atEnd(runner: string, { file, output = '' }: FileResult): string[] {
    this.#label = undefined
    const tail = this.#tail
    const lines = tail === 0 || this.#shown.has(keyOf(runner, file)) ? [] : toLines(output)
    if (lines.length === 0) return []
    const cut = lines.length > tail ? ` (last ${tail} of ${lines.length} lines)` : ''
    return [`  ${this.#paint('dim', `output of ${inline(file)}${cut}`)}`, ...lines.slice(-tail).map(indent)]
  }
}
