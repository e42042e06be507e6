import type { Input } from '../adapter.ts'
import type { Reason } from '../plan/types.ts'
import { type Doubts, type Present, causesOf } from './causes.ts'
import type { Tangle } from './code-causes.ts'
import { sharedKeys } from './shared-keys.ts'

interface Tests extends Present {
  /** By `testKey`. */
  tests: ReadonlyMap<string, { setup: string; isFinalCheck?: boolean }>
}

const NONE: ReadonlySet<string> = new Set()

/** Keeps track of which test files are stale, and why. All keys are `testKey`s. */
export class Judge {
  readonly causes = new Map<string, Reason[]>()
  readonly #project: Tests
  /** The fresh test files. Few have a tangle. */
  readonly #fresh = new Map<string, Tangle | undefined>()

  constructor(project: Tests) {
    this.#project = project
  }

  /** Looks at all that a test file rests on. */
  one(key: string): void {
    this.#judge(key)
  }

  /** Looks at all that every test file rests on. */
  all(): void {
    this.#fresh.clear()
    this.after(new Set())
  }

  /**
   * Judges every test file, given that no input has moved but these, and no module but the ledger's `revised`.
   * A barrel gives each test file hundreds of both, so of a fresh one it looks at no other.
   */
  after(moved: ReadonlySet<Input>): void {
    const { ledger, tests } = this.#project
    for (const [key, { setup }] of tests) {
      const entry = ledger.entries.get(key)
      if (!this.#fresh.has(key) || entry?.setup !== setup || entry.opaque) {
        this.#judge(key)
        continue
      }
      const revised = ledger.revised.get(entry.runner) ?? NONE
      const doubts = { modules: sharedKeys(revised, entry.modules), inputs: sharedKeys(moved, entry.inputs) }
      const tangle = this.#fresh.get(key)
      if (tangle && [...revised].some((id) => tangle.ids.has(id) || tangle.consulted.has(id)))
        this.#judge(key, { ...doubts, modules: [...new Set([...doubts.modules, ...tangle.ids])] })
      else if (doubts.modules.length + doubts.inputs.length > 0) this.#judge(key, doubts, tangle)
    }
    ledger.revised.clear()
  }

  /** The test file is gone. */
  forget(key: string): void {
    this.causes.delete(key)
    this.#fresh.delete(key)
  }

  /** `kept` is its tangle, when no doubt touches that. */
  #judge(key: string, doubts?: Doubts, kept?: Tangle): void {
    this.forget(key)
    const test = this.#project.tests.get(key)
    const entry = this.#project.ledger.entries.get(key)
    if (!test) return
    if (!entry)
      return void this.causes.set(key, [{ kind: 'new', ...(test.isFinalCheck && { isFinalCheck: true }) }])
    const { causes, tangle } = causesOf(entry, this.#project, doubts)
    if (entry.setup !== test.setup) causes.push({ kind: 'setup' })
    if (entry.outdatedBy) causes.push(entry.outdatedBy)
    if (causes.length > 0) this.causes.set(key, causes)
    else {
      for (const part of ['ids', 'consulted'] as const) kept?.[part].forEach((id) => tangle[part].add(id))
      this.#fresh.set(key, tangle.ids.size > 0 ? tangle : undefined)
    }
  }
}
