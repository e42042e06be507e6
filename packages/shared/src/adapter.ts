import type { Config, RunnerConfig } from './config/types.ts'
import type { Load, Outline, Use } from './outline/types.ts'
import type { Progress } from './progress.ts'

// The seam between the engine and its runners and graphs. Every path here is relative to the
// project's root and uses `/`, and every value is plain data, so a runner can live in another process.

/** A path whose state on disk is no longer the one that the engine last saw. */
export interface Change {
  path: string
  /** `touched`: written again with the same content. */
  kind: 'added' | 'changed' | 'removed' | 'touched'
}

/**
 * Something that a result rests on, as `kind:subject`.
 *
 * - `file`: a file's bytes, or that it is missing
 * - `probe`: whether a path is a file, a folder or missing, and the text of a link
 * - `list`: the names in a folder
 * - `tree`: the names at any depth under a folder
 * - `packages`: the packages in a `node_modules` folder, and where those that are links lead
 * - `modules`: the names in a folder that Python could import
 * - `name`: which of the project's files could answer to an import of that name
 * - `glob`: the bytes of every watched file that matches
 * - `env`: an environment variable; `DEBUG_*` for all with a prefix; with no name, all but those that tell one
 *   terminal or CI job from the next
 * - `runner`: in the ledger alone, a group of the inputs that a runner's own process has used
 */
export type Input =
  `${'file' | 'probe' | 'list' | 'tree' | 'packages' | 'modules' | 'name' | 'glob' | 'env' | 'runner'}:${string}`

/**
 * @internal What has to be done again when an input of a runner's own process changes. The runner always restarts.
 * With `modules`, all modules are compiled again and compared. With `tests`, every test runs.
 */
export type Reach = 'process' | 'modules' | 'tests'

/** @internal What a runner's own process has used since it was last asked, or since it started. */
export interface RunnerTrace {
  /** When it began to load its config. After a restart, all that it told before is void. */
  startedAt: number
  uses: { input: Input; usedAt: number; reach: Reach }[]
  written: string[]
  /** Folders that hold nothing but its reports, such as `coverage`. They are not watched. */
  reports?: string[]
  /** A program that it ran and that could have read any file, to follow "it": `has a global set-up that ...`. */
  opaque?: string
  /** Why it cannot be traced: `Vitest#isCancelling is missing`. */
  fault?: string
  /** When global set-up last ended. Every test of that run saw what had been built by then. */
  setUpEndedAt?: number
  /** `finish` has work to do. */
  hasTeardown?: boolean
  /** It has to restart, though no input has changed. */
  isOutdated?: boolean
}

/** A source file as the runner's real transform gives it. */
export interface Module {
  /** Unique within its runner: one file may be compiled in several ways. */
  id: string
  file: string
  outline: Outline
  /** The files that it imports, as the runner resolved them. */
  imports: string[]
  /** What the transform rested on, beside the file itself. */
  inputs: Input[]
  /** A time (`Date.now()`) just before the transform read any of these. */
  compiledAt: number
}

/** What one run of one test file rested on. */
export interface Trace {
  /**
   * The modules in the order in which they began to load, each with the functions entered, as indexes into its outline.
   * `all`: any of its code may matter. `text`: its comments and layout too.
   */
  modules: { module: Module; entered: Use; load?: Load }[]
  inputs: Input[]
  /** Files that it handed to another process. They and all that they import are inputs. */
  programs?: string[]
  /** Paths that it created, changed or removed. One that is also an input counts as the run left it. */
  written?: string[]
  /** What it did that cannot be traced, to follow "it": `starts a process (git)`. */
  opaque?: string
  /**
   * With `opaque`: globs of the source and test files that can reach it, beside `programs` and their imports.
   * Any other kind of file still can, unless a glob that begins with `!` leaves it out. Without it: every source file,
   * and no test file.
   */
  opaqueTo?: string[]
  /** With `opaque`: every file can reach it, also test files, what git ignores, and git's own index and refs. */
  readsAnyFile?: boolean
  /** Why the trace cannot be trusted: `readFile is missing`. The result is then never reused. */
  fault?: string
  /** Why the trace is less exact than it could be: `isolate is off`. */
  coarse?: string
  /** It ran a module more than once, so one that had loaded earlier may not have been there for another. */
  isReloading?: boolean
  /** A package loaded one of the project's modules, and no outline says which exports it used. */
  isLoadedByPackage?: boolean
  /** @internal For a runner whose test files share one process, and that can compare its state. */
  sharing?: Sharing
}

/**
 * @internal Hashes of the values that a test file has left in its process, by what holds them: a module's id, an input
 * such as `env:TZ`, one of `Sharing.uses`, or the empty name for what any file can reach. Each hash is
 * `CONTAINER.KEY.VALUE`, where KEY may be empty.
 */
export type Leftovers = Record<string, string[]>

