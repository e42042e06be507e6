import { isBuiltin } from 'node:module'
import path from 'node:path'
import vm from 'node:vm'
import type { TestContext } from '@jest/test-result'
import type { AdapterContext, Input, Module } from '@livetest/shared/adapter.ts'
import { watchedFiles } from '@livetest/shared/disk/watched-files.ts'
import { hash } from '@livetest/shared/hash.ts'
import { importNameOf, isInstalled, toProjectPath } from '@livetest/shared/paths.ts'
import { SUPPORTS, type Support } from '../private/packages.ts'
import { type Wanted, keyOf } from '../worker/messages.ts'
import { readText } from './disk.ts'
import type { Transforms } from './transforms.ts'
import { type Role, type Unit, outlineOf, unitOf } from './unit.ts'

export interface Kept extends Unit {
  wanted: Wanted
  source: string
  role: Role
  /** By specifier, where its imports led when it was outlined. */
  links: Map<string, string | undefined>
  isTyped: boolean
  loads?: true
  /** A time at which its source was as it is here. */
  checkedAt: number
  /** By specifier, where its imports led when files last came or went. */
  resolved?: Map<string, string | undefined>
}

/** What one project's modules need to know of it. */
export interface Place {
  name: string
  transforms: Transforms
  context: TestContext
  tests: ReadonlySet<string>
}

/** Whether any files have come or gone, and whether any of them is one that a program can hold. */
interface Moves {
  isMoved?: boolean
  isSourceMoved?: boolean
}

/** Test files are left out, so that a save to one costs nothing for the other modules. */
const SOURCES = '**/!(*.test|*.spec).{ts,tsx,mts,cts}'
const isSource = (name: string) => /^(?!\.|.*\.(test|spec)\b).*\.([cm]?ts|tsx)$/.test(name)
const WRAPPER = ['module', 'exports', 'require', '__dirname', '__filename']

/** One project's modules, transformed once for all workers. Make one call at a time. */
export class Modules {
  readonly #adapter: AdapterContext
  readonly #place: Place
  readonly #kept = new Map<string, Kept>()
  #watched: Set<string> | undefined
  #typeInputs: Input[] | undefined
  #movedAt = 0
  #refreshedAt = 0

  constructor(adapter: AdapterContext, place: Place) {
    this.#adapter = adapter
    this.#place = place
  }

  get(key: string): Kept | undefined {
    return this.#kept.get(key)
  }

