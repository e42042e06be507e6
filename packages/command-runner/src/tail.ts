const KEPT = 16_000

/** The end of a text of any length. */
export class Tail {
  #text = ''

  add(text: string): void {
    this.#text += text
    if (this.#text.length > 2 * KEPT) this.#text = this.text
  }

  get text(): string {
    return this.#text.slice(-KEPT)
  }
}
