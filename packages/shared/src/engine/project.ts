import { isDeepStrictEqual } from 'node:util'
import picomatch from 'picomatch'
import type { Change, Graph, Input, Runner, TestFile } from '../adapter.ts'
import type { Config } from '../config/types.ts'
import { Disk } from '../disk/disk.ts'
import { IgnoredFiles } from '../disk/ignored.ts'
import { Tree } from '../disk/tree.ts'
import { ImportIndex } from '../graph/import-index.ts'
import type { Present } from '../ledger/causes.ts'
import { Impact } from '../ledger/impact.ts'
import { Inputs, inputsIn } from '../ledger/inputs.ts'
import { Judge } from '../ledger/judge.ts'
import { Ledger } from '../ledger/ledger.ts'
import type { Entry } from '../ledger/types.ts'
import { isAmong } from '../paths.ts'
import type { Reason, TestRef } from '../plan/types.ts'
import { InlineSnapshots } from './inline-snapshots.ts'
import { Opacity } from './opacity.ts'
import { RunnerInputs } from './runner-inputs.ts'

/** `position` is its place in its runner's list. */
export type Test = TestFile & TestRef & { position: number }

export interface ProjectParts {
  config: Config
  /** By name. */
  runners: Record<string, Runner>
  graphs: Graph[]
  /** Other runners exist that are not here: their results in the ledger still count towards the verdict. */
  isPartial?: boolean
  /** The environment that the runners pass on to the tests. */
  env?: NodeJS.ProcessEnv
  /** Run a batch on each save. Without it, batches run only when asked for. */
  watch?: boolean
  /** Told of a change that may call for other runners: any but an edit to a test file or to what one imports. */
  onChange?: () => void
}

/** What the engine knows between batches: the disk, the ledger, the graph, and which test files are stale. */
export class Project implements Present {
  readonly config: Config
  readonly runners: Record<string, Runner>
  readonly ledger: Ledger
  readonly disk: Disk
  readonly tree: Tree
  readonly ignored: IgnoredFiles
  readonly inputs: Inputs
  readonly opacity: Opacity
  readonly index: ImportIndex
  readonly inlineSnapshots: InlineSnapshots
  /** By the runner's name. */
  readonly runnerInputs: Record<string, RunnerInputs>
  /** It runs batches on saves, so its runners live on after each. */
  readonly isWatching: boolean
  /** By `testKey`, as are `running` and `causes`. */
  readonly tests = new Map<string, Test>()
  readonly running = new Map<string, Reason>()
  readonly judge = new Judge(this)
  /** The stale test files. */
  readonly causes: ReadonlyMap<string, Reason[]> = this.judge.causes
  readonly uncompiled = new Set<string>()
  /** For each runner that is up to date with the disk, nothing; for the others, the changes that it has yet to hear. */
  readonly behind = new Map<string, Change[]>()
  /** The runners that find no test file, and whose own command fails on that. */
  readonly empty = new Set<string>()
  /** The runners that have run tests since they last finished. */
  readonly teardowns = new Map<string, 'due' | 'failed'>()
  /** Changes that no batch has dealt with yet. */
  backlog: Change[] = []

  readonly #isMatched: picomatch.Matcher
  readonly #onChange: (() => void) | undefined
  #testFiles = new Set<string>()
  #outputs = new Set<string>()

  /** `watch` gets the disk before anything is read, so that no change falls between the two. */
  constructor(
    { config, runners, graphs, isPartial = false, env, onChange, watch: isWatching = false }: ProjectParts,
    watch?: (disk: Disk) => void,
  ) {
    this.config = config
    this.runners = runners
    this.#onChange = onChange
    this.disk = new Disk(config.root, {
      get: (file, stamp) => this.ledger.hashOf(file, stamp),
      set: (file, stamp, hash) => this.ledger.noteHash(file, stamp, hash),
    })
    watch?.(this.disk)
    this.tree = new Tree(this.disk, config)
    // Only now, so that a change to what a runner reads is seen. It starts while the ledger is read.
    if (watch) for (const runner of Object.values(runners)) runner.open?.()
    this.isWatching = isWatching
    this.ignored = new IgnoredFiles(this.disk, this.tree, this.isWatching)
    this.ledger = new Ledger(config.root)
    this.inputs = new Inputs(this.disk, this.tree, env ?? process.env, this.ledger.groups)
    this.opacity = new Opacity(this)
    this.runnerInputs = Object.fromEntries(
      Object.entries(runners).map(([name, runner]) => [
        name,
        new RunnerInputs(this, runner, (folders) => this.#noteReports(name, folders)),
      ]),
    )
    this.inlineSnapshots = new InlineSnapshots(this.disk)
    this.index = new ImportIndex(graphs)
    const matched = Object.values(config.runners).flatMap((runner) => runner.match ?? [])
    this.#isMatched = picomatch(matched, { dot: true })
    for (const { file, imports } of this.ledger.modules.values()) this.index.setCompiled(file, imports)
    // What has changed while no engine ran was not written by its tests.
    for (const [file, hash] of this.ledger.echoes)
      if (hash !== this.disk.hash(file)) this.ledger.echoes.delete(file)
    const recorded = isPartial ? [...this.ledger.entries.values()].map(({ runner }) => runner) : []
    for (const name of [...Object.keys(runners), ...recorded]) this.behind.set(name, [])
    for (const [key, { runner }] of this.ledger.entries)
      if (!this.behind.has(runner)) this.ledger.entries.delete(key)
    // A runner that is here says for itself where its reports go now.
    for (const name of this.ledger.reports.keys())
      if (name in runners || !this.behind.has(name)) this.ledger.reports.delete(name)
    this.#leaveOutReports()
  }

  #noteReports(runner: string, folders: string[]): void {
    if (isDeepStrictEqual(folders, this.ledger.reports.get(runner) ?? [])) return
    this.ledger.reports.set(runner, folders)
    this.#leaveOutReports()
  }