  /** `startedAt` is a time before any of these files is read again. */
  async invalidate(
    files: ReadonlySet<string>,
    { isMoved, isSourceMoved }: Moves,
    startedAt: number,
  ): Promise<void> {
    const outdated = await this.#place.transforms.refresh(files, isSourceMoved === true)
    for (const [key, kept] of this.#kept) {
      const { file } = kept.wanted
      if (outdated.has(file) || (files.has(file) && readText(file) !== kept.source)) this.#kept.delete(key)
      else if (files.has(file)) kept.checkedAt = startedAt
      if (isMoved) kept.resolved = undefined
    }
    this.#typeInputs = undefined
    if (isMoved) [this.#watched, this.#movedAt] = [undefined, startedAt]
    const shared = new Set(this.#sharedTypes())
    const isOwnTest = (file: string) =>
      this.#place.tests.has(file) && /\.(test|spec)\.\w+$/.test(file) && !shared.has(file)
    if (![...files].every(isOwnTest)) this.#refreshedAt = startedAt
  }

  /** Throws what the transform throws. `readAt` is a time before the source was read. */
  async load(wanted: Wanted, source: string, readAt: number): Promise<Kept> {
    const known = this.#kept.get(keyOf(wanted))
    if (known?.source === source) return known
    const { file, form } = wanted
    const { transforms, tests } = this.#place
    // A test may have written it since the batch began.
    if (known) await this.invalidate(new Set([file]), {}, readAt)
    const support = Object.fromEntries(SUPPORTS.map((name, at) => [name, form[at] === '1'])) as Support
    const transformed = await transforms.transform(file, source, support, form.endsWith('a'))
    const isWhole = file.endsWith('.json') || form.endsWith('s')
    const role: Role = isInstalled(file) ? 'package' : isWhole ? 'whole' : tests.has(file) ? 'test' : 'source'
    const links = new Map<string, string | undefined>()
    const isTyped = (await transforms.programOf(file)) !== undefined
    const kept = {
      ...unitOf(transformed, this.#adapter.root, role, this.#linker(wanted, links)),
      role,
      links,
      wanted,
      source,
      isTyped,
      checkedAt: readAt,
    }
    this.#kept.set(keyOf(wanted), kept)
    if (isTyped) this.#typeInputs = undefined
    return kept
  }

  /** Nothing, if it is gone, or does not transform, or would not load. */
  async compile(wanted: Wanted): Promise<Kept | undefined> {
    const readAt = Date.now()
    const source = readText(wanted.file)
    if (source === undefined) return undefined
    try {
      const kept = await this.load(wanted, source, readAt)
      kept.checkedAt = readAt
      // Its outline is that of a module, and a script may hold less, such as no `import.meta`.
      if (!kept.loads && wanted.form[0] === '0') vm.compileFunction(kept.code, WRAPPER)
      kept.loads = true
      return kept
    } catch {
      this.#kept.delete(keyOf(wanted))
      return undefined
    }
  }

  describe(kept: Kept): Module {
    const resolved = this.#resolve(kept)
    const { wanted, outline, isTyped } = kept
    const targets = [...resolved].map(([name, found]) => ({
      name,
      file: found && this.#relative(found),
    }))
    const imports = targets.flatMap(({ file }) => (file && !isInstalled(file) ? [file] : []))
    const missing = targets
      .filter(({ file }) => file === undefined)
      .map(({ name }) => namesOf(wanted.file, name))
    // Jest resolves as a test runs, so where an import leads is not in the code. Without links, it counts as if it were.
    const withImports = (part: string) => hash(part + imports.join())
    return {
      id: this.#idOf(wanted),
      file: this.#relative(wanted.file),
      outline:
        outline.top && kept.role !== 'package'
          ? outline
          : { ...outline, hash: withImports(outline.hash), rest: withImports(outline.rest) },
      imports,
      inputs: [...missing.flat(), ...(isTyped ? this.typeInputs() : [])],
      compiledAt: Math.max(kept.checkedAt, this.#movedAt, isTyped ? this.#refreshedAt : 0),
    }
  }

  /** The specifiers for which the outline changes when they lead elsewhere, whichever functions have run. */
  pinnedIn(kept: Kept): Set<string> {
    const found = [...this.#resolve(kept)].flatMap(([name, file]) => (file ? name : []))
    const { top } = kept.outline
    const imported = new Set<string | undefined>(top?.imports.map(([id]) => id))
    return new Set(found.filter((name) => !top || imported.has(kept.links.get(name))))
  }

  #resolve(kept: Kept): Map<string, string | undefined> {
    const { resolver } = this.#place.context
    const find = (name: string) => {
      try {
        return resolver.resolveModule(kept.wanted.file, name)
      } catch {
        return undefined
      }
    }
    if (!kept.resolved) this.#relink(kept)
    return (kept.resolved ??= new Map(
      kept.specifiers.filter((name) => !resolver.isCoreModule(name)).map((name) => [name, find(name)]),
    ))
  }

  /**
   * What a transform that checks types may rest on. One glob stands for most files, since a list for each module
   * would grow with the square of the project. Which modules really need a new check is worked out here.
   */
  typeInputs(): Input[] {
    if (this.#place.transforms.programs.length === 0) return []
    const watched = (this.#watched ??= new Set(
      watchedFiles(this.#adapter.config).map((file) => path.resolve(this.#adapter.root, file)),
    ))
    return (this.#typeInputs ??= [
      `glob:${SOURCES}`,
      ...this.#sharedTypes()
        .filter((file) => !isSource(path.basename(file)) || !watched.has(file))
        .map((file): Input => `file:${this.#relative(file)}`),
    ])
  }

  #idOf({ file, form }: Wanted): string {
    return JSON.stringify([this.#place.name, form, this.#relative(file)])
  }

  /** Links a module's imports to the ids of their modules, and notes each answer. */
  #linker({ file, form }: Wanted, links: Kept['links']): (specifier: string) => string | undefined {
    const { resolver } = this.#place.context
    const find = (specifier: string) => {
      try {
        // Jest 29 takes any name that begins with `node:` for a core module.
        if (resolver.isCoreModule(specifier)) return isBuiltin(specifier) ? '' : undefined
        const target = resolver.resolveModule(file, specifier)
        return isInstalled(target) ? undefined : this.#idOf({ file: target, form })
      } catch {
        return undefined
      }
    }
    return (specifier) =>
      (links.has(specifier) ? links : links.set(specifier, find(specifier))).get(specifier)
  }

  /** Outlines it again if, since files came or went, an import leads elsewhere. */
  #relink(kept: Kept): void {
    const links: Kept['links'] = new Map()
    const link = this.#linker(kept.wanted, links)
    if ([...kept.links].every(([specifier, id]) => link(specifier) === id)) return
    Object.assign(kept, { links, outline: outlineOf(kept.code, this.#adapter.root, kept.role, link).outline })
  }

  #sharedTypes(): string[] {
    return this.#place.transforms.programs.flatMap((program) => program.sharedFiles(this.#place.tests))
  }

  #relative(file: string): string {
    return toProjectPath(this.#adapter.root, file)
  }
}

/** The inputs that change when a file that could answer to this import comes or goes. */
export function namesOf(from: string, specifier: string): Input[] {
  const target = (
    specifier.startsWith('.') ? path.resolve(from, '..', specifier) : specifier.replace(/^node:/, '')
  ).replaceAll('\\', '/')
  return [...new Set([importNameOf(target), importNameOf(`${target}.js`)])].map(
    (name): Input => `name:${name}`,
  )
}
