import type { Runner, RunnerTrace } from '@livetest/shared/adapter.ts'
import { messageOf } from '@livetest/shared/errors.ts'
import { forgetModules } from '@livetest/shared/fresh-modules.ts'
import { recorded, unrecorded } from '@livetest/shared/trace/runner-tracer.ts'
import type { ViteDevServer } from 'vite'
import type { Vitest } from 'vitest/node'
import { hasRootPlugin, traceStart } from './host-start.ts'
import { restart } from './private/restart.ts'
import { PROCESS_STARTED_AT, beginVitestRecord, withVitestVariables } from './record.ts'
import { type RunnerOptions, VitestRunner } from './runner/runner.ts'
import { VITEST_FILE } from './vitest-files.ts'

/** The runner inside the user's own Vitest, where a restart has to stand in for a new process. */
export class HostedRunner {
  readonly runner: VitestRunner
  /** Whether the last restart was one that the engine asked for. */
  isRestartExplained = false

  readonly #vitest: Vitest
  readonly #options: RunnerOptions
  /** After a failed restart, Vitest has none. */
  #server!: ViteDevServer
  /** What Vitest used before the record began, until the engine has taken it. */
  #earlier: Promise<Omit<RunnerTrace, 'startedAt'>> | undefined
  #earlierOpaque: string | undefined
  #restartedAt: number | undefined
  /** Its settings have changed, and it is not ours to restart. */
  #isOutdated = false

  constructor(vitest: Vitest, options: RunnerOptions) {
    this.#vitest = vitest
    this.#options = options
    this.runner = new VitestRunner(vitest, options)
    vitest.onServerRestart(async () => {
      await this.runner.detach()
      this.#restartedAt = Date.now()
      if (!options.schedules) return
      unrecorded(() => {
        const env = withVitestVariables(options.env)
        for (const name of Object.keys(process.env)) if (!(name in env)) delete process.env[name]
        Object.assign(process.env, env)
        forgetModules(VITEST_FILE)
      })
      beginVitestRecord()
    })
  }

  /** Call it each time that Vitest has started. */
  async attach(): Promise<void> {
    const vitest = this.#vitest
    const { root, env, schedules } = this.#options
    this.#server = vitest.vite
    this.#isOutdated = false
    this.#earlierOpaque = undefined
    // Without the plugin in the root config, Vite's watcher is on, and lists every folder.
    const isLate = !hasRootPlugin(vitest)
    if (isLate) beginVitestRecord({ isScopedOnly: true, startedAt: this.#restartedAt ?? PROCESS_STARTED_AT })
    if (isLate && schedules) await vitest.vite.watcher.close()
    if (isLate || this.#restartedAt === undefined) this.#earlier = traceStart(vitest, root, env)
    await this.runner.attach()
  }

  /** What the engine calls. */
  methods(): Runner {
    const { runner } = this
    return {
      ...runner.methods(),
      trace: () => this.#trace(),
      restart: () => this.#restart(),
      invalidate: async (changes) => {
        if (runner.isUsedUp) await this.#restart()
        await runner.invalidate(changes)
      },
      run: (request) =>
        runner.run({
          ...request,
          report: (one) => request.report({ ...one, partial: one.partial || this.#isOutdated }),
        }),
    }
  }

  async #trace(): Promise<RunnerTrace | undefined> {
    const waiting = this.#earlier
    const earlier = await waiting
    const trace = await this.runner.trace()
    if (!trace) return undefined
    if (!earlier || this.#earlier !== waiting)
      return { ...trace, opaque: trace.opaque ?? this.#earlierOpaque }
    this.#earlier = undefined
    this.#earlierOpaque = earlier.opaque
    return {
      ...trace,
      uses: [...trace.uses, ...earlier.uses.map((use) => ({ ...use, usedAt: trace.startedAt }))],
      written: [...trace.written, ...earlier.written],
      opaque: trace.opaque ?? earlier.opaque,
    }
  }

  async #restart(): Promise<void> {
    if (!this.#options.schedules) return void (this.#isOutdated = true)
    this.isRestartExplained = true
    await recorded(() => restart(this.#server)).catch((error: unknown) => this.runner.fail(messageOf(error)))
  }
}
