import type { UserConfig } from '@livetest/shared/config/schema.ts'
import { currentRecord } from '@livetest/shared/trace/runner-tracer.ts'
import type { Plugin } from 'vitest/config'
import { type ReporterConfig, isPluginReporter, nameOf, reporterConfigOf } from './private/reporters.ts'
import { PROCESS_STARTED_AT, beginVitestRecord } from './record.ts'
import LivetestReporter from './reporter.ts'
import { checkVitest } from './version.ts'

export type { UserConfig }

// A config imports this module before its own code runs, so what that code reads is seen from here on.
if (process.env.VITEST && !process.env.VITEST_WORKER_ID && !currentRecord())
  beginVitestRecord({ startedAt: PROCESS_STARTED_AT })

/** What Vitest reports with when the user has named no reporter. */
const STOCK_REPORTERS: unknown[] = ['default', 'minimal', 'agent']

class PluginReporter extends LivetestReporter {
  override readonly isLivetestPlugin = true
}

/**
 * Makes Vitest's watch mode run only the test files that a save can break. Under `vitest run` it skips
 * nothing, and only reports and records. `options` has the keys of livetest.config.json, and wins over it.
 */
export function livetest(options: UserConfig = {}): Plugin {
  let hasOwnReporters = false

  const join = (config: ReporterConfig, isRoot: boolean) => {
    const reporters = [config.reporters ?? []].flat()
    if (reporters.some(isPluginReporter)) return
    // Two accounts of each batch would be one too many, but a reporter that the user chose always stays.
    const speaksAlone = isRoot && config.watch && !hasOwnReporters && !config.reporter
    const kept = reporters.filter((reporter) => !speaksAlone || !STOCK_REPORTERS.includes(nameOf(reporter)))
    config.reporters = [
      ...(reporters.length > 0 || speaksAlone ? kept : ['default']),
      new PluginReporter(options),
    ]
  }

  return {
    name: 'livetest',
    config: { order: 'pre', handler: ({ test }) => void (hasOwnReporters ||= test?.reporters !== undefined) },
    configResolved: {
      order: 'post',
      handler({ server, mode, test }) {
        // The engine watches, and restarts Vitest when a file that its config has used changes.
        if (process.env.VITEST && mode !== 'benchmark' && !test?.benchmark?.enabled) server.watch = null
      },
    },
    configureServer: {
      // Before version 5, Vitest makes its reporters in this same hook.
      order: 'pre',
      handler(server) {
        if (!process.env.VITEST) return
        // Vitest 2 would never call the reporter, which checks too.
        checkVitest(server.config.root)
        const config = reporterConfigOf(server)
        if (config) join(config, true)
      },
    },
    configureVitest: ({ vitest, project }) => join(vitest.config, project.vite === vitest.vite),
  }
}
