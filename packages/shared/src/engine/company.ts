import type { Sharing } from '../adapter.ts'
import { companyOf, readersAmong, sharingOf } from '../ledger/sharing.ts'
import { type Entry, keyOf, testKey } from '../ledger/types.ts'
import type { PlannedTest, Reason } from '../plan/types.ts'
import type { Project } from './project.ts'

/** Applies the rules of shared state to the results of files that run together. Whatever it finds is in the ledger at once. */
export class Company {
  readonly #project: Project
  readonly #tests: PlannedTest[]
  readonly #files: Set<string>
  readonly #repeats: ReadonlySet<string>
  readonly #entered = new Map<string, Entry>()
  /** By file, those outside that have to run. */
  readonly #missing = new Map<string, PlannedTest>()
  /** The files that ran without others that bear on their result. */
  readonly #lonely = new Set<string>()

  /** `repeats`: those of the files that have just run in other company. */
  constructor(project: Project, runner: string, tests: PlannedTest[], repeats: ReadonlySet<string>) {
    this.#project = project
    this.#tests = tests
    this.#files = new Set(tests.map(({ file }) => file))
    this.#repeats = repeats
    // If the run is cut short, their passes in other company must not be left standing.
    for (const { file, reason } of tests)
      if (reason.kind === 'shared' && !reason.as) markOutdated(project, keyOf(runner, file), reason)
  }

  /** Puts a new entry into the ledger. */
  enter(made: Entry, sharing: Sharing | undefined): void {
    const { ledger, tests } = this.#project
    const { runner, file: path } = made
    const before = ledger.entries.get(testKey(made))
    // A file that is gone, or that the user's filter leaves out, can never join it again.
    const canJoin = (file: string) =>
      tests.has(keyOf(runner, file)) && !tests.get(keyOf(runner, file))!.filtered
    const isAlongside = (file: string) => this.#files.has(file) || !canJoin(file)
    // A file that ran without a writer had other inputs.
    const isRepeat = this.#repeats.has(path) && !before?.outdatedBy
    const entry = { ...made, sharing: sharingOf(before, made, sharing, isAlongside, isRepeat) }
    ledger.entries.set(testKey(entry), entry)
    if (!sharing) return

    const others = entriesOf(this.#project, runner).filter(({ file }) => !this.#files.has(file))
    const readers = readersAmong(others, [...this.#entered.values()], before?.sharing, entry.sharing)
    const broken = others.filter(
      ({ file, result }) => result.status === 'passed' && sharing.unloadable.includes(file),
    )
    for (const { file } of [...readers, ...broken]) {
      const reason: Reason = { kind: 'shared', path, as: 'reader' }
      markOutdated(this.#project, keyOf(runner, file), reason)
      if (canJoin(file) && !this.#missing.has(file)) this.#missing.set(file, { runner, file, reason })
    }
    this.#entered.set(path, entry)

    const absent =
      others.length === 0
        ? undefined
        : companyOf(this.#project, [entry]).find(({ file }) => !this.#files.has(file))
    if (!absent) return
    this.#lonely.add(path)
    ledger.entries.set(testKey(entry), { ...entry, outdatedBy: { kind: 'shared', path: absent.file } })
  }

  /** Whether a file's result is the one that it would have among all. */
  isTrue(file: string): boolean {
    return !this.#lonely.has(file)
  }

  /** The files with which these have to run again. */
  missing(): PlannedTest[] {
    const readers = [...this.#missing.values()]
    if (readers.length + this.#lonely.size === 0) return []
    return [...readers, ...companyOf(this.#project, [...this.#tests, ...readers])]
  }
}

const entriesOf = ({ ledger }: Project, runner: string) =>
  [...ledger.entries.values()].filter((entry) => entry.runner === runner)

function markOutdated({ ledger, judge }: Project, key: string, outdatedBy: Reason): void {
  const entry = ledger.entries.get(key)
  if (!entry || entry.outdatedBy) return
  ledger.entries.set(key, { ...entry, outdatedBy })
  judge.one(key)
}

/** Call it for the entry of a test file that is gone, with all that it used to leave behind. */
export function forgetLeftovers(project: Project, { runner, file, sharing }: Entry): void {
  for (const reader of sharing ? readersAmong(entriesOf(project, runner), [], sharing) : [])
    markOutdated(project, testKey(reader), { kind: 'shared', path: file, as: 'reader' })
}
