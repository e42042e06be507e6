import path from 'node:path'
import type { Change } from '../adapter.ts'
import { STATE_FOLDER, childOf, folderOf, isInstalled, parentOf } from '../paths.ts'
import { type Kind, MISSING, type Stat, hashOf, namesIn, natureOf, statOf, withoutCtime } from './stat.ts'

export interface State extends Stat {
  /** Its content has been the same since this time, and its kind since `kindSince`. */
  since: number
  kindSince: number
  /** A file's hash or a folder's names, once someone has asked for it. */
  hash?: string
  names?: string[]
  /** When that was read. Before `firmAt`, it has to be read again at the next look. */
  readAt?: number
}

/** Hashes by stamp, kept between runs so that a restart reads no file that has not been written. */
export interface HashCache {
  get(file: string, stamp: string): string | undefined
  set(file: string, stamp: string, hash: string): void
}

export interface DiskListener {
  /** A path was looked at for the first time. */
  known?(file: string): void
  /**
   * A folder, or a file that may have another name, is about to be read for the first time, or for the first time
   * since it was replaced.
   */
  reading?(file: string, kind: Kind): void
  /** A folder appeared, went, or was replaced by another. */
  replaced?(folder: string): void
  changed?(): void
}

const JUST_MS = 50

/**
 * The engine's picture of the paths that it has asked about. The picture moves only in `look`, and every
 * difference found there becomes a change, whoever looked and why.
 */
export class Disk {
  readonly root: string
  readonly #cache: HashCache
  readonly #states = new Map<string, State>()
  readonly #children = new Map<string, Set<string>>()
  readonly #listeners: DiskListener[] = []
  /** For each path that has moved since the last `take`, its state before that. */
  readonly #moved = new Map<string, Pick<State, 'kind' | 'link' | 'hash'>>()

  #seenAt = -Infinity

  constructor(root: string, cache: HashCache) {
    this.root = root
    this.#cache = cache
  }

  listen(listener: DiskListener): void {
    this.#listeners.push(listener)
  }

  absolute(file: string): string {
    return path.resolve(this.root, file)
  }

  /** How many paths it knows. */
  get size(): number {
    return this.#states.size
  }

  knows(file: string): boolean {
    return this.#states.has(file)
  }

