import type { UserConfig } from '@livetest/shared/config/schema.ts'
import { EXIT_CODES, LivetestError } from '@livetest/shared/errors.ts'
import { unrecorded } from '@livetest/shared/trace/runner-tracer.ts'
import type { Reporter, Vitest } from 'vitest/node'
import type { VitestHost } from './host.ts'
import { isPluginReporter } from './private/reporters.ts'
import { checkVitest } from './version.ts'

/** On the Vitest instance, since a config may load this module more than once. */
const HOST = Symbol.for('livetest.host')

/** Writes the LIVETEST line, status.json, run.log and the ledger for Vitest's own runs, and skips no test. */
export default class LivetestReporter implements Reporter {
  /** Whether it also takes over watch mode, as the one that the plugin adds does. */
  readonly isLivetestPlugin: boolean = false
  readonly options: UserConfig

  /** `options` has the keys of livetest.config.json, and wins over it. */
  constructor(options: UserConfig = {}) {
    this.options = options
  }

  // oxlint-disable-next-line typescript/no-misused-promises -- Vitest awaits it, whatever its type says
  async onInit(vitest: Vitest): Promise<void> {
    const { mode, mergeReports, reporters, benchmark } = vitest.config
    const isBenchmark = mode === 'benchmark' || benchmark?.enabled
    if (isBenchmark || mergeReports || (!this.isLivetestPlugin && reporters.some(isPluginReporter))) return
    await unrecorded(() => this.#host(vitest))
  }

  async #host(vitest: Vitest): Promise<void> {
    const { VitestHost } = await import('./host.ts')
    const holder = vitest as { [HOST]?: VitestHost }
    try {
      checkVitest(vitest.config.root)
      await (holder[HOST] ??= new VitestHost(vitest, this.isLivetestPlugin && vitest.config.watch)).attach(
        this.options,
      )
    } catch (error) {
      if (!(error instanceof LivetestError)) throw error
      vitest.logger.error(`livetest: ${error.message}`)
      process.exitCode = EXIT_CODES[error.code]
      await vitest.exit(true)
    }
  }
}
