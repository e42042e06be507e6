import type { AggregatedResult, Config, Reporter, TestContext } from '@jest/reporters'
import type { Runner } from '@livetest/shared/adapter.ts'
import type { UserConfig } from '@livetest/shared/config/schema.ts'
import { messageOf } from '@livetest/shared/errors.ts'
import { toProjectPath } from '@livetest/shared/paths.ts'
import { isWatching } from './host/watching.ts'
import { jestIn } from './private/packages.ts'
import { testsIn } from './runner/projects.ts'

/** Writes the LIVETEST line, status.json and run.log for Jest's own runs, and changes nothing about them. */
export default class LivetestReporter implements Reporter {
  readonly #global: Config.GlobalConfig
  readonly #options: UserConfig
  #isDone = false

  /** `options` has the keys of livetest.config.json, and wins over it. */
  constructor(global: Config.GlobalConfig, options: UserConfig = {}) {
    this.#global = global
    this.#options = options
  }

  async onRunComplete(contexts: Set<TestContext>, run: AggregatedResult): Promise<void> {
    // After a bail, Jest calls it for each worker that was still busy.
    if (this.#isDone || isWatching()) return
    this.#isDone = true
    await this.#record(contexts, run).catch((error: unknown) =>
      console.error(`livetest: ${messageOf(error)}`),
    )
  }

  /** Jest 29 asks every reporter. */
  getLastError(): void {}

  async #record(contexts: Set<TestContext>, run: AggregatedResult): Promise<void> {
    const [{ hostEngine }, { configFor, folderOf, recordRun }] = await Promise.all([
      import('@livetest/api/host.ts'),
      import('./host/jest-run.ts'),
    ])
    const global = this.#global
    const config = await configFor(global, this.#options)
    const { root } = config
    const tests = [...contexts].flatMap((context) => testsIn(jestIn(folderOf(global)), context))
    const runner: Runner = {
      isFollower: true,
      invalidate: async () => {},
      list: async () => tests.map((file) => ({ file: toProjectPath(root, file), setup: '' })),
      run: async () => 'interrupted',
      close: async () => {},
    }
    const stream = global.json || global.useStderr ? process.stderr : process.stdout
    const host = await hostEngine(
      { config, hostedBy: 'jest', terminal: { stream, lineOnly: true } },
      { adapter: 'jest', cwd: toProjectPath(root, folderOf(global)), runner, isAlone: true },
    )
    await recordRun(host, root, global, run, Boolean(global.testNamePattern)).finally(() => host.stop())
  }
}