/** @internal How a test file's run bears on the others in its process, and theirs on it. */
export interface Sharing {
  /** State that another file would find different without this one, such as a changed global. */
  changed: Leftovers
  /** State that another file would have too without this one: a filled cache, or the effect of being collected. */
  cached: Leftovers
  /** The holders that it can reach, beside its modules and inputs. */
  uses: string[]
  /** The test files whose temporary files it has read. */
  needs: string[]
  /** If it failed, the test files that had begun to run by then. */
  failedAfter: string[]
  /** The test files that did not load beside it. */
  unloadable: string[]
}

/** Lines and columns start at 1. */
export interface Place {
  file: string
  line: number
  column?: number
}

export interface Frame extends Place {
  /** The function that it is in. */
  name?: string
  /** Its variables, each as a short text. */
  locals?: Record<string, string>
  /** The start of its line. The engine adds it. */
  code?: string
  /** How many frames after it the engine has left out: repeats, or the middle of a long stack. */
  omitted?: number
}

/** One error. */
export interface Thrown {
  message: string
  /** The nearest place in the project's own code. */
  place?: Place
  diff?: string
  /** The project's own frames, from `place` out to the test. */
  stack?: Frame[]
  /** The lines around `place` as they ran, in plain text. The engine adds it. */
  codeFrame?: string
}

export interface Cause extends Thrown {
  /** `context`: it was being handled. `member`: it is one of a group, such as an AggregateError. */
  relation: 'cause' | 'context' | 'member'
}

export interface Failure extends Thrown {
  /** The test's full name. Absent when the file as a whole failed. */
  test?: string
  /** The errors behind it, at any depth, each after the one that holds it. */
  causes?: Cause[]
}

export interface Counts {
  passed: number
  failed: number
  skipped: number
}

export interface TestCase {
  /** Its full name, as in a `Failure`. */
  name: string
  status: keyof Counts
  durationMs?: number
}

export interface FileResult {
  file: string
  /** `errored`: its worker crashed or timed out, so its tests have no verdict. */
  status: 'passed' | 'failed' | 'errored'
  counts: Counts
  failures: Failure[]
  durationMs: number
  /** What its tests printed. */
  output?: string
  /** How many snapshots it wrote, and how many the runner's update would change or remove. */
  snapshots?: { written: number; outdated: number }
  /** A `.only` has kept some of its tests from running. */
  hasOnly?: true
  /** Each of its tests, for JUnit. Only the engine's own subscribers get them. */
  tests?: TestCase[]
}

export interface FileReport {
  result: FileResult
  /** Without one, the result is stale after any change. */
  trace?: Trace
  /** The run was cut by a name filter or a bail, so a pass proves nothing about the whole file. */
  partial?: boolean
}

export interface TestFile {
  file: string
  /** A fingerprint of how it is run: the runner's version, the runtime's, and the resolved options. */
  setup: string
  /** The user's own filter leaves it out, so it stays stale unless it is asked for. */
  filtered?: boolean
  /** Source files that it tests though no import shows it. They count as imported, for depth and order. */
  subjects?: string[]
  /** Globs of files that it rests on, beside what its trace shows. */
  inputs?: string[]
  /** Files with the same value here share a process, and so its state: when one of them runs, all do. */
  sharedProcess?: string
  /** It passes with no test in it, but its runner's own command fails when all files are like that. */
  mayBeEmpty?: boolean
  /** Its pass is never reused. */
  alwaysRun?: boolean
  /**
   * @internal No test file, but a check of the whole run, such as coverage thresholds, under the name of the file that
   * asks for it. It runs only for a verdict on the whole project, and holds until any of the runner's tests is stale.
   */
  isFinalCheck?: boolean
}

export interface RunRequest {
  /** In the order in which they should start. */
  files: string[]
  /** By file, the milliseconds that its last run took, for a runner that spreads them over workers. */
  durations?: ReadonlyMap<string, number>
  /** The user has asked for these files' snapshots to be updated. */
  updateSnapshots?: boolean
  /** When it aborts, stop at once, even a test that is stuck, and report nothing more. */
  signal: AbortSignal
  /** Call it once for each file, as soon as that file has finished. */
  report: (report: FileReport) => void
  /** Call it, if you can, for what happens in a file before that has finished. */
  progress?: (progress: Progress) => void
}

/** `bailed` and `interrupted` (by the user) are the two good reasons to leave a file unreported. */
export type RunEnd = 'finished' | 'bailed' | 'interrupted'

/** @internal What the process of a self-check has done beside its tests. */
export interface AsideEnd {
  /** The paths that it wrote itself. */
  written: string[]
  /** Its tests used the global set-up that lives on in the runner's own process. */
  hasBorrowedSetUp?: boolean
}

