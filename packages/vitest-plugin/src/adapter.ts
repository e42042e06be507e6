import { pathToFileURL } from 'node:url'
import type { Runner, RunnerAdapter } from '@livetest/shared/adapter.ts'
import type { UserConfig } from '@livetest/shared/config/schema.ts'
import { withFinalCheck } from '@livetest/shared/final-check.ts'
import { withDeclarations } from '@livetest/shared/declared.ts'
import { resolveFrom } from '@livetest/shared/load-package.ts'
import { outsideRecord } from '@livetest/shared/trace/runner-tracer.ts'
import type { Plugin } from 'vite'
import type * as VitestNode from 'vitest/node'
import { isPluginReporter, reporterConfigOf } from './private/reporters.ts'
import { beginVitestRecord } from './record.ts'
import { finalCheckOf, hasBrokenReporter } from './runner/final-check.ts'
import { projectsOf } from './runner/inputs.ts'
import { type LentSetUp, borrowSetUp } from './runner/lent-set-up.ts'
import { VitestRunner } from './runner/runner.ts'
import { checkVitest } from './version.ts'

/** The engine watches, schedules and reports. */
const DRIVEN = { run: false, watch: true, standalone: true, ui: false, api: false }

/** Starts the project's own Vitest, on its own config, for an engine that something else hosts. */
const vitestAdapter: RunnerAdapter = async ({ root, options, selfCheck }): Promise<Runner> => {
  const env = { ...process.env }
  checkVitest(process.cwd())
  const api = (await import(
    pathToFileURL(resolveFrom(process.cwd(), 'vitest/node')).href
  )) as typeof VitestNode
  const { filter, options: flags } = api.parseCLI(['vitest', ...(options.args ?? [])])
  // A self-check gets the command line of a watching Vitest, and is told which files to run.
  if (filter.length > 0 && !selfCheck)
    throw new Error(`"args" takes Vitest's flags, not "${filter[0]}". To narrow its files, use --dir.`)

  let runner: VitestRunner | undefined
  let fault: unknown
  let declared: UserConfig = {}
  let reporters: unknown[] = []
  const { enabled, ...coverageFlags } = flags.coverage ?? {}
  let hasCoverage = enabled
  const reporter = {
    // A `livetest()` in the config then adds no host of its own.
    isLivetestPlugin: true,
    onInit: (vitest: VitestNode.Vitest) =>
      (runner ??= new VitestRunner(vitest, { root, env, schedules: true }))
        .attach()
        .catch((error: unknown) => void (fault = error)),
  }
  const plugin: Plugin = {
    name: 'livetest',
    // After a `livetest()` in the config, and before Vitest 3 and 4 make their reporters in this same hook.
    enforce: 'post',
    // A coverage report of each batch's few files would only mislead.
    config({ test }) {
      hasCoverage ??= test?.coverage?.enabled === true
      if (test?.coverage) test.coverage.enabled = false
    },
    // Vitest turns Vite's watcher on whatever the config says.
    configResolved: { order: 'post', handler: ({ server }) => void (server.watch = null) },
    configureServer: {
      order: 'pre',
      handler(server) {
        const config = reporterConfigOf(server)!
        reporters = [config.reporters ?? [], config.reporter ?? []].flat()
        const own = reporters.find(isPluginReporter) as { options?: UserConfig } | undefined
        declared = own?.options ?? {}
        Object.assign(config, { reporters: [reporter], reporter: undefined })
      },
    },
  }

  beginVitestRecord()
  const vitest: VitestNode.Vitest = await api.startVitest(
    'test',
    [],
    { ...flags, coverage: coverageFlags, ...DRIVEN, ...(selfCheck && { update: false }) },
    { plugins: [plugin] },
  )
  if (!runner || fault) throw fault ?? new Error('Vitest did not start. Run `vitest run` to see why.')
  const started = runner
  const check = finalCheckOf(vitest, root, {
    isEnabled: hasCoverage === true,
    args: options.args ?? [],
    env,
    reporters,
    isReporterBroken: await hasBrokenReporter(vitest, reporters),
  })
  const lent = selfCheck?.setUp as LentSetUp | undefined
  const methods: Runner = {
    ...started.methods(),
    invalidate: async (changes) => (started.isUsedUp ? 'restart' : started.invalidate(changes)),
    async run(request) {
      // No sooner, or the variables that it sets would count as the config's.
      if (lent) borrowSetUp(vitest, lent)
      if (!request.updateSnapshots) return started.run(request)
      vitest.enableSnapshotUpdate()
      return started.run(request).finally(() => vitest.resetSnapshotUpdate())
    },
    canBeKilled: async () =>
      projectsOf(vitest).every(({ config }, at) => config.globalSetup.length === 0 || lent?.provided[at]),
    check: async () => [
      {
        level: 'ok',
        message: `Vitest ${vitest.version}, ${vitest.vite.config.configFile ?? 'with no config file'}`,
      },
    ],
    close: () => vitest.close(),
  }
  return outsideRecord(
    withFinalCheck(
      () => check,
      withDeclarations(() => declared, methods),
    ),
  )
}

export default vitestAdapter
