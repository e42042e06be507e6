import picomatch from 'picomatch'
import type { Change, Input } from '../adapter.ts'
import type { Disk } from '../disk/disk.ts'
import { natureOf } from '../disk/stat.ts'
import type { Tree } from '../disk/tree.ts'
import { envFingerprint } from '../env.ts'
import { hash } from '../hash.ts'
import { ancestorsOf, childOf, importNameOf, packagesFolderOf, parentOf } from '../paths.ts'
import type { Group } from './types.ts'

type Kind = Input extends `${infer Name}:${string}` ? Name : never

export type Fingerprints = Partial<Record<Input, string>>

export interface Reading {
  fingerprint: string
  /** It has had this fingerprint since this time. */
  since: number
}

/** The fingerprint of an input that changed while it was in use. It matches nothing. */
export const UNSETTLED = 'unsettled'

/** The fingerprint of a group whose inputs all have theirs. */
export const UNCHANGED = 'unchanged'

export function splitInput(input: Input): [kind: Kind, subject: string] {
  const colon = input.indexOf(':')
  return [input.slice(0, colon) as Kind, input.slice(colon + 1)]
}

export const inputsIn = (fingerprints: Fingerprints): Input[] => Object.keys(fingerprints) as Input[]

/** Whether Python could import a path with this name: a module's file, or a package's folder. */
const mayBeModule = (path: string) => /\.(py[cdw]?|so)$|(^|\/)(?!__pycache__$)[^./]+$/.test(path)

/** Takes the fingerprints of inputs from the engine's picture of the disk. */
export class Inputs {
  readonly #disk: Disk
  readonly #tree: Tree
  /** Tests and runners may write to the host's environment: what counts is the one that the engine began with. */
  readonly #env: NodeJS.ProcessEnv
  readonly #groups: ReadonlyMap<string, Group>
  /** Every input whose fingerprint has been asked for. */
  readonly #asked = new Set<Input>()
  readonly #globs = new Map<string, picomatch.Matcher>()
  /** Readings that take a walk, kept until anything changes. */
  readonly #walks = new Map<Input, Reading>()

  constructor(disk: Disk, tree: Tree, env: NodeJS.ProcessEnv, groups: ReadonlyMap<string, Group>) {
    this.#groups = groups
    this.#disk = disk
    this.#tree = tree
    this.#env = { ...env }
    disk.listen({ changed: () => this.forget() })
  }

  forget(): void {
    this.#walks.clear()
  }