/** Runs tests. The engine makes one call at a time, and one that throws makes the batch `errored`. */
export interface Runner {
  /**
   * It only hears of runs that the user starts. It cannot compile, and lists no more than it has come across,
   * so what the ledger knows beside that is kept.
   */
  isFollower?: boolean
  /** @internal A call is about to follow: time to start a process. */
  open?(): void
  /**
   * Drops whatever it has cached about these paths. Called at the start of every batch. An adapter that holds
   * what it cannot drop, such as a loaded config, answers `restart`, and gets a new process.
   */
  invalidate(changes: Change[]): Promise<void | 'restart'>
  /** @internal What its own process has used. The engine restarts it when any of that changes. */
  trace?(): Promise<RunnerTrace | undefined>
  /** @internal Starts it anew, with the environment that the user started it with. */
  restart?(): Promise<void>
  list(): Promise<TestFile[]>
  /** Those of these new files, in folders that git ignores, that may be tests. Only these reach `invalidate` from there. */
  testsAmong?(files: string[]): Promise<string[]>
  /** Whether its own command succeeds when it finds no test file. Otherwise that is an error. */
  passesWithNoTests?(): Promise<boolean>
  /** Compiles modules of earlier traces as they are now. One that does not compile is left out. */
  compile?(ids: string[]): Promise<Module[]>
  run(request: RunRequest): Promise<RunEnd>
  /**
   * @internal For the self-check: runs the files in a new process, at low priority, and leaves its own as it is.
   * Settles when that process has ended.
   */
  runAside?(request: RunRequest): Promise<AsideEnd>
  /** @internal Plain data with which that process can use a global set-up that lives on in this one. */
  lendSetUp?(): Promise<unknown>
  /** @internal Whether a run leaves nothing to undo once its process group is killed. */
  canBeKilled?(): Promise<boolean>
  /**
   * Does what its own command does after the last test and a batch leaves out, such as global teardown, and throws if
   * that fails. It is called before a verdict on the whole project is given, if any test has run since the last call.
   */
  finish?(): Promise<void>
  /**
   * The engine is idle and expects more saves: a good time to start workers, and to compile the modules that
   * the ledger knows. It is not awaited, so give way to any other call.
   */
  warm?(moduleIds: string[]): Promise<void>
  /**
   * For `--since` with no ledger: the files that it loads though no test imports them, such as its config and
   * set-up files. Without it, any change runs all of its test files.
   */
  preloads?(): Promise<string[] | undefined>
  /** For `livetest doctor`: what it will run, and whether it can. */
  check?(): Promise<Check[]>
  close(): Promise<void>
}

export interface Check {
  level: 'ok' | 'warn' | 'fault'
  message: string
  /** What to do about it. */
  fix?: string
}

export interface Imports {
  /** The project's files that it imports. Installed packages and built-in modules are left out. */
  resolved: string[]
  /** Specifiers that lead nowhere. */
  unresolved: string[]
}

/** Knows the imports of one language. */
export interface Graph {
  /** Whether this is a source file of its language, by name alone. */
  owns(file: string): boolean
  /** The imports of each file, in the order given. A missing or broken file has those that can be read. */
  imports(files: string[]): Promise<Imports[]>
  /** Drops what it has cached. Returns true when the imports of unchanged files may now lead elsewhere. */
  invalidate(changes: Change[]): boolean
  /** For `livetest why`: a reason, if there is one now, why its answers are less exact than usual. */
  limit?(): string | undefined
}

export interface AdapterContext {
  /** Absolute. */
  root: string
  /** The runner's name. */
  name: string
  /** The runner's entry in the config, or what was found in its place. `cwd` is relative to the root. */
  options: RunnerConfig & { cwd: string }
  /** The engine's whole config, which says what is watched. */
  config: Config
  /** The config's `pythonPath`. */
  pythonPath?: string
  /** @internal Set in the process of a self-check. `setUp` is what `Runner.lendSetUp` gave. */
  selfCheck?: { setUp: unknown }
}

/** The default export of a module that `runners.NAME.graph` names. It runs in the engine's process. */
export type GraphAdapter = (context: AdapterContext) => Graph | Promise<Graph>

/**
 * The default export of a module that `runners.NAME.adapter` names. It runs in a process of its own, in the
 * runner's `cwd` and with its `env`. That process and all that it starts end with the engine.
 */
export type RunnerAdapter = (context: AdapterContext) => Runner | Promise<Runner>

/** What a built-in adapter is known by, without loading it. */
export interface BuiltIn {
  /** For `runners.NAME.adapter`. */
  adapter: string
  /** The name of a runner that it finds at the root. */
  name: string
  /** The URL of the module whose default export is the `RunnerAdapter`. */
  module: string
  /** The graph of its language. `name` is for `runners.NAME.graph`. */
  graph?: { name: string; create: GraphAdapter }
  /** The folders that need a runner of this kind, given the watched files. */
  detect(root: string, files: string[]): string[]
}
