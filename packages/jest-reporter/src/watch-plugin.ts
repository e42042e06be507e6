import type { AggregatedResult, Config as JestConfig } from '@jest/reporters'
import { type Host, startInBackground } from '@livetest/api/host.ts'
import type { UserConfig } from '@livetest/shared/config/schema.ts'
import type { Config, Depth } from '@livetest/shared/config/types.ts'
import { EXIT_CODES, LivetestError, messageOf } from '@livetest/shared/errors.ts'
import { toProjectPath } from '@livetest/shared/paths.ts'
import { marked } from '@livetest/shared/report/state-lines.ts'
import type { BatchStarted } from '@livetest/shared/report/why-lines.ts'
import { filtersOf, jestControls } from './host/controls.ts'
import { depthOfKey, depthPrompt } from './host/depth-prompt.ts'
import { configFor, folderOf, recordRun } from './host/jest-run.ts'
import { hostWatcher } from './host/watch-host.ts'
import { markWatching } from './host/watching.ts'
import { jestIn } from './private/packages.ts'
import { takeOverSaves } from './private/watch-mode.ts'

/** The keys of livetest.config.json, which they win over, and the plugin's own key. */
export type WatchOptions = UserConfig & { key?: string }

interface PluginParts {
  config?: WatchOptions
  stdin: NodeJS.ReadStream
  stdout: NodeJS.WriteStream
}

interface Hooks {
  onFileChange(listener: () => void): void
  onTestRunComplete(listener: (run: AggregatedResult) => void): void
  shouldRunTestSuite(listener: () => Promise<boolean>): void
}

/** Makes Jest's watch mode run only the test files that a save can break. The runs of Jest's own keys stay Jest's. */
export default class LivetestWatchPlugin {
  readonly #key: string
  readonly #options: UserConfig
  readonly #stdin: NodeJS.ReadStream
  readonly #stdout: NodeJS.WriteStream
  /** Jest asks for the usage before it calls `apply`, and again at each key. */
  #global!: JestConfig.GlobalConfig
  #config!: Config
  #host: Host | undefined
  #depth: Depth | undefined
  #lastBatch: BatchStarted | undefined
  #answer = (_key: string) => {}

  constructor({ config = {}, stdin, stdout }: PluginParts) {
    const { key = 'd', ...options } = config
    this.#key = key
    this.#options = options
    this.#stdin = stdin
    this.#stdout = stdout
  }

  getUsageInfo(global: JestConfig.GlobalConfig): { key: string; prompt: string } {
    this.#global = global
    return { key: this.#key, prompt: 'see why the last batch ran, and change the depth' }
  }

  apply(hooks: Hooks): void {
    markWatching()
    const stdout = this.#stdout
    const { write } = stdout
    const folder = folderOf(this.#global)
    const stateOf = (file: string) =>
      this.#host?.snapshot().files[toProjectPath(this.#config.root, file)]?.state
    const mode = takeOverSaves(jestIn(folder), (file) => stateOf(file) === 'failed')
    const stream = Object.create(stdout, { write: { value: write.bind(stdout) } }) as NodeJS.WriteStream
    const controls = jestControls(() => this.#global, this.#key, this.#stdin.isTTY)
    const hosted = hostWatcher(folder, () => this.#load(), { stream, controls }).then((host) => {
      host.subscribe((event) => {
        if (event.type === 'batch.started') this.#lastBatch = event
        if (event.type !== 'batch.finished') return
        const isOutdated = marked(host.snapshot().files, 'hasOutdatedSnapshots').length > 0
        // Jest tells every plugin, this one too.
        isOwnNews = true
        mode.setSnapshotFailure(isOutdated)
        isOwnNews = false
      })
      return (this.#host = host)
    }, exitWith)

    // Jest's first run cannot be stopped, so it is emptied and not shown.
    let isFirstRun = true
    let isOwnNews = false
    stdout.write = () => true
    hooks.onFileChange(() => {})
    hooks.shouldRunTestSuite(async () => !isFirstRun)
    hooks.onTestRunComplete((run) => {
      if (isOwnNews) return
      if (isFirstRun) void hosted.then(startInBackground)
      else {
        // Jest does not tell a plugin of a filter that was set with `p` or `t` until the next key, so here is an empty one.
        if (this.#stdin.isTTY) this.#stdin.emit('data', '')
        void hosted.then((host) =>
          this.#follow(host, run).catch((error: unknown) => host.warn(messageOf(error))),
        )
      }
      // Jest goes on to print its usage, and may leave that line open.
      if (stdout.isTTY) queueMicrotask(() => stdout.write('\n'))
      stdout.write = write
      isFirstRun = false
    })
  }

  async run(): Promise<boolean> {
    if (!this.#host) return false
    this.#stdout.write(depthPrompt(this.#config, this.#lastBatch))
    this.#depth = depthOfKey(await new Promise((resolve) => (this.#answer = resolve))) ?? this.#depth
    await this.#host.reload()
    this.#stdout.write(`The depth is now ${this.#config.dependencyDepth.default}.\n`)
    return false
  }

  onKey(key: string): void {
    this.#answer(key)
  }

  /** Records a run of Jest's own. Under `--watch`, its `u` passes over what is committed, so the engine updates that. */
  async #follow(host: Host, run: AggregatedResult): Promise<void> {
    const { root } = this.#config
    const { files } = host.snapshot()
    const ran = new Set(run.testResults.map(({ testFilePath }) => toProjectPath(root, testFilePath)))
    const isUpdate = run.snapshot.didUpdate && !run.wasInterrupted && filtersOf(this.#global).length === 0
    const only = (isUpdate ? marked(files, 'hasOutdatedSnapshots') : [])
      .filter((file) => !ran.has(file))
      .map((file) => ({ runner: files[file]!.runner, file }))
    if (ran.size > 0 || only.length === 0) await recordRun(host, root, this.#global, run, true)
    if (only.length > 0) await host.run({ only, updateSnapshots: true })
  }

  async #load(): Promise<Config> {
    const config = await configFor(this.#global, this.#options)
    const { dependencyDepth: depth } = config
    return (this.#config = {
      ...config,
      dependencyDepth: { ...depth, default: this.#depth ?? depth.default },
    })
  }
}

function exitWith(error: unknown): never {
  if (!(error instanceof LivetestError)) throw error
  console.error(`livetest: ${error.message}`)
  process.exit(EXIT_CODES[error.code])
}
