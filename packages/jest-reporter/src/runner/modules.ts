import { isBuiltin } from 'node:module'
import vm from 'node:vm'
import type { AdapterContext, Module } from '@livetest/shared/adapter.ts'
import { hash } from '@livetest/shared/hash.ts'
import type { Link } from '@livetest/shared/outline/javascript/top-level.ts'
import { isInstalled, toProjectPath } from '@livetest/shared/paths.ts'
import { SUPPORTS, type Support } from '../private/packages.ts'
import { readSource } from '../sources.ts'
import { type Wanted, keyOf } from '../worker/messages.ts'
import { type Resolving, namesOf, resolveIn } from './imports.ts'
import type { Transforms } from './transforms.ts'
import { TypeInputs } from './type-inputs.ts'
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
export interface Place extends Resolving {
  name: string
  transforms: Transforms
  tests: ReadonlySet<string>
}

/** Whether any files have come or gone, and whether any of them is one that a program can hold. */
interface Moves {
  isMoved?: boolean
  isSourceMoved?: boolean
}

const WRAPPER = ['module', 'exports', 'require', '__dirname', '__filename']

/** One project's modules, transformed once for all workers. Make one call at a time. */
export class Modules {
  readonly typeInputs: TypeInputs
  readonly #adapter: AdapterContext
  readonly #place: Place
  readonly #kept = new Map<string, Kept>()
  #movedAt = 0

  constructor(adapter: AdapterContext, place: Place) {
    this.#adapter = adapter
    this.#place = place
    this.typeInputs = new TypeInputs(adapter, place)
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
      if (outdated.has(file) || (files.has(file) && readSource(file) !== kept.source)) this.#kept.delete(key)
      else if (files.has(file)) kept.checkedAt = startedAt
      if (isMoved) kept.resolved = undefined
    }
    if (isMoved) this.#movedAt = startedAt
    this.typeInputs.invalidate(files, isMoved === true, startedAt)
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
    if (isTyped) this.typeInputs.forget()
    return kept
  }

  /** Nothing, if it is gone, or does not transform, or would not load. */
  async compile(wanted: Wanted): Promise<Kept | undefined> {
    const readAt = Date.now()
    const source = readSource(wanted.file)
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
      inputs: [...missing.flat(), ...(isTyped ? this.typeInputs.list() : [])],
      compiledAt: Math.max(kept.checkedAt, this.#movedAt, isTyped ? this.typeInputs.refreshedAt : 0),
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
    if (!kept.resolved) this.#relink(kept)
    return (kept.resolved ??= new Map(
      kept.specifiers
        .filter((name) => !resolver.isCoreModule(name))
        .map((name) => [name, resolveIn(this.#place, kept.wanted.file, name)]),
    ))
  }

  #idOf({ file, form }: Wanted): string {
    return JSON.stringify([this.#place.name, form, this.#relative(file)])
  }

  /** Links a module's imports to the ids of their modules, and notes each answer. */
  #linker({ file, form }: Wanted, links: Kept['links']): Link {
    const { resolver } = this.#place.context
    const find = (specifier: string) => {
      // Jest 29 takes any name that begins with `node:` for a core module.
      if (resolver.isCoreModule(specifier)) return isBuiltin(specifier) ? '' : undefined
      const target = resolveIn(this.#place, file, specifier)
      return target && !isInstalled(target) ? this.#idOf({ file: target, form }) : undefined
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

  #relative(file: string): string {
    return toProjectPath(this.#adapter.root, file)
  }
}
