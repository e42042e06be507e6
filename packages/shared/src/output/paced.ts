import type { Output } from '../progress.ts'
import { MAX_TEXT } from '../results.ts'
import { HeldOutput, linesIn } from './held.ts'

/** Lines that come this close together are told as one. */
const GATHER_MS = 50
/** A file that has used up its lines is heard again after this long a silence, or else after a wait that grows. */
const QUIET_MS = 1000
const FIRST_WAIT_MS = 2000
const GROWTH = 4

/** Tells one file's output as it comes. Of a flood, it tells only the last `maxLines` lines, ever more rarely. */
export class PacedOutput {
  readonly #held = new HeldOutput()
  readonly #maxLines: number
  readonly #tell: (piece: Output) => void
  #used = { lines: 0, length: 0 }
  #waitMs = FIRST_WAIT_MS
  #due: NodeJS.Timeout | undefined
  #quiet: NodeJS.Timeout | undefined

  constructor(maxLines: number, tell: (piece: Output) => void) {
    this.#maxLines = maxLines
    this.#tell = tell
  }

  add(piece: Output): void {
    this.#held.add(piece)
    this.#quiet?.refresh()
    if (this.#due) return
    const hasRoom = this.#used.lines < this.#maxLines && this.#used.length < MAX_TEXT
    this.#due = setTimeout(() => this.flush(), hasRoom ? GATHER_MS : this.#waitMs)
    if (!hasRoom) this.#quiet = setTimeout(() => this.flush(), QUIET_MS)
  }

  /** Tells at once what is only being gathered. */
  hurry(): void {
    if (!this.#quiet) this.flush()
  }

  flush(): void {
    const pieces = this.#held.take(this.#maxLines)
    const isFlood = pieces[0]?.isCut
    if (this.#quiet && isFlood) this.#waitMs *= GROWTH
    else if (this.#quiet) this.#used = { lines: 0, length: 0 }
    for (const timer of [this.#due, this.#quiet]) clearTimeout(timer)
    this.#due = this.#quiet = undefined
    for (const piece of pieces) {
      this.#used.lines += linesIn(piece.text).length
      this.#used.length += piece.text.length
      this.#tell(piece)
    }
    if (isFlood) this.#used.lines = this.#maxLines
  }
}
