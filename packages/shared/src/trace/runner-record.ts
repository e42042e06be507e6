import path from 'node:path'
import type { Input, Reach, RunnerTrace } from '../adapter.ts'
import { importNameOf, isInstalled, isSettingsName, searchedFolders, toInputPath } from '../paths.ts'
import { SESSION_VARIABLES } from '../session-variables.ts'
import { isWithin } from './absolute-paths.ts'
import { bundlerCalledBy } from './bundlers.ts'
import { callers, isNode, isNodesLoader } from './callers.ts'
import { traceFaults } from './patch.ts'
import { Recording } from './recording.ts'
import { inputFilter, isLoadable, isScript, isTellingProbe } from './to-inputs.ts'
import type { Activity, Note, Use } from './types.ts'

const INPUT_KINDS: Partial<Record<Use, string>> = {
  read: 'file',
  probed: 'probe',
  listed: 'list',
  walked: 'tree',
  env: 'env',
  missed: 'name',
}

const SOURCE = /\.([cm]?[jt]sx?|vue|svelte)$/
/** Tools keep their results there under keys of their own, and rewrite them in each run. */
const TOOL_CACHE = /[/\\]node_modules([/\\]\.(cache|vite[^/\\]*|tmp)([/\\]|$)|$)/

/** A runner's packages read these to choose colours and words. Any program that they start counts by itself. */
const isIncidental = (name: string) => SESSION_VARIABLES.has(name) || name === 'PATH'

export interface RecordOptions {
  /**
   * All that the config and the plugins do to a test shows in the runner's options and in the modules that it
   * compiles. So a folder that they list, or a source file that they scan, need not run every test again.
   */
  isComparable?: boolean
  /** A time before the runner read its config, if that has begun already. */
  startedAt?: number
}

/** All that a runner's own process has used since it last loaded its config. The engine takes it piece by piece. */
export class RunnerRecord {
  readonly startedAt: number
  /** What the runner holds no longer matches the disk, in a way that no input shows. */
  isOutdated = false
  setUpEndedAt: number | undefined

  #isComparable: boolean
  #tools = new Recording((use, subject) => this.#receive(use, subject, TOOLS))
  readonly #setUp = new Recording((use, subject) => this.#receive(use, subject, SET_UP))
  /** By `kind:subject`, with absolute paths: how far each reaches. */
  readonly #known = new Map<string, Reach>()
  /** Those that the engine has not taken yet, with the time of their use. */
  readonly #fresh = new Map<string, number>()
  readonly #written: string[] = []
  readonly #ignored = new Set<string>()
  readonly #ignoredNames = new Set<string>()
  #opaque: string | undefined
  #fault: string | undefined
  /** A child's log has no times, so all that is in it counts as used when the child began. */
  #childrenSince: number | undefined
  #reportedAt: number | undefined

  constructor({ isComparable = false, startedAt = Date.now() }: RecordOptions = {}) {
    this.startedAt = startedAt
    this.#isComparable = isComparable
  }

  /** Whether some of what it uses cannot be seen. */
  get isIncomplete(): boolean {
    return this.#fault !== undefined || this.#opaque !== undefined
  }

  /** Whether global set-up may have written a file. */
  get hasSetUpWritten(): boolean {
    return this.#setUp.of('written', 'changed', 'child', 'untraced', 'native').length > 0
  }

  /** Private members of the runner that are missing, or have another shape. */
  noteBrokenHooks([name]: string[]): void {
    if (name !== undefined) this.#fault ??= `${name} is missing or has changed`
  }

  /** For what the config, the plugins and the transformers do. */
  note: Note = (use, subject) => {
    const isEnv = use === 'env' || use === 'env-undone'
    if (isEnv && isIncidental(subject) && isInstalled(callers().find((one) => !isNode(one))?.file ?? ''))
      return
    if (use === 'read' && isLoadable(subject) && isNodesLoader(callers()))
      this.addScripts([subject], Date.now())
    this.#tools.note(use, subject)
  }

  /** The same for a use that took place earlier. */
  noteLate(use: Use, subject: string, usedAt: number): void {
    this.#reportedAt = usedAt
    this.#tools.note(use, subject)
    this.#reportedAt = undefined
  }

  /** From now on, what tools use may show in no option or module. They may use again what the config has used. */
  endComparing(): void {
    const silent = this.#collect()
    this.#opaque ??= silent
    this.#isComparable = false
    this.#tools = new Recording((use, subject) => this.#receive(use, subject, TOOLS))
  }

  /** For what global set-up and teardown do. */
  noteSetUp: Note = (use, subject) => this.#setUp.note(use, subject)

