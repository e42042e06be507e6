import path from 'node:path'
import { setImmediate } from 'node:timers/promises'
import type { Module, Runner, RunnerAdapter } from '@livetest/shared/adapter.ts'
import { withFinalCheck } from '@livetest/shared/final-check.ts'
import { type Declarations, withDeclarations } from '@livetest/shared/declared.ts'
import { toProjectPath } from '@livetest/shared/paths.ts'
import { beginRecord, outsideRecord, unrecorded } from '@livetest/shared/trace/runner-tracer.ts'
import { isJests } from './jest-files.ts'
import { brokenHooks } from './private/members.ts'
import { jestIn } from './private/packages.ts'
import { finalCheckOf, hasFailingReporter } from './runner/final-check.ts'
import { takeNodeFlags } from './runner/node-flags.ts'
import { Pool } from './runner/pool.ts'
import { readConfigs } from './runner/projects.ts'
import { runFiles } from './runner/run.ts'
import { Session } from './runner/session.ts'

/** Runs the project's own Jest, on its own config, in workers that are kept from batch to batch. */
const jestAdapter: RunnerAdapter = async (adapter): Promise<Runner> => {
  const { root, options } = adapter
  const nodeFlags = takeNodeFlags()
  const command = { nodeFlags, args: options.args ?? [], env: { ...process.env } }
  process.env.NODE_ENV ??= 'test'
  const jest = jestIn(process.cwd())
  const record = beginRecord({ isRunners: isJests, isComparable: true })
  const configs = await readConfigs(jest, root, command.args)
  if (adapter.selfCheck && configs.global.updateSnapshot === 'all')
    configs.global = { ...configs.global, updateSnapshot: 'none' }
  const configFiles = record.ownFiles()
  // Jest's config is plain data, so all that it did shows in the options and the variables. A transformer's work does not.
  record.endComparing()
  const needsReporters = await hasFailingReporter(configs, record)
  return unrecorded(async () => {
    record.noteBrokenHooks(await brokenHooks(jest, configs.projects[0]!.config))
    const session = new Session(jest, adapter, configs, record)
    await session.crawl()
    const checkOf = () =>
      finalCheckOf(root, configs, command, { needsReporters, hasObsoleteFiles: session.hasObsoleteFiles })
    const preloads = [...configFiles, ...pathsIn(configs)].map((file) => toProjectPath(root, file))
    return outsideRecord(withFinalCheck(checkOf, runnerOf(session, new Pool(nodeFlags), preloads)))
  })
}

function runnerOf(session: Session, pool: Pool, preloads: string[]): Runner {
  const { root, jest, record } = session
  const warmed = new Set<string>()
  let calls = 0

  const compile = async (id: string): Promise<Module | undefined> => {
    const [name, form, file] = JSON.parse(id) as [string, string, string]
    const modules = session.projects.find((project) => project.name === name)?.modules
    const kept =
      modules && (await session.inTurn(() => modules.compile({ file: path.resolve(root, file), form })))
    return kept && modules.describe(kept)
  }
  const plugin = session.global.watchPlugins?.find((one) => path.dirname(one.path) === import.meta.dirname)

  return withDeclarations(() => (plugin?.config ?? {}) as Declarations, {
    trace: async () => record.take(root),
    async invalidate(changes) {
      calls++
      return session.invalidate(changes)
    },
    list: async () => session.tests,
    testsAmong: async (files) => session.testsAmong(files),
    passesWithNoTests: async () => session.global.passWithNoTests,
    preloads: async () => preloads,
    compile: async (ids) => (await Promise.all(ids.map(compile))).filter((module) => module !== undefined),
    async run(request) {
      calls++
      return runFiles(session, pool, request)
    },
    canBeKilled: async () =>
      [session.global, ...session.projects.map(({ config }) => config)].every(
        ({ globalTeardown }) => !globalTeardown,
      ),
    async warm(ids) {
      const began = ++calls
      for (let seat = 0; seat < Math.min(session.global.maxWorkers, session.tests.length); seat++)
        pool.at(seat, session.layout)
      for (const id of ids.filter((one) => !warmed.has(one))) {
        await setImmediate()
        if (calls !== began) return
        await compile(id)
        warmed.add(id)
      }
    },
    check: async () => [
      { level: 'ok', message: `Jest ${jest('@jest/core').getVersion()}, in ${session.global.rootDir}` },
    ],
    close: async () => pool.close(),
  })
}

/** Jest has made each module that its config names an absolute path. */
function pathsIn(value: unknown): string[] {
  if (typeof value === 'string') return path.isAbsolute(value) ? [value] : []
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(pathsIn) : []
}

export default jestAdapter