  #leaveOutReports(): void {
    this.tree.leaveOut([...this.ledger.reports.values()].flat())
    this.inputs.forget()
    this.opacity.forget()
  }

  isSource(file: string): boolean {
    return this.index.owns(file) || this.#isMatched(file)
  }

  /** The watched files whose imports a graph can read. */
  graphFiles(): string[] {
    return [...this.tree.files].filter((file) => this.index.owns(file))
  }

  isTest(file: string): boolean {
    return this.#testFiles.has(file)
  }

  /** The test files that a runner's own command would run, in its order. */
  runnableTests(runner: string): Test[] {
    return [...this.tests.values()]
      .filter((test) => test.runner === runner && !test.filtered && !test.isFinalCheck)
      .toSorted((a, b) => a.position - b.position)
  }

  /** Whether running the tests writes this path. */
  isOutput(file: string): boolean {
    return !this.isTest(file) && isAmong(this.#outputs, file)
  }

  /** Whether this is a change that only a person or a tool of theirs makes. */
  isSave({ path, kind }: Change): boolean {
    return kind !== 'touched' && !this.isOutput(path) && (this.isTest(path) || this.index.isImported(path))
  }

  /** Whether someone other than the tests has changed what any of these entries rests on. */
  isUsed(changes: Change[], entries: Iterable<Entry> = this.ledger.entries.values()): boolean {
    const foreign = changes.filter(({ path, kind }) => kind !== 'touched' && !this.isOutput(path))
    if (foreign.length === 0) return false
    const impact = new Impact(this, foreign)
    // No folder is a module, so the fingerprints already tell whether a new one matters.
    const matters = (path: string, entry: Entry) =>
      this.disk.state(path).kind !== 'folder' || this.inputs.changedOf(entry.inputs).length > 0
    return [...entries].some((entry) => impact.on(entry).some((path) => matters(path, entry)))
  }

  /** Whether the backlog may make a test file stale, or bring a new one. */
  hasNews(): boolean {
    const mayBeTest = ({ path, kind }: Change) =>
      kind === 'added' && this.isSource(path) && this.opacity.covers(path)
    return (
      this.backlog.some((change) => this.isSave(change) || mayBeTest(change)) || this.isUsed(this.backlog)
    )
  }

  /** Call it when the test files, the ledger's entries or its echoes have changed. */
  recount(): void {
    const testFiles = new Set(
      [...this.tests.values()].flatMap(({ file, isFinalCheck }) => (isFinalCheck ? [] : file)),
    )
    const written = [...this.ledger.entries.values()].flatMap((entry) => [
      ...entry.written,
      ...(entry.opaque?.ignored?.wrote ?? []),
    ])
    const outputs = new Set([...written, ...this.ledger.echoes.keys()])
    if (!isDeepStrictEqual([testFiles, outputs], [this.#testFiles, this.#outputs])) this.opacity.forget()
    this.#testFiles = testFiles
    this.#outputs = outputs
  }

  /** Moves what the disk has found into the backlog, and returns it. */
  absorb(): Change[] {
    const changes = this.ignored.follow(this.tree.follow(this.disk.take()))
    if (changes.length === 0) return changes
    this.inputs.forget()
    this.opacity.forget()
    this.backlog = [...this.backlog, ...changes]
    if (changes.some((change) => change.kind !== 'changed' || !this.isSave(change))) this.#onChange?.()
    return changes
  }

  /** All that any result depends on. */
  allInputs(): Input[] {
    return this.inputs.expand([...this.ledger.entries.values()].flatMap(({ inputs }) => inputsIn(inputs)))
  }

  /** The entries of the test files that are red. */
  failing(): Entry[] {
    const failing: Entry[] = []
    for (const [key, entry] of this.ledger.entries)
      if (entry.result.status !== 'passed' && this.tests.has(key)) failing.push(entry)
    return failing
  }
}
