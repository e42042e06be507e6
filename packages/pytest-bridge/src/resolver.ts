import path from 'node:path'
import type { Imports } from '@livetest/shared/adapter.ts'
import { ancestorsOf, childOf, parentOf } from '@livetest/shared/paths.ts'
import type { Specifier } from './messages.ts'

/**
 * Leads imports to files. Import roots come from many places, some only at run time, so any folder that is no
 * package is taken for one: those above the importer first, then the interpreter's own answer, then the rest.
 */
export class Resolver {
  readonly #files: ReadonlySet<string>
  /** By name, the modules (without extension) and folders that could be imported at the top level. */
  readonly #tops = new Map<string, Set<string>>()

  constructor(files: ReadonlySet<string>) {
    this.#files = files
    for (const file of files) {
      for (const place of [file.slice(0, -'.py'.length), ...ancestorsOf(file).slice(0, -1)]) {
        if (parentOf(place) !== '.' && files.has(childOf(parentOf(place), '__init__.py'))) continue
        const name = path.posix.basename(place)
        this.#tops.set(name, (this.#tops.get(name) ?? new Set<string>()).add(place))
      }
    }
  }

  /** `located`: by top-level name, where the interpreter finds it. */
  resolve(file: string, specifiers: Specifier[], located: ReadonlyMap<string, string[]>): Imports {
    const above = ancestorsOf(file)
    // Python loads the packages above a module first, and pytest the conftest files above a test.
    const implied = /(^|\/)(test_[^/]*|[^/]*_test)\.py$/.test(file) ? ['__init__', 'conftest'] : ['__init__']
    const resolved = above.flatMap((folder) => implied.map((name) => childOf(folder, `${name}.py`)))
    const unresolved: string[] = []
    for (const [specifier, names] of specifiers) {
      const dots = /^\.*/.exec(specifier)![0].length
      const parts = specifier.slice(dots).split('.').filter(Boolean)
      const starts = dots > 0 ? above.slice(dots - 1, dots) : this.#startsOf(parts.shift()!, above, located)
      const chains = starts.map((start) => {
        const folders = parts.map((_, at) => path.posix.join(start, ...parts.slice(0, at + 1)))
        const last = folders.at(-1) ?? start
        const ends = [last, ...names.map((name) => childOf(last, name))].flatMap((one) => this.#fileAt(one))
        return ends.length > 0 ? [...[start, ...folders].flatMap((one) => this.#fileAt(one)), ...ends] : []
      })
      const found = chains.find((chain) => chain.length > 0)
      resolved.push(...(found ?? []))
      if (!found && (dots > 0 || starts.some((one) => this.#fileAt(one).length > 0)))
        unresolved.push(specifier)
    }
    return {
      resolved: [...new Set(resolved)].filter((one) => one !== file && this.#files.has(one)),
      unresolved,
    }
  }

  #startsOf(name: string, above: string[], located: ReadonlyMap<string, string[]>): string[] {
    const places = this.#tops.get(name) ?? new Set()
    const near = above.flatMap((folder) => [childOf(folder, name), childOf(folder, `src/${name}`)])
    return [...near.filter((one) => places.has(one)), ...(located.get(name) ?? []), ...places]
  }

  #fileAt(place: string): string[] {
    return [childOf(place, '__init__.py'), `${place}.py`].filter((one) => this.#files.has(one)).slice(0, 1)
  }
}
