// A kept worker: it runs one test file at a time, each in a new sandbox, through the project's own `runner`.
import { createRequire } from 'node:module'
import type { TestResult } from '@jest/test-result'
import { isInstalled } from '@livetest/shared/paths.ts'
import { type ProjectConfig, type Resolver, type TestRunner, jestIn } from '../private/packages.ts'
import { followConsole } from '../private/console.ts'
import { hookSandboxes } from '../private/sandbox.ts'
import { resultOf } from '../results.ts'
import { LATE_WORK, watchLateWork } from './late-work.ts'
import { watchLeftovers } from './leftovers.ts'
import { Live } from './live.ts'
import type { Job, Layout, Outcome, ToWorker } from './messages.ts'
import { Tracer } from './tracer.ts'

const send = process.send!.bind(process)
// Jest would take the channel for that of one of its own workers.
process.send = undefined
const tracer = new Tracer(process.argv.pop()!)
const live = new Live()
const jest = jestIn(process.cwd())
const require = createRequire(import.meta.url)
const resolvers = new Map<string, Resolver>()
let layout: Layout
let hasLeftovers: (() => boolean) | undefined

const load = async <Module>(config: ProjectConfig, file: string) =>
  (await jest('@jest/transform').createScriptTransformer(config)).requireAndTranspileModule<Module>(file)

async function arrange(next: Layout): Promise<void> {
  const projects = Object.entries(next.projects)
  if (!layout)
    await hookSandboxes(jest, projects[0]![1].config, tracer, (console) => followConsole(console, live.print))
  layout = next
  jest('jest-resolve').default.clearDefaultResolverCache()
  for (const [name, { config, moduleMap }] of projects) {
    await jest('jest-resolve').preloadResolver?.(config.resolver)
    const map = jest('jest-haste-map').default.getStatic(config).getModuleMapFromJSON(moduleMap)
    resolvers.set(name, jest('jest-runtime').default.createResolver(config, map))
    // Ahead of the first test, which is the one to tell of a fault.
    const parts = [config.runner, config.testEnvironment, config.testRunner].filter(isInstalled)
    await Promise.allSettled(parts.map(async (file) => require(file)))
  }
}

async function runFile({ project, file }: Job, global: Layout['global']): Promise<TestResult> {
  const config = { ...layout.projects[project]!.config, verbose: false }
  const Runner = await load<new (...args: unknown[]) => TestRunner>(config, config.runner)
  const runner = new Runner(global, {}, Reflect.get(config, 'runnerOptions'))
  const tests = [{ path: file, context: { config, resolver: resolvers.get(project) } }]
  const watcher = new (jest('jest-watcher').TestWatcher)({ isWatchMode: false })
  let result: TestResult | undefined
  const succeed = (_test: unknown, given: TestResult) => void (result = given)
  const fail = (_test: unknown, error: unknown) =>
    void (result = jest('@jest/test-result').buildFailureTestResult(
      file,
      Object(error) === error ? error : { message: String(error) },
    ))
  if (runner.supportsEventEmitters) {
    runner.on('test-file-success', ([test, given]) => succeed(test, given))
    runner.on('test-file-failure', ([test, error]) => fail(test, error))
    runner.on('test-case-start', ([, test]) => live.begin(test))
    runner.on('test-case-result', ([, test]) => live.end(test))
    await runner.runTests(tests, watcher, { serial: true })
  } else await runner.runTests(tests, watcher, async () => {}, succeed, fail, { serial: true })
  if (!result) throw new Error(`${config.runner} gave no result.`)
  return result
}

async function work(job: Job): Promise<Outcome> {
  const { JEST_WORKER_ID } = process.env
  for (const name of Object.keys(process.env)) if (!(name in job.env)) delete process.env[name]
  Object.assign(process.env, job.env, { JEST_WORKER_ID })
  hasLeftovers ??= watchLeftovers()
  tracer.start(job.project, job.outdated)
  live.open()
  const failsLate = layout.mayRunInBand ? watchLateWork() : undefined
  const global = job.updateSnapshots ? { ...layout.global, updateSnapshot: 'all' as const } : layout.global
  const result = resultOf(layout.root, global, await runFile(job, global))
  if (result.status === 'passed' && (await failsLate?.()))
    Object.assign(result, { status: 'failed', failures: [{ message: LATE_WORK }] })
  live.close()
  const trace = tracer.take()
  return {
    result,
    trace,
    own: tracer.takeWorkers(),
    isDirty: hasLeftovers(),
    heapUsed: process.memoryUsage().heapUsed,
  }
}

// What throws here ends the worker, and the runner reports what it printed.
let queue = Promise.resolve()
process.on('message', ({ layout: next, job }: ToWorker) => {
  queue = queue
    .then(async () => {
      if (next) await tracer.forWorker(() => arrange(next))
      if (job) send(await work(job))
    })
    .catch((error: unknown) => {
      console.error(error)
      process.exit(1)
    })
})
process.on('disconnect', () => process.exit())