  known(): string[] {
    return [...this.#states.keys()]
  }

  childrenOf(folder: string): string[] {
    return [...(this.#children.get(folder) ?? [])]
  }

  isListed(folder: string): boolean {
    return this.#states.get(folder)?.names !== undefined
  }

  state(file: string): State {
    const known = this.#states.get(file)
    if (known) return known
    const parent = folderOf(file)
    if (parent !== undefined) {
      this.state(parent)
      this.#children.set(parent, (this.#children.get(parent) ?? new Set<string>()).add(file))
    }
    for (const listener of this.#listeners) listener.known?.(file)
    const stat = statOf(this.absolute(file))
    // The root's last change may have been the arrival of our own folder, which is in no listing.
    const isOurChange = file === '.' && statOf(this.absolute(STATE_FOLDER)).bornAt === stat.firmAt
    const changedAt = stat.kind === 'missing' ? this.#missingSince(file) : isOurChange ? 0 : stat.firmAt
    const since = Math.min(Date.now(), changedAt)
    // Many file systems keep no time of birth, and the folders above the root may be busy ones, such as `/tmp`.
    const holdsRoot = !path.relative(this.absolute(file), this.root).startsWith('..')
    const state = { ...stat, since, kindSince: holdsRoot ? 0 : Math.min(since, stat.bornAt || since) }
    this.#states.set(file, state)
    return state
  }

  /** The hash of a file's bytes; for anything else, its kind. */
  hash(file: string): string {
    if (this.state(file).kind === 'file' && this.state(file).hash === undefined) this.#update(file, true)
    const { hash, kind } = this.state(file)
    return hash ?? kind
  }

  names(folder: string): string[] {
    if (this.state(folder).names === undefined) this.#update(folder, true)
    return this.state(folder).names ?? []
  }

  /** Checks known paths against the disk: all of them, when none is named. */
  look(files?: Iterable<string>): void {
    for (const file of files ?? this.known()) if (this.knows(file)) this.#update(file, false)
    if (!files) this.#seenAt = performance.now()
  }

  /** Whether all of it was checked so lately that another look could only race the same writes. */
  get wasJustSeen(): boolean {
    return performance.now() - this.#seenAt < JUST_MS
  }

  /** What has changed since the last `take`. */
  pending(): Change[] {
    return [...this.#moved.keys()].flatMap((file) => this.#changeOf(file) ?? [])
  }

  take(): Change[] {
    const changes = this.pending()
    this.#moved.clear()
    return changes
  }

  /** A path that is missing at first sight may have been there a moment ago: only its folder can tell. */
  #missingSince(file: string): number {
    const parent = parentOf(file)
    // Outside the project's own folders, unrelated files come and go all the time.
    if (file.startsWith('..') || path.isAbsolute(file) || isInstalled(file)) return 0
    const { names } = this.state(parent)
    if (names) return names.includes(path.posix.basename(file)) ? Date.now() : 0
    const stat = statOf(this.absolute(parent))
    return stat.kind === 'missing' ? this.state(parent).since : stat.firmAt
  }

  #changeOf(file: string): Change | undefined {
    const before = this.#moved.get(file)!
    const now = this.state(file)
    if (natureOf(before) !== natureOf(now))
      return { path: file, kind: now.kind === 'missing' ? 'removed' : 'added' }
    if (now.kind !== 'file') return undefined
    return {
      path: file,
      kind: before.hash !== undefined && before.hash === this.hash(file) ? 'touched' : 'changed',
    }
  }

  #update(file: string, read: boolean): void {
    const before = this.state(file)
    let stat = statOf(this.absolute(file))
    const isFirstRead = before.readAt === undefined ? read : stat.identity !== before.identity
    if (isFirstRead && !this.#isPlainFile(file, stat)) {
      for (const listener of this.#listeners) listener.reading?.(file, stat.kind)
      // A write that came before the watch began raised no event.
      stat = statOf(this.absolute(file))
    }
    const isFirm = before.readAt === undefined || before.readAt > before.firmAt
    const isOther = natureOf(stat) !== natureOf(before)
    if (!read && isFirm && !isOther && stat.stamp === before.stamp) return

    const isReplaced =
      stat.identity !== before.identity && (stat.kind === 'folder' || before.kind === 'folder')
    if (isReplaced) for (const listener of this.#listeners) listener.replaced?.(file)
    const now: State = { ...stat, since: before.since, kindSince: before.kindSince }
    const isFromDisk = (read || before.readAt !== undefined) && this.#read(file, now)
    // A first read has nothing to be compared with, so only the stamp shows a write that came just after `stat`.
    if (isFromDisk && before.readAt === undefined && statOf(this.absolute(file)).stamp !== now.stamp)
      now.since = Date.now()
    // Each hard link that is made to a file moves its ctime, so with its bytes known, that counts for nothing.
    const isRewritten =
      before.hash === undefined
        ? now.stamp !== before.stamp
        : now.hash !== before.hash || withoutCtime(now.stamp) !== withoutCtime(before.stamp)
    const arrivals = difference(now.names, before.names)
    const departures = difference(before.names, now.names)
    if (isOther) now.kindSince = Date.now()
    if (isOther || (now.kind === 'file' ? isRewritten : arrivals.length + departures.length > 0)) {
      now.since = Date.now()
    }
    // With no earlier names to compare, only its time says that a folder has changed.
    if (now.kind === 'folder' && before.names === undefined && isRewritten)
      now.since = Math.max(now.since, Math.min(Date.now(), now.firmAt))
    this.#states.set(file, now)

    if (isOther || (now.kind === 'file' && isRewritten)) this.#move(file, before)
    if (isReplaced) this.look(this.childrenOf(file))
    for (const name of arrivals) this.#notice(childOf(file, name), MISSING)
    for (const name of departures) this.#notice(childOf(file, name), { kind: 'file' })
    if (now.kind !== before.kind && this.isListed(parentOf(file))) this.look([parentOf(file)])
  }

  /** It is no link, and its folder lists it in just this spelling. */
  #isPlainFile(file: string, { kind, link }: Stat): boolean {
    const names = this.#states.get(parentOf(file))?.names ?? []
    return kind === 'file' && !link && names.includes(path.posix.basename(file))
  }

  /** Returns false if the cache had the answer. */
  #read(file: string, state: State): boolean {
    state.readAt = Date.now()
    state.names = state.kind === 'folder' ? namesIn(this.absolute(file)) : []
    if (state.kind !== 'file') return state.kind === 'folder'
    const cached = this.#cache.get(file, state.stamp)
    state.hash = cached ?? hashOf(this.absolute(file), state)
    if (state.readAt > state.firmAt) this.#cache.set(file, state.stamp, state.hash)
    return cached === undefined
  }

  /** A name came to or left a listed folder. */
  #notice(file: string, before: Pick<State, 'kind'>): void {
    if (this.knows(file)) this.#update(file, false)
    else this.state(file).since = this.state(file).kindSince = Date.now()
    // Even a known path: it may have been first seen after it came, and then no change was noted.
    this.#move(file, before)
  }

  #move(file: string, before: Pick<State, 'kind' | 'link' | 'hash'>): void {
    if (!this.#moved.has(file)) this.#moved.set(file, before)
    for (const listener of this.#listeners) listener.changed?.()
  }
}

/** Empty unless both lists are known. */
function difference(from: string[] | undefined, without: string[] | undefined): string[] {
  if (!from || !without) return []
  const others = new Set(without)
  return from.filter((name) => !others.has(name))
}