  /** The inputs whose fingerprints are no longer these. */
  changedOf(fingerprints: Fingerprints, among = inputsIn(fingerprints)): Input[] {
    return among.filter((input) => this.#read(input).fingerprint !== fingerprints[input])
  }

  /** Checks the disk, and fingerprints the inputs as they were from the given time on. */
  stamp(inputs: Input[], usedAt: number): Fingerprints {
    const named = inputs
      .map(splitInput)
      .filter(([kind]) => kind === 'file' || kind === 'probe' || kind === 'list' || kind === 'modules')
    this.#disk.look(named.map(([, path]) => path))
    const stamped: Fingerprints = {}
    for (const input of inputs) {
      const { fingerprint, since } = this.#read(input)
      stamped[input] = since <= usedAt ? fingerprint : UNSETTLED
    }
    return stamped
  }

  /** These inputs, with those of each group in its place. */
  expand(inputs: Iterable<Input>): Input[] {
    const all = new Set(inputs)
    for (const input of all) {
      const group = this.#groups.get(input)
      if (group && all.delete(input)) for (const one of inputsIn(group.inputs)) all.add(one)
    }
    return [...all]
  }

  /** The inputs whose fingerprints this change can alter. */
  reachedBy(change: Change): Input[] {
    const reached = this.#reachedDirectly(change)
    const groups = [...this.#groups].filter(([, { inputs }]) => reached.some((input) => input in inputs))
    return [...reached, ...groups.map(([input]) => input as Input)]
  }

  /** Whether any result, module or runner is known to use a path that is not watched. */
  isUsed(change: Change): boolean {
    return this.#reachedDirectly(change).some((input) => !input.startsWith('name:') && this.#asked.has(input))
  }

  #reachedDirectly({ path, kind }: Change): Input[] {
    // Names, and globs that name no folder, go by the watched files.
    const isReport = this.#tree.isReport(path)
    const globs = [...this.#globs]
      .filter(([glob, matches]) => matches(path) && !(isReport && !picomatch.scan(glob).base))
      .map(([glob]): Input => `glob:${glob}`)
    if (kind === 'changed' || kind === 'touched') return [`file:${path}`, ...globs]
    return [
      `file:${path}`,
      `probe:${path}`,
      `list:${path}`,
      `list:${parentOf(path)}`,
      `modules:${path}`,
      ...(mayBeModule(path) ? [`modules:${parentOf(path)}` as const] : []),
      ...(isReport ? [] : ([`name:${importNameOf(path)}`, 'name:'] as const)),
      ...[packagesFolderOf(path) ?? []].flat().map((folder): Input => `packages:${folder}`),
      ...[path, ...ancestorsOf(path)].map((folder): Input => `tree:${folder}`),
      ...globs,
    ]
  }

  reachedByAll(changes: Change[]): Set<Input> {
    return new Set(changes.flatMap((change) => this.reachedBy(change)))
  }

  /** One reading of the bytes of all these files. */
  together(files: string[]): Reading {
    const fingerprint = hash(files.map((file) => `${file}\0${this.#disk.hash(file)}\0`).join(''))
    return {
      fingerprint,
      since: files.reduce((last, file) => Math.max(last, this.#disk.state(file).since), 0),
    }
  }

  #read(input: Input): Reading {
    const [kind, subject] = splitInput(input)
    this.#asked.add(input)
    if (kind === 'file')
      return { fingerprint: this.#disk.hash(subject), since: this.#disk.state(subject).since }
    if (kind === 'probe') {
      const state = this.#disk.state(subject)
      return { fingerprint: natureOf(state), since: state.kindSince }
    }
    const reading = this.#walks.get(input) ?? this.#walk(kind, subject)
    this.#walks.set(input, reading)
    return reading
  }

  #walk(kind: Exclude<Kind, 'file' | 'probe'>, subject: string): Reading {
    if (kind === 'env') return { fingerprint: envFingerprint(this.#env, subject), since: 0 }
    if (kind === 'runner') {
      const group = this.#groups.get(`runner:${subject}`)
      return {
        fingerprint: group && this.changedOf(group.inputs).length === 0 ? UNCHANGED : UNSETTLED,
        since: 0,
      }
    }
    if (kind === 'glob') return this.together(this.#matching(subject))
    if (kind === 'packages') return this.#packagesIn(subject)
    if (kind === 'modules') return this.#modulesIn(subject)
    if (kind === 'name') {
      const { files, since } = this.#tree.named(subject)
      return { fingerprint: hash(files.join('\0')), since }
    }
    const names = kind === 'list' ? this.#disk.names(subject) : this.#tree.walk(subject)
    const below = kind === 'tree' ? names.filter((file) => this.#disk.state(file).kind === 'folder') : []
    return {
      fingerprint: hash([this.#disk.state(subject).kind, ...names].join('\0')),
      since: [subject, ...below].reduce((last, folder) => Math.max(last, this.#disk.state(folder).since), 0),
    }
  }

  /** A name with a dot is a tool's cache or record. A missing folder is like an empty one. */
  #packagesIn(folder: string): Reading {
    const inside = (parent: string) => this.#disk.names(parent).map((name) => `${parent}/${name}`)
    const packages = inside(folder)
      .flatMap((one) => (one.startsWith(`${folder}/@`) ? inside(one) : one))
      .filter((one) => !one.startsWith(`${folder}/.`))
    const states = packages.map((one) => this.#disk.state(one))
    return {
      fingerprint: hash(packages.map((one, at) => `${one}\0${natureOf(states[at]!)}\0`).join('')),
      since: states.reduce((last, { kindSince }) => Math.max(last, kindSince), 0),
    }
  }

  #modulesIn(folder: string): Reading {
    const modules = this.#disk
      .names(folder)
      .filter(mayBeModule)
      .filter((name) => name.includes('.') || this.#disk.state(childOf(folder, name)).kind === 'folder')
    const { kind, since } = this.#disk.state(folder)
    return { fingerprint: hash([kind, ...modules].join('\0')), since }
  }

  /** A glob that names its folder or its file also matches what git ignores there. */
  #matching(glob: string): string[] {
    const matches = this.#globs.get(glob) ?? picomatch(glob, { dot: true })
    this.#globs.set(glob, matches)
    const { base } = picomatch.scan(glob)
    const top = this.#disk.names('.').map((name) => childOf('.', name))
    const files = base ? [base, ...this.#tree.walk(base)] : [...new Set([...this.#tree.files, ...top])]
    return files.filter((file) => matches(file) && this.#disk.state(file).kind === 'file').toSorted()
  }
}
