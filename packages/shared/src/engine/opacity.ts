import picomatch from 'picomatch'
import type { Disk } from '../disk/disk.ts'
import type { IgnoredFiles } from '../disk/ignored.ts'
import type { Opaque } from '../ledger/types.ts'
import type { Reading } from '../ledger/inputs.ts'
import type { Stores } from '../ledger/modules.ts'

interface Kinds extends Pick<Stores, 'tree' | 'inputs'> {
  disk: Disk
  ignored: IgnoredFiles
  isSource(file: string): boolean
  isTest(file: string): boolean
  isOutput(file: string): boolean
}

/** What an opaque test file may rest on. `to` is its trace's `opaqueTo`. */
export class Opacity {
  readonly #project: Kinds
  readonly #matchers = new Map<string, picomatch.Matcher>()
  readonly #readings = new Map<string | undefined, Reading>()

  constructor(project: Kinds) {
    this.#project = project
    project.disk.listen({ changed: () => this.forget() })
  }

  forget(): void {
    this.#readings.clear()
  }

  covers(file: string, { to, ignored }: Pick<Opaque, 'to' | 'ignored'> = {}): boolean {
    if (ignored && this.#project.ignored.topOf(file) !== undefined) return true
    return this.#project.tree.covers(file) && this.#counts(file, to)
  }

  hasChanged({ to, fingerprint, ignored }: Omit<Opaque, 'why'>): boolean {
    if (fingerprint !== this.read(to).fingerprint) return true
    return ignored !== undefined && ignored.fingerprint !== this.#project.ignored.fingerprint()
  }

  read(to?: string[]): Reading {
    const { tree, inputs } = this.#project
    const key = to?.join('\0')
    const files = () => [...tree.files].filter((file) => this.#counts(file, to)).toSorted()
    if (!this.#readings.has(key)) this.#readings.set(key, inputs.together(files()))
    return this.#readings.get(key)!
  }

  #counts(file: string, to: string[] | undefined): boolean {
    const project = this.#project
    if (project.isOutput(file)) return false
    if (!to) return !project.isTest(file)
    const key = to.join('\0')
    if (!this.#matchers.has(key)) this.#matchers.set(key, picomatch(to, { dot: true }))
    return !project.isSource(file) || this.#matchers.get(key)!(file)
  }
}
