import fs from 'node:fs'
import { type Host, hostEngine, startInBackground } from '@livetest/api/host.ts'
import { loadConfig } from '@livetest/shared/config/load.ts'
import type { UserConfig } from '@livetest/shared/config/schema.ts'
import { ID_VARIABLE } from '@livetest/shared/engine-id.ts'
import { type FinalCheck, withFinalCheck } from '@livetest/shared/final-check.ts'
import { toProjectPath } from '@livetest/shared/paths.ts'
import { marked } from '@livetest/shared/report/state-lines.ts'
import { environmentAtFirstRecord, unrecorded } from '@livetest/shared/trace/runner-tracer.ts'
import type { TestRunResult, TestSpecification, Vitest } from 'vitest/node'
import { asideOf } from './host-aside.ts'
import { vitestControls, widenUpdate } from './host-controls.ts'
import { startEnvironmentOf } from './host-start.ts'
import { HostedRunner } from './hosted-runner.ts'
import { isConsolePrinted } from './private/logs.ts'
import { isStdoutTaken } from './private/reporters.ts'
import { interceptRuns, muteNextWatcherStart, runFiles, shardOf } from './private/scheduling.ts'
import { finalCheckOf } from './runner/final-check.ts'
import { viteIdOf } from './runner/module-ids.ts'
import type { UserRun } from './runner/session.ts'
import { byFile } from './runner/test-files.ts'

const NOTHING: TestRunResult = { testModules: [], unhandledErrors: [] }

/** Hosts the engine inside one Vitest, for as long as that lives. */
export class VitestHost {
  readonly #vitest: Vitest
  /** The engine decides what runs and when. Otherwise it only follows Vitest's own runs. */
  readonly #schedules: boolean
  #options: UserConfig = {}
  #hosted: { host: Host; runner: HostedRunner; root: string } | undefined
  #isStarting = false
  /** Worked out once for each start of Vitest, whose reporters have loaded by the first batch. */
  #final: { check: FinalCheck | undefined } | undefined

  constructor(vitest: Vitest, schedules: boolean) {
    this.#vitest = vitest
    this.#schedules = schedules
  }

  /** Call it each time that Vitest has started, before its first run. */
  async attach(options: UserConfig): Promise<void> {
    const vitest = this.#vitest
    this.#options = options
    this.#final = undefined
    this.#isStarting = this.#schedules && !vitest.config.standalone
    // The user's reporters would wipe the plan off the screen.
    if (this.#schedules) vitest.config.clearScreen = false
    // Vitest's own reporters print its banner, which has the address of its UI and the seed of a shuffle.
    const isNews = vitest.config.ui || (!this.#hosted && process.stdout.isTTY)
    if (this.#schedules && vitest.config.reporters.length === 1 && isNews) vitest.logger.printBanner()
    if (this.#hosted) {
      await this.#hosted.runner.attach()
      // Not awaited: the batch that is running may be waiting for this very restart.
      void this.#hosted.host.reload()
    } else this.#hosted = await this.#open()
    interceptRuns(vitest, (specs, allTestsRun) => unrecorded(() => this.#run(specs, allTestsRun)))
  }

  async #open() {
    const vitest = this.#vitest
    const folder = fs.realpathSync.native(vitest.config.root)
    const config = await loadConfig({ cwd: folder, overrides: this.#options })
    const { root } = config
    const env = await startEnvironmentOf(vitest, root, environmentAtFirstRecord() ?? { ...process.env })
    const runner = new HostedRunner(vitest, { root, env, schedules: this.#schedules })
    await runner.attach()
    const checkOf = () =>
      (this.#final ??= {
        check: finalCheckOf(vitest, root, {
          isEnabled: vitest.config.coverage.enabled,
          args: process.argv.slice(2),
          env,
          reporters: vitest.config.reporters,
        }),
      }).check
    const host = await hostEngine(
      {
        config: () => loadConfig({ cwd: folder, root, overrides: this.#options }),
        watch: this.#schedules,
        hostedBy: 'vitest',
        terminal: {
          stream: isStdoutTaken(vitest) ? vitest.logger.errorStream : vitest.logger.outputStream,
          lineOnly: !this.#schedules,
          hidesOutput: isConsolePrinted(vitest),
          controls: vitestControls(vitest),
        },
      },
      {
        adapter: 'vitest',
        cwd: toProjectPath(root, folder),
        runner: withFinalCheck(checkOf, {
          ...runner.methods(),
          runAside: asideOf(runner.runner, config, env),
        }),
        env,
        // Workers get this process's environment, and a restart goes back to `env`.
        setId: (id) => (process.env[ID_VARIABLE] = env[ID_VARIABLE] = id),
        isAlone: !this.#schedules,
      },
    )
    if (this.#schedules) {
      const outdated = () => marked(host.snapshot().files, 'hasOutdatedSnapshots')
      widenUpdate(vitest, () => outdated().map((file) => viteIdOf(root, file)))
    }
    let isRestarting = false
    let isClosing = false
    vitest.onServerRestart(() => void (isRestarting = true))
    vitest.onClose(async () => {
      isClosing = !isRestarting
      isRestarting = false
      if (isClosing) await host.stop()
    })
    // After `livetest stop`, this Vitest would never run a test again.
    void host.stopped.then(() => (isClosing ? undefined : vitest.exit(true)))
    return { host, runner, root }
  }

  /** Every run that Vitest would begin by itself comes here. */
  async #run(specs: TestSpecification[], allTestsRun: boolean): Promise<TestRunResult> {
    const vitest = this.#vitest
    const { host, runner, root } = this.#hosted!
    const { changed, related, shard, coverage } = vitest.config
    // With these, the user has said what the first run is to be.
    const isOurs = this.#isStarting && !changed && !related && !shard && !coverage.enabled
    const isStarting = this.#isStarting
    const { isRestartExplained } = runner
    this.#isStarting = runner.isRestartExplained = false
    if (isStarting && (isOurs || isRestartExplained)) {
      muteNextWatcherStart(vitest)
      if (!isRestartExplained) startInBackground(host)
      return NOTHING
    }

    const run: UserRun = { specs: byFile(root, await shardOf(vitest, specs)), order: specs, allTestsRun }
    runner.runner.userRun = run
    try {
      await host.run({ only: [...run.specs.keys()].map((file) => ({ runner: host.ownName(), file })) })
    } finally {
      runner.runner.userRun = undefined
    }
    // Whatever kept the engine from it, the user's run must take place.
    return run.result ?? (this.#schedules ? NOTHING : runFiles(vitest, specs, allTestsRun))
  }
}
