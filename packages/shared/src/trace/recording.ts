import { isWithin } from './absolute-paths.ts'
import { LogReader } from './child-log.ts'
import { guarded } from './patch.ts'
import type { Note, Use } from './types.ts'

/** The things that some code has done, each once, with what its traced children did. */
export class Recording {
  readonly #uses = new Map<Use, Map<string, number>>()
  readonly #replaced = new Set<string>()
  readonly #children = new Map<LogReader, Recording>()
  readonly #onChange: Note | undefined

  /** `onChange` is told each use once, and `env-undone` when no read of a variable is left. */
  constructor(onChange?: Note) {
    this.#onChange = onChange
  }

  note: Note = (use, subject) => {
    const isAsked = use === 'read' || use === 'probed' || use === 'listed' || use === 'walked'
    // What it finds there is its own work.
    if ((isAsked || use === 'changed' || use === 'written') && isWithin(this.#replaced, subject)) return
    if (use === 'written') this.#replaced.add(subject)
    this.#add(use, subject)
  }

  #add: Note = (use, subject) => {
    const kind = use === 'env-undone' ? 'env' : use
    const counts = this.#uses.get(kind) ?? this.#uses.set(kind, new Map()).get(kind)!
    const before = counts.get(subject) ?? 0
    const count = before + (use === 'env-undone' ? -1 : 1)
    if (count > 0) counts.set(subject, count)
    else counts.delete(subject)
    if (before > 0 === count > 0) return
    // The order of a child's steps among its parent's is lost, so neither one's writes hide the other's reads.
    if (use === 'child') this.#children.set(new LogReader(subject), new Recording(this.#add))
    this.#onChange?.(use, subject)
  }

  /** Whether a child may still add to its log. */
  get hasChildren(): boolean {
    return this.#children.size > 0
  }

  /** The subjects of these uses, in order. */
  of(...uses: Use[]): string[] {
    return [...new Set(uses.flatMap((use) => [...(this.#uses.get(use)?.keys() ?? [])]))]
  }

  /** Takes in what its children have logged so far. Returns the words for the start of one that has told nothing. */
  collect(): string | undefined {
    let silent: string | undefined
    // A child's own children are added on the way.
    for (const [reader, child] of this.#children) {
      const note: Note = (use, subject) =>
        use === 'child' ? this.note(use, subject) : child.note(use, subject)
      if (guarded('a child', () => reader.drain(note))) this.#children.delete(reader)
      silent ??= reader.silent
    }
    return silent
  }
}