  /** For a use that no patch shows. A path in `input` is absolute. */
  add(input: Input, reach: Reach, usedAt = this.#reportedAt ?? Date.now()): void {
    const known = this.#known.get(input)
    if (known && REACHES.indexOf(known) >= REACHES.indexOf(reach)) return
    this.#known.set(input, reach)
    if (!this.#fresh.has(input)) this.#fresh.set(input, usedAt)
  }

  /** For code that the runner has loaded to run it, such as its config. */
  addScripts(files: string[], usedAt = this.startedAt): void {
    for (const file of files) {
      const bundler = this.#known.get(`file:${file}`) === 'tests' ? undefined : bundlerCalledBy(file)
      if (bundler) this.#receive('untraced', `builds with ${bundler}`, TOOLS)
      this.add(`file:${file}`, 'tests', usedAt)
      if (!isInstalled(file) && !isSettingsName(file))
        this.add(`name:${importNameOf(file.replaceAll('\\', '/'))}`, 'tests', usedAt)
    }
  }

  /** For what a worker has done outside its tests since `usedAt`, such as loading a test environment. */
  addWorkers({ read, probed, listed, walked, env, missed = [] }: Activity, usedAt: number): void {
    this.#reportedAt = usedAt
    for (const [use, subjects] of Object.entries({ read, probed, listed, walked, env, missed }))
      for (const subject of subjects) this.#receive(use as Use, subject, 'a worker')
    this.#reportedAt = undefined
  }

  /** The project's own files that the config and the plugins have read so far. */
  ownFiles(): string[] {
    return this.#tools.of('read').filter((file) => !isInstalled(file))
  }

  /** The files that global set-up and teardown have read so far. */
  setUpFiles(): string[] {
    return this.#setUp.of('read')
  }

  /** The paths that they have written, temporary ones too. */
  setUpWrites(): string[] {
    return this.#setUp.of('written', 'changed').filter((file) => !TOOL_CACHE.test(file))
  }

  /** Nothing at or under these paths is an input: they hold the runner's own caches. */
  ignore(...paths: string[]): void {
    for (const one of paths) this.#ignored.add(one)
  }

  /** Nor is a file of this name, wherever it is. */
  ignoreNamed(name: string): void {
    this.#ignoredNames.add(name)
  }

  /** What is new since the last call. */
  take(root: string): RunnerTrace {
    const silent = this.#collect()
    const isInput = inputFilter(root)
    const counts = (file: string) =>
      isInput(file) &&
      !TOOL_CACHE.test(file) &&
      !isWithin(this.#ignored, file) &&
      !this.#ignoredNames.has(path.basename(file))
    this.#addSearchedFolders(counts)
    const uses = [...this.#fresh].flatMap(([key, usedAt]) => {
      const [kind, subject] = key.split(/:(.*)/s) as [string, string]
      const isPath = kind !== 'env' && kind !== 'name'
      const isCounted = kind === 'packages' ? isInput : counts
      if (isPath && (!isCounted(subject) || (kind === 'probe' && !isTellingProbe(subject)))) return []
      const input = `${kind}:${isPath ? toInputPath(root, subject) : subject}` as Input
      return { input, usedAt, reach: this.#known.get(key)! }
    })
    this.#fresh.clear()
    return {
      startedAt: this.startedAt,
      uses,
      written: this.#written
        .splice(0)
        .filter(counts)
        .map((file) => toInputPath(root, file)),
      opaque: this.#opaque ?? silent,
      fault: this.#fault ?? traceFaults()[0],
      isOutdated: this.isOutdated,
      setUpEndedAt: this.setUpEndedAt,
    }
  }

  /** The imports of a script that it has run may come to lead to other packages. */
  #addSearchedFolders(counts: (file: string) => boolean): void {
    const scripts = [...this.#fresh].filter(
      ([key]) => key.startsWith('file:') && isScript(key) && this.#known.get(key) === 'tests',
    )
    const usedAt = scripts.reduce((first, [, at]) => Math.min(first, at), Infinity)
    const files = scripts.map(([key]) => key.slice('file:'.length)).filter(counts)
    for (const folder of searchedFolders(files)) this.add(`packages:${folder}`, 'tests', usedAt)
  }

  /** Takes in what children have logged. Returns the words for one that has told nothing. */
  #collect(): string | undefined {
    this.#reportedAt = this.#childrenSince
    const [tools, setUp] = [this.#tools.collect(), this.#setUp.collect()]
    this.#reportedAt = undefined
    if (!this.#tools.hasChildren && !this.#setUp.hasChildren) this.#childrenSince = undefined
    return setUp ? wordsFor(SET_UP, setUp) : tools && wordsFor(TOOLS, tools)
  }

  #receive(use: Use, subject: string, who: string): void {
    const kind = INPUT_KINDS[use]
    if (use === 'child') this.#childrenSince ??= Date.now()
    else if (use === 'written' || use === 'changed') this.#written.push(subject)
    else if (use === 'fault') this.#fault ??= subject
    else if (use === 'env-undone') this.#takeBack(`env:${subject}`)
    // Outside global set-up, a package's native code is a compiler: it works on the text that it is handed.
    else if (use === 'untraced' || (use === 'native' && who === SET_UP)) {
      this.#opaque ??= wordsFor(who, subject)
      this.add('env:', 'tests')
    } else if (kind && !(use === 'env' && this.#reportedAt !== undefined && isIncidental(subject)))
      this.add(`${kind}:${subject}` as Input, who === TOOLS ? this.#reachOf(use, subject) : 'tests')
  }

  #takeBack(input: string): void {
    const isRead = [this.#tools, this.#setUp].some((one) =>
      one.of('env').includes(input.slice('env:'.length)),
    )
    if (!isRead && this.#fresh.delete(input)) this.#known.delete(input)
  }

  #reachOf(use: Use, subject: string): Reach {
    if (!this.#isComparable || use === 'env' || use === 'missed') return 'tests'
    if (use !== 'read') return 'modules'
    const isScanned = SOURCE.test(subject) || isSettingsName(subject)
    return isScanned && !isInstalled(subject) ? 'modules' : 'tests'
  }
}

const TOOLS = 'a config or a plugin'
const SET_UP = 'a global set-up'
const REACHES: Reach[] = ['process', 'modules', 'tests']

const wordsFor = (who: string, what: string) => `has ${who} that ${what}`
