import type { Change } from '../adapter.ts'
import type { Project } from './project.ts'

/** A file that changes during this many batches in a row is taken to be written by them. */
const ECHO_BATCHES = 3
/** After this many batches in a row that were begun by the one before, the engine waits for a save. */
const MAX_ROUNDS = 5
/** A process that a test started may still write this long after the batch. */
const AFTERMATH_MS = 300

/** Keeps batches from starting each other for ever when tests write files in ways that no trace shows. */
export class Echoes {
  readonly #project: Project
  readonly #warn: (message: string) => void
  #streaks = new Map<string, number>()
  #rounds = 0
  #quietFrom = 0

  constructor(project: Project, warn: (message: string) => void) {
    this.#project = project
    this.#warn = warn
  }

  /** Whether the batch now running may have been caused by the one before. */
  get isSuspected(): boolean {
    return this.#rounds > 0
  }

  get isLooping(): boolean {
    return this.#rounds >= MAX_ROUNDS
  }

  /** Whether this is a change that only a person or a tool of theirs makes. */
  isSave({ path, kind }: Change): boolean {
    const project = this.#project
    return (
      kind !== 'touched' &&
      !project.isOutput(path) &&
      (project.isTest(path) || project.index.isImported(path))
    )
  }

  /** Call it at the end of a batch, with the changes seen during it. */
  afterBatch(changes: Change[], leftStale: boolean): void {
    const project = this.#project
    const others = changes.filter((change) => !this.isSave(change) && !project.isOutput(change.path))
    this.#streaks = new Map(others.map(({ path }) => [path, (this.#streaks.get(path) ?? 0) + 1]))
    for (const [path, streak] of this.#streaks) {
      if (streak < ECHO_BATCHES || project.index.isImported(path) || project.isTest(path)) continue
      project.ledger.echoes.set(path, true)
      this.#warn(
        `${path} changes whenever tests run, so it counts as their output. Add it to "ignore" if it is.`,
      )
    }
    const isSaved = changes.some((change) => this.isSave(change))
    this.#rounds = isSaved || (changes.length === 0 && !leftStale) ? 0 : this.#rounds + 1
    this.#quietFrom = Date.now() + AFTERMATH_MS
  }

  /** Call it with the changes seen between batches. */
  whileIdle(changes: Change[]): void {
    if (changes.length === 0 || (Date.now() < this.#quietFrom && !changes.some((one) => this.isSave(one))))
      return
    for (const { path } of changes) this.#project.ledger.echoes.delete(path)
    this.#project.recount()
    this.#streaks.clear()
    this.#rounds = 0
  }
}
