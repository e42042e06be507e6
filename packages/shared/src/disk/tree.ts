import path from 'node:path'
import type { Change } from '../adapter.ts'
import type { Config } from '../config/types.ts'
import { ancestorsOf, childOf, importNameOf, isAmong, parentOf } from '../paths.ts'
import { type Scope, TOOL_FOLDERS, createScope } from './scope.ts'
import type { Stat } from './stat.ts'

/** What a tree needs of the disk. */
export interface View {
  names(folder: string): string[]
  state(file: string): Pick<Stat, 'kind'> & Partial<Pick<Stat, 'link' | 'identity'>>
}

/** The watched files: those under the root that neither the config nor git leaves out. */
export class Tree {
  readonly files = new Set<string>()
  /** The files and folders that only git's rules leave out, without what is under those folders. */
  readonly ignored = new Set<string>()
  /** When a file last came or went, by its import name, and under the empty name for any file. */
  #namedSince = new Map<string, number>()
  readonly #byName = new Map<string, Set<string>>()
  readonly #folders = new Set<string>()
  /** Every path in a watched folder that has been a symbolic link. */
  readonly #links = new Set<string>()
  readonly #disk: View
  readonly #config: Config
  #scope: Scope
  #reports = new Set<string>()

  constructor(disk: View, config: Config) {
    this.#disk = disk
    this.#config = config
    this.#scope = createScope(config)
    this.#enter('.', new Set())
    this.#namedSince.clear()
  }

  get scope(): Scope {
    return this.#scope
  }

  /** The files that answer to an import name. Every file answers to the empty one. */
  named(name: string): { files: string[]; since: number } {
    const files = name === '' ? this.files : (this.#byName.get(name) ?? [])
    return { files: [...files].toSorted(), since: this.#namedSince.get(name) ?? 0 }
  }

  /** The symbolic links that lead to a file or to a folder above it. A resolver names only where it has ended. */
  linksTo(file: string): string[] {
    if (this.#links.size === 0) return []
    const identityOf = (one: string) => this.#disk.state(one).identity
    const targets = new Set([file, ...ancestorsOf(file)].map(identityOf))
    return [...this.#links].filter((link) => targets.has(identityOf(link)))
  }

  /** Whether a path is watched, or would be if it were a file. */
  covers(file: string): boolean {
    if (this.#reports.has(file)) return false
    return this.#folders.has(parentOf(file)) && (this.files.has(file) || this.#scope.hasFile(file))
  }

  /** Whether only git's rules would leave out a path in a watched folder, be it a file or a folder. */
  isIgnored(file: string): boolean {
    const { hasFolder, withIgnored } = this.#scope
    if (this.#reports.has(file)) return false
    return this.#folders.has(parentOf(file)) && !hasFolder(file) && withIgnored.hasFolder(file)
  }

  /** Follows these changes, and returns them with those that they bring: the files of a new folder. */
  follow(changes: Change[]): Change[] {
    const came = new Set<string>()
    const went = new Set<string>()
    if (changes.some((change) => path.posix.basename(change.path) === '.gitignore')) {
      const before = new Set(this.files)
      this.#scope = createScope(this.#config)
      const now = this.#enterAnew()
      for (const file of now) if (!before.has(file)) came.add(file)
      for (const file of before) if (!now.has(file)) went.add(file)
    }
    for (const { path: file, kind } of changes) {
      if (kind !== 'added' && kind !== 'removed') continue
      if (this.#disk.state(file).kind !== 'file') went.add(file)
      this.ignored.delete(file)
      if (this.#folders.has(parentOf(file))) this.#visit(file, came)
    }
    for (const file of went) this.#drop(file)
    const told = new Set(changes.map((change) => change.path))
    const untold = (files: Set<string>, kind: Change['kind']) =>
      [...files].filter((file) => !told.has(file)).map((file) => ({ path: file, kind }))
    return [...changes, ...untold(came, 'added'), ...untold(went, 'removed')]
  }

  /** Every path under a folder, watched or not, without entering tools' folders or following links. */
  walk(folder: string): string[] {
    return this.#disk.names(folder).flatMap((name) => {
      const file = childOf(folder, name)
      return !TOOL_FOLDERS.has(name) && this.#isRealFolder(file) ? [file, ...this.walk(file)] : [file]
    })
  }

  /** Stops watching these folders of reports, in place of any earlier ones. No file counts as added or deleted. */
  leaveOut(folders: string[]): void {
    if (folders.length + this.#reports.size === 0) return
    this.#reports = new Set(folders)
    const namedSince = new Map(this.#namedSince)
    const now = this.#enterAnew()
    for (const file of this.files) if (!now.has(file)) this.#drop(file)
    this.#namedSince = namedSince
  }

  /** Whether this path is, or lies in, a folder that is left out. */
  isReport(file: string): boolean {
    return isAmong(this.#reports, file)
  }

  #enterAnew(): Set<string> {
    this.#folders.clear()
    this.ignored.clear()
    const found = new Set<string>()
    this.#enter('.', found)
    return found
  }

  #isRealFolder(file: string): boolean {
    const { kind, link } = this.#disk.state(file)
    return kind === 'folder' && !link
  }

  #enter(folder: string, found: Set<string>): void {
    this.#folders.add(folder)
    for (const name of this.#disk.names(folder)) this.#visit(childOf(folder, name), found)
  }

  #visit(file: string, found: Set<string>): void {
    const { hasFile, hasFolder, withIgnored } = this.#scope
    const { kind, link } = this.#disk.state(file)
    if (link) this.#links.add(file)
    if (kind === 'file') {
      if (hasFile(file)) found.add(file)
      else if (withIgnored.hasFile(file)) this.ignored.add(file)
      if (found.has(file) && !this.files.has(file)) this.#add(file)
    } else if (!this.#isRealFolder(file) || this.#reports.has(file)) return
    else if (hasFolder(file)) this.#enter(file, found)
    else if (withIgnored.hasFolder(file)) this.ignored.add(file)
  }

  #add(file: string): void {
    this.files.add(file)
    const name = this.#rename(file)
    this.#byName.set(name, (this.#byName.get(name) ?? new Set<string>()).add(file))
  }

  #drop(file: string): void {
    if (this.files.delete(file)) this.#byName.get(this.#rename(file))?.delete(file)
  }

  #rename(file: string): string {
    const name = importNameOf(file)
    this.#namedSince.set(name, Date.now()).set('', Date.now())
    return name
  }
}
