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
  readonly #matchers = new Map<string, (file: string) => boolean>()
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
    if (!this.#matchers.has(key)) this.#matchers.set(key, this.#matcherOf(to))
    return this.#matchers.get(key)!(file)
  }

  #matcherOf(to: string[]): (file: string) => boolean {
    const excluded = to.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1))
    const included = to.filter((glob) => !glob.startsWith('!'))
    const [isExcluded, isIncluded] = [picomatch(excluded, { dot: true }), picomatch(included, { dot: true })]
    return (file) => (this.#project.isSource(file) ? isIncluded(file) : !isExcluded(file))
  }
}
