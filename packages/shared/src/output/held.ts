import type { Output } from '../progress.ts'
import { MAX_TEXT } from '../results.ts'

/** The end of what one file has printed and no one has been told yet. */
export class HeldOutput {
  #pieces: Output[] = []
  #length = 0

  add(piece: Output): void {
    const isSame = ({ test, stream }: Output) => test === piece.test && stream === piece.stream
    if (piece.isCut) {
      // What another test has printed does not lie before the gap.
      this.#pieces = this.#pieces.filter((one) => !isSame(one))
      this.#length = this.#pieces.reduce((sum, { text }) => sum + text.length, 0)
    }
    const last = this.#pieces.at(-1)
    if (last && isSame(last)) last.text += piece.text
    else this.#pieces.push({ ...piece })
    this.#length += piece.text.length
    if (this.#length > 2 * MAX_TEXT) this.take().forEach((kept) => this.add(kept))
  }

  /** Empties it, and gives its last lines. Each piece begins a line. */
  take(maxLines = Infinity): Output[] {
    const taken: Output[] = []
    let [lines, room] = [maxLines, MAX_TEXT]
    for (const piece of this.#pieces.toReversed()) {
      if (lines <= 0 || room <= 0) {
        if (taken[0]) taken.at(-1)!.isCut = true
        break
      }
      const kept = linesIn(piece.text.slice(-room)).slice(-lines)
      const text = kept.join('')
      taken.push(text.length < piece.text.length ? { ...piece, text, isCut: true } : piece)
      if (text.length < piece.text.length) break
      lines -= kept.length
      room -= text.length
    }
    this.#clear()
    return taken.toReversed()
  }

  #clear(): void {
    this.#pieces = []
    this.#length = 0
  }
}

/** Each line with its line break. A progress bar's carriage return is shown as one too. */
export const linesIn = (text: string): string[] => text.match(/[^\r\n]*(?:\r\n|[\r\n])|[^\r\n]+/g) ?? []
