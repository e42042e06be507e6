import type { Change } from '../adapter.ts'
import { isSnapshot } from '../paths.ts'
import type { Project } from './project.ts'

/** A file that changes during this many batches in a row is taken to be written by them. */
const ECHO_BATCHES = 3
/** After this many batches in a row that were begun by the one before, the engine waits for a save. */
const MAX_ROUNDS = 5
/** A process that a test started may still write this long after the batch. */
const AFTERMATH_MS = 300
/** How much longer a batch may go on for each further time that the same save overtakes it. */
const PATIENCE_MS = 500
/** A new file or a snapshot may be a running test's own. Its trace gets this long to arrive and say so. */
const TRACE_MS = 2000

/** What a batch came to. */
export interface Ending {
  /** It was stopped before its tests could say what they write. */
  isCut: boolean
  /** It ran a test file whose writes no trace shows. */
  isOpaque: boolean
  /** It left work for another batch. */
  isUnsettled: boolean
}

/** Keeps batches from starting each other for ever when tests write files in ways that no trace shows. */
export class Echoes {
  readonly #project: Project
  readonly #warn: (message: string) => void
  /** For each path, the number of batches in a row during which it changed. */
  #streaks = new Map<string, number>()
  #rounds = 0
  #quietFrom = 0
  /** Something changed in the aftermath of the last batch. */
  #isEchoed = false

  constructor(project: Project, warn: (message: string) => void) {
    this.#project = project
    this.#warn = warn
  }

  get isLooping(): boolean {
    return this.#rounds >= MAX_ROUNDS
  }

  /**
   * How long the running batch may go on after these changes; nothing, if they are no reason to cancel it.
   * A test that writes a source file would cancel its own batch for ever, unless it is once left to finish.
   */
  patienceFor(changes: Change[]): number | undefined {
    const project = this.#project
    const foreign = changes.filter(({ path }) => !project.inlineSnapshots.isFilledIn(path))
    const saves = foreign.filter((change) => project.isSave(change))
    if (saves.length === 0) {
      if (this.#rounds > 0 || !project.isUsed(foreign)) return undefined
      const edits = foreign.filter(({ path, kind }) => kind !== 'added' && !isSnapshot(path))
      return project.isUsed(edits) ? 0 : TRACE_MS
    }
    const streak = saves.reduce((least, { path }) => Math.min(least, this.#streaks.get(path) ?? 0), Infinity)
    return Math.max(0, streak + 1 - MAX_ROUNDS) * PATIENCE_MS
  }

  /** Call it at the end of a batch, while the changes seen during it are in the backlog. */
  afterBatch({ isCut, isOpaque, isUnsettled }: Ending): void {
    const project = this.#project
    const changes = project.backlog.filter(({ path }) => !project.isOutput(path))
    this.#streaks = new Map(changes.map(({ path }) => [path, (this.#streaks.get(path) ?? 0) + 1]))
    for (const [path, streak] of isOpaque ? this.#streaks : []) {
      if (streak < ECHO_BATCHES || project.index.isImported(path) || project.isTest(path)) continue
      project.ledger.echoes.set(path, project.disk.hash(path))
      this.#warn(
        `${path} changes whenever tests run, so it counts as their output. Add it to "ignore" if it is.`,
      )
    }
    const isSaved = changes.some(
      (change) =>
        project.isSave(change) && (isCut || !isOpaque || this.#streaks.get(change.path)! < MAX_ROUNDS),
    )
    this.#rounds = isSaved || !(isUnsettled || this.#isEchoed) ? 0 : this.#rounds + 1
    this.#isEchoed = false
    this.#quietFrom = isOpaque ? Date.now() + AFTERMATH_MS : 0
  }

  /** Call it with the changes seen between batches. */
  whileIdle(changes: Change[]): void {
    if (changes.length === 0) return
    this.#isEchoed = Date.now() < this.#quietFrom && !changes.some((change) => this.#project.isSave(change))
    if (this.#isEchoed) return
    for (const { path } of changes) this.#project.ledger.echoes.delete(path)
    this.#project.recount()
    this.#streaks.clear()
    this.#rounds = 0
  }
}
