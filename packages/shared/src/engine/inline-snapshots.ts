import type { Disk } from '../disk/disk.ts'
import { statOf } from '../disk/stat.ts'
import { readText } from '../read-text.ts'

/** Between the brackets of a call such as `toMatchInlineSnapshot()`. */
const GAP = /(?<=InlineSnapshot\()(?=\))/
/** A template literal with no code in it, or the lack of one. */
const SNAPSHOT = /(?:\s*`(?:\\[^]|\$(?!\{)|[^`\\$])*`,?\s*)?/y

/** Tells a runner's writing of new inline snapshots from a save of the test file. */
export class InlineSnapshots {
  readonly #disk: Disk
  /** By test file, its text as the batch began, cut at each gap. */
  readonly #pieces = new Map<string, string[]>()

  constructor(disk: Disk) {
    this.#disk = disk
  }

  /** Call it before a batch runs, with the test files that may have a new snapshot. */
  remember(files: string[]): void {
    this.#pieces.clear()
    for (const file of files) {
      const absolute = this.#disk.absolute(file)
      const pieces = readText(absolute)?.split(GAP) ?? []
      if (pieces.length > 1 && statOf(absolute).stamp === this.#disk.state(file).stamp)
        this.#pieces.set(file, pieces)
    }
  }

  /** Whether this file has gained inline snapshots since then, and is otherwise the same. */
  isFilledIn(file: string): boolean {
    const pieces = this.#pieces.get(file)
    return pieces !== undefined && isFilledIn(pieces, readText(this.#disk.absolute(file)) ?? '')
  }
}

function isFilledIn([first = '', ...rest]: string[], text: string): boolean {
  if (!text.startsWith(first) || text === first + rest.join('')) return false
  let at = first.length
  for (const piece of rest) {
    SNAPSHOT.lastIndex = at
    at += SNAPSHOT.exec(text)![0].length
    if (!text.startsWith(piece, at)) return false
    at += piece.length
  }
  return at === text.length
}
