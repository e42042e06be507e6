import { posix } from 'node:path'
import type { Change } from '../../adapter.ts'
import type { Entry } from '../../ledger/types.ts'
import { isAmong, isSnapshot, parentOf } from '../../paths.ts'
import type { Project } from '../project.ts'

// The tests of a self-check write files as they do in a batch, and no file event says who wrote. A change that they
// may have made is held until the check has ended. A wrong guess costs time, never a result: each change gets to a
// batch in the end, and any caller ends the check.

/** What random names have in common, such as `tmp-x7Gq2a` and `tmp-P0aa9k`. */
export const shapeOf = (path: string): string => [parentOf(path), path.length, posix.extname(path)].join('\0')

const isWatched = ({ tree, ignored }: Project, path: string) =>
  tree.covers(path) && ignored.topOf(path) === undefined

/** A test writes its snapshot once. After that, only its user does. */
const isKnownOutput = (project: Project, { path, kind }: Change) =>
  kind === 'touched' || (project.isOutput(path) && !isSnapshot(path))

/** Whether this change, made while no tests run, shows that someone is at work. */
export const isActivity = (project: Project, change: Change): boolean =>
  !isKnownOutput(project, change) && isWatched(project, change.path)

/** Sorts the changes during one self-check into those that can wait for its end, and those that end it. */
export class HeldChanges {
  held: Change[] = []
  saves: Change[] = []

  readonly #project: Project
  readonly #unexplained: ReadonlySet<string>
  readonly #outputShapes: Set<string>
  readonly #testExtensions: Set<string>
  readonly #added = new Set<string>()
  /** Those of them that are named like one which a test wrote last time. */
  readonly #randomlyNamed = new Set<string>()

  /** `unexplained`: the paths that have changed before while tests ran, though no trace says that they write them. */
  constructor(project: Project, unexplained: ReadonlySet<string>) {
    this.#project = project
    this.#unexplained = unexplained
    const written = [...project.ledger.entries.values()].flatMap((entry) => entry.written)
    this.#outputShapes = new Set(written.map(shapeOf))
    this.#testExtensions = new Set([...project.tests.values()].map(({ file }) => posix.extname(file)))
  }

  /** Takes those of these changes that can wait out of the backlog, and returns the others. */
  add(changes: Change[]): Change[] {
    for (const { path, kind } of changes) {
      if (kind !== 'added') continue
      this.#added.add(path)
      if (this.#outputShapes.has(shapeOf(path))) this.#randomlyNamed.add(path)
    }

    const unknown = changes.filter((change) => !this.#isByTests(change))
    // A build changes thousands of files at once, so they are judged together.
    const saves = unknown.some((change) => this.#isSave(change)) || this.#isUsed(unknown) ? unknown : []
    const held = new Set(changes)
    for (const save of saves) held.delete(save)
    this.#project.backlog = this.#project.backlog.filter((change) => !held.has(change))
    this.held = [...this.held, ...held]
    this.saves = [...this.saves, ...saves]
    return saves
  }

  #isByTests(change: Change): boolean {
    const isRandom = isAmong(this.#randomlyNamed, change.path) && !this.#project.isSave(change)
    return isKnownOutput(this.#project, change) || (isRandom && !isSnapshot(change.path))
  }

  #isSave(change: Change): boolean {
    const project = this.#project
    const { path } = change
    if (project.isSave(change) || isSnapshot(path)) return true
    if (!isWatched(project, path)) return false
    const mayBeTest = project.isSource(path) || this.#testExtensions.has(posix.extname(path))
    // A file that no result depends on may be the very input that was missed, or a database that a test writes.
    return mayBeTest || !(this.#added.has(path) || this.#unexplained.has(path))
  }

  /** Whether these can make a test file stale. */
  #isUsed(changes: Change[]): boolean {
    const { ledger, opacity } = this.#project
    const coversAny = ({ opaque }: Entry) =>
      opaque && changes.some(({ path }) => opacity.covers(path, opaque))
    return (
      changes.length > 0 && (this.#project.isUsed(changes) || [...ledger.entries.values()].some(coversAny))
    )
  }
}
