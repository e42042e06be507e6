import fs from 'node:fs'
import path from 'node:path'
import type { Outline } from '../outline/types.ts'
import { STATE_FOLDER } from '../paths.ts'
import { discard } from '../replace-file.ts'
import { ensureStateFolder } from '../state-folder.ts'
import { type Row, appendToJournal, readJournal, writeJournal } from './journal.ts'
import { packRows, unpackRows } from './packing.ts'
import { type Compiled, type Entry, type Group, keyOf } from './types.ts'

/** Raise the number whenever what is stored, or what a trace or an outline means, changes. */
export const HEADER = 'livetest ledger 12'

/** So much history is not worth a rewrite, however small the ledger. */
const SLACK = 100_000

/** A map that knows which of its keys have been written since it was last saved. */
class Table<Value> extends Map<string, Value> {
  readonly unsaved = new Set<string>()

  override set(key: string, value: Value): this {
    this.unsaved.add(key)
    return super.set(key, value)
  }

  override delete(key: string): boolean {
    if (this.has(key)) this.unsaved.add(key)
    return super.delete(key)
  }
}

/** What the engine remembers. Every row carries its own fingerprints, so an old one is stale, never wrong. */
export class Ledger {
  /** By `testKey`. */
  readonly entries = new Table<Entry>()
  /** By `keyOf` the runner and the module's id. */
  readonly modules = new Table<Compiled>()
  /** By hash. */
  readonly outlines = new Table<Outline>()
  /** By the input that stands for it in entries. */
  readonly groups = new Table<Group>()
  /** By path. */
  readonly #hashes = new Table<[stamp: string, hash: string]>()
  /** Files that change whenever tests run, though no trace says who writes them, each with its hash as they left it. */
  readonly echoes = new Table<string>()
  readonly counters = new Table<number>()
  /** By runner, the last states of the disk on which a self-check has run its tests. */
  readonly checked = new Table<string[]>()
  /** By runner, the `reports` of its trace. */
  readonly reports = new Table<string[]>()
  readonly wasDamaged: boolean
  /** By runner, the ids of the modules that may be other code than when the entries were last judged. */
  readonly revised = new Map<string, Set<string>>()

  readonly #root: string
  readonly #file: string
  readonly #tables: Record<string, Table<unknown>> = {
    entries: this.entries,
    modules: this.modules,
    outlines: this.outlines,
    groups: this.groups,
    hashes: this.#hashes,
    echoes: this.echoes,
    counters: this.counters,
    checked: this.checked,
    reports: this.reports,
  }
  /** The length of each of the file's lines. Absent when it has to be written anew. */
  #sizes: number[] | undefined

  constructor(root: string) {
    this.#root = root
    this.#file = path.join(root, STATE_FOLDER, 'ledger')
    const { rows, sizes, isDamaged } = readJournal(this.#file, HEADER)
    for (const [name, key, value] of unpackRows(rows)) {
      if (value === undefined) this.#tables[name]?.delete(key)
      else this.#tables[name]?.set(key, value)
    }
    for (const table of Object.values(this.#tables)) table.unsaved.clear()
    this.#sizes = sizes
    this.wasDamaged = isDamaged
  }

  /** The hash that a file had when it had this stamp. */
  hashOf(file: string, stamp: string): string | undefined {
    const [known, hash] = this.#hashes.get(file) ?? []
    return known === stamp ? hash : undefined
  }

  noteHash(file: string, stamp: string, hash: string): void {
    if (this.#hashes.get(file)?.[0] !== stamp) this.#hashes.set(file, [stamp, hash])
  }

  revise(runner: string, id: string): void {
    this.revised.set(runner, (this.revised.get(runner) ?? new Set<string>()).add(id))
  }

  /** Writes the file anew if much of it is history. That takes a while, so it is no part of `save`. */
  compact(): void {
    const [first = 0, ...later] = this.#sizes ?? []
    if (later.reduce((sum, size) => sum + size, 0) < first / 3 + SLACK) return
    this.#sizes = undefined
    this.save()
  }

  /** Appends what has changed. */
  save(): void {
    const sizes = fs.existsSync(this.#file) ? this.#sizes : undefined
    if (!sizes) this.#sweep()
    const rows = Object.entries(this.#tables).flatMap(([name, table]) =>
      [...(sizes ? table.unsaved : table.keys())].map((key): Row => {
        if (!table.has(key)) return [name, key]
        return [name, key, table.get(key)]
      }),
    )
    try {
      ensureStateFolder(this.#root)
      if (!sizes) this.#sizes = [writeJournal(this.#file, HEADER, packRows(rows))]
      else if (rows.length > 0) sizes.push(appendToJournal(this.#file, packRows(rows)))
    } catch (error) {
      this.#sizes = undefined
      // What could not be saved may be the failure that took the place of a pass.
      discard(this.#file)
      throw error
    }
    for (const table of Object.values(this.#tables)) table.unsaved.clear()
  }

  /** Drops the modules, outlines and groups that no entry depends on, and the hashes of files that are gone. */
  #sweep(): void {
    const modules = new Set<string>()
    const outlines = new Set<string | undefined>()
    const groups = new Set(this.groups.keys())
    for (const entry of this.entries.values()) {
      for (const group of groups) if (group in entry.inputs) groups.delete(group)
      for (const [id, [outline]] of Object.entries(entry.modules)) {
        modules.add(keyOf(entry.runner, id))
        outlines.add(outline)
      }
    }
    for (const [key, { outline }] of this.modules) {
      if (modules.has(key)) outlines.add(outline)
      else this.modules.delete(key)
    }
    for (const group of groups) this.groups.delete(group)
    for (const key of this.outlines.keys()) if (!outlines.has(key)) this.outlines.delete(key)
    for (const file of this.#hashes.keys())
      if (!fs.existsSync(path.resolve(this.#root, file))) this.#hashes.delete(file)
  }
}
