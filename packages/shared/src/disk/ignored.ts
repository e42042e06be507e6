import type { Change } from '../adapter.ts'
import { gitFoldersOf } from '../git-folders.ts'
import { hash } from '../hash.ts'
import { ancestorsOf, childOf, parentOf, toProjectPath } from '../paths.ts'
import type { Disk } from './disk.ts'
import { entriesIn, withoutCtime } from './stat.ts'
import type { Tree } from './tree.ts'

/** A folder such as `node_modules/.prisma`, as against those of package managers and caches. */
const GENERATED = /^node_modules\/\.(?!bin$|cache$|ignored|modules|package|pnpm|store$|tmp$|vite|yarn)[^/]+$/

/**
 * The files under the root that git ignores, and git's own index and refs. They can be very many, so only the names
 * in their folders are watched, until a test runs a program that could read any of them.
 */
export class IgnoredFiles {
  readonly #disk: Disk
  readonly #tree: Tree
  readonly #isWatching: boolean
  readonly #git: string[]
  /** The ignored folders, at any depth, that have been listed. */
  readonly #folders = new Set<string>()
  #fingerprint: string | undefined

  constructor(disk: Disk, tree: Tree, isWatching: boolean) {
    this.#disk = disk
    this.#tree = tree
    this.#isWatching = isWatching
    const git = gitFoldersOf(disk.root)
    this.#git = (
      git ? [`${git.own}/HEAD`, `${git.own}/index`, `${git.common}/packed-refs`, `${git.common}/refs`] : []
    ).map((file) => toProjectPath(disk.root, file))
    disk.listen({ changed: () => (this.#fingerprint = undefined) })
    this.follow([])
  }

  /** The topmost ignored path that is this one or holds it; `undefined` for any other file. */
  topOf(file: string): string | undefined {
    return [file, ...ancestorsOf(file)].find(
      (one) => this.#tree.ignored.has(one) || this.#git.includes(one) || GENERATED.test(one),
    )
  }

  /** Follows these changes, and returns them with those that they bring: the files of a new ignored folder. */
  follow(changes: Change[]): Change[] {
    if (changes.length > 0) this.#fingerprint = undefined
    if (!this.#isWatching) return changes
    const moved = changes.filter(({ kind }) => kind === 'added' || kind === 'removed').map(({ path }) => path)
    const inner = moved.filter((file) => this.#folders.has(parentOf(file)) && this.#isFolder(file))
    for (const file of moved) this.#folders.delete(file)
    const tops = [...this.#tree.ignored].filter((top) => !this.#folders.has(top) && this.#isFolder(top))
    const found = new Set([...tops, ...inner].flatMap((folder) => this.#enter(folder)))
    for (const file of moved) found.delete(file)
    return [...changes, ...[...found].map((path): Change => ({ path, kind: 'added' }))]
  }

  /** Of all these files. Their sizes and times stand for their bytes, since a build's output can be very large. */
  fingerprint(): string {
    return (this.#fingerprint ??= hash(
      this.#paths()
        .map((file) => {
          const { kind, stamp } = this.#disk.state(file)
          // Git writes its index anew whenever it has looked at the work tree.
          const isGits = this.#git.includes(file)
          return `${file}\0${kind !== 'file' ? kind : isGits ? this.#disk.hash(file) : withoutCtime(stamp)}\0`
        })
        .join(''),
    ))
  }

  /** The paths among these that have changed after this time. */
  changedSince(time: number): string[] {
    return this.#paths().filter((file) => this.#disk.state(file).since > time)
  }

  #paths(): string[] {
    const { hasFile, hasFolder } = this.#tree.scope.withIgnored
    const under = (file: string): string[] => {
      const { kind, link } = this.#disk.state(file)
      if (kind !== 'folder' || link)
        return this.#git.includes(this.topOf(file)!) || hasFile(file) ? [file] : []
      return hasFolder(file)
        ? [file, ...this.#disk.names(file).flatMap((name) => under(childOf(file, name)))]
        : []
    }
    const generated = this.#disk
      .names('node_modules')
      .map((name) => `node_modules/${name}`)
      .filter((one) => GENERATED.test(one))
    return [...this.#git, ...generated, ...[...this.#tree.ignored].toSorted()].flatMap(under)
  }

  #isFolder(file: string): boolean {
    const { kind, link } = this.#disk.state(file)
    return kind === 'folder' && !link && this.#tree.scope.withIgnored.hasFolder(file)
  }

  /** Lists a folder at every depth, with no look at each file. Returns the files. */
  #enter(folder: string): string[] {
    this.#folders.add(folder)
    this.#disk.names(folder)
    return entriesIn(this.#disk.absolute(folder)).flatMap((entry) => {
      const file = childOf(folder, entry.name)
      return !entry.isDirectory() ? file : this.#isFolder(file) ? this.#enter(file) : []
    })
  }
}
