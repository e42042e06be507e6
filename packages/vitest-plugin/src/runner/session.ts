import path from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import type { FileReport, RunEnd, RunRequest } from '@livetest/shared/adapter.ts'
import { withTranscripts } from '@livetest/shared/output/transcript.ts'
import { toProjectPath } from '@livetest/shared/paths.ts'
import { longestSecond } from '@livetest/shared/plan/spread.ts'
import { NativeSettings } from '@livetest/shared/trace/native-settings.ts'
import type { RunnerRecord } from '@livetest/shared/trace/runner-record.ts'
import { within } from '@livetest/shared/trace/runner-tracer.ts'
import type * as VitestNode from 'vitest/node'
import type { TestRunResult, TestSpecification, Vitest } from 'vitest/node'
import { bypassModuleCache, spareImporters } from '../private/caches.ts'
import { isConsolePrinted, tameLogs } from '../private/logs.ts'
import { preload } from '../private/preload.ts'
import { announceRerun, announceWaiting, runFiles, stopScheduling } from '../private/scheduling.ts'
import { stopTypecheckers } from '../private/typechecker.ts'
import { GlobalHooks } from './global-hooks.ts'
import { configFilesOf, ignoreCaches } from './inputs.ts'
import { Live } from './live.ts'
import type { Mailbox } from './mailbox.ts'
import { Modules, environmentsOf } from './modules.ts'
import { type RunParts, followRun } from './run.ts'
import { type SpecsByFile, TestFiles, sharesProcess } from './test-files.ts'
import { coarsenessOf } from './traces.ts'
import { WarmPool } from './warm-pool.ts'

/** A run that Vitest or its user has started, and that is passed through the engine. */
export interface UserRun {
  specs: SpecsByFile
  /** As Vitest gave them. */
  order: TestSpecification[]
  allTestsRun: boolean
  result?: TestRunResult
}

/** Time for a cancelled test that has started processes or written files to run its clean-up hooks. */
const GRACE_MS = 1000

/** Vitest's own exports, from the copy that is running. */
export const apiOf = (vitest: Vitest) =>
  import(pathToFileURL(path.join(vitest.distPath, 'node.js')).href) as Promise<typeof VitestNode>

interface SessionOptions {
  root: string
  /** The environment that the user started us with. */
  env: NodeJS.ProcessEnv
  record: RunnerRecord
  mailbox: Mailbox
  /** With it, the engine does the scheduling. Without, Vitest's runs are only followed. */
  api?: typeof VitestNode
}

/** Vitest between two restarts, set up for tracing. */
export class Session implements RunParts {
  readonly vitest: Vitest
  readonly root: string
  readonly mailbox: Mailbox
  readonly record: RunnerRecord
  readonly settings: NativeSettings
  readonly globalHooks: GlobalHooks
  readonly modules: Modules
  readonly testFiles: TestFiles
  readonly #pool: WarmPool | undefined
  /** The test files whose last run left nothing to clean up. */
  readonly #tidy = new Set<string>()
  readonly #unprepared = new Set<string>()
  #idleSince: number | undefined
  #hasRun = false
  #live: Live | undefined
  #warming: Promise<unknown> = Promise.resolve()

  constructor(vitest: Vitest, { root, env, record, mailbox, api }: SessionOptions) {
    this.vitest = vitest
    this.root = root
    this.mailbox = mailbox
    this.record = record
    ignoreCaches(record, vitest)
    record.addScripts(configFilesOf(vitest))
    this.testFiles = new TestFiles(vitest, root, env)
    this.settings = new NativeSettings(record)
    this.globalHooks = new GlobalHooks(vitest, record, () => this.modules.forgetAll())
    this.modules = new Modules(vitest, root, this.settings, record)
    bypassModuleCache(vitest)
    tameLogs(vitest, (log) => this.#live?.hear(log))
    const journal = api && (isConsolePrinted(vitest) ? 'tests' : 'output')
    for (const project of vitest.projects)
      preload(project, mailbox.preloadFor(!coarsenessOf(project), journal))
    if (!api) return
    this.#pool = new WarmPool(vitest, api)
    stopScheduling(vitest, () => this.testFiles.paths)
    for (const environment of environmentsOf(vitest)) spareImporters(environment)
    const { sequence } = vitest.config
    if (sequence.sequencer !== api.BaseSequencer) return
    sequence.sequencer = class extends api.BaseSequencer {
      // Files that share a process have to meet in the order that they have without us.
      override async sort(specs: TestSpecification[]) {
        return specs.some(sharesProcess) ? super.sort(specs) : specs
      }
    }
  }

  async run(request: RunRequest, user?: UserRun): Promise<RunEnd> {
    // A run that is only followed is told by Vitest's reporters.
    const { files, durations, signal, report, progress } = this.#pool ? withTranscripts(request) : request
    const { vitest, testFiles } = this
    await this.#warming
    const asked =
      user?.order ??
      longestSecond({ files, durations }, Number(vitest.config.maxWorkers ?? 1)).flatMap((file) =>
        testFiles.specsOf(file),
      )
    const specs = this.#pool?.adopt(asked) ?? asked
    const start = async () => {
      if (user) return void (user.result = await runFiles(vitest, specs, user.allTestsRun))
      if (this.#hasRun)
        await announceRerun(vitest, specs, (listener) => within(this.record.noteSetUp, listener))
      this.#hasRun = true
      await runFiles(vitest, specs, files.length === testFiles.paths.length)
      if (!signal.aborted) await announceWaiting(vitest, specs)
    }
    const all = new Set(files)
    const unfinished = new Set(files)
    const note = (one: FileReport) => {
      const { file } = one.result
      unfinished.delete(file)
      if (one.trace && !one.trace.opaque && !one.trace.written?.length) this.#tidy.add(file)
      else this.#tidy.delete(file)
      report({
        ...one,
        partial:
          one.partial ||
          testFiles.lacksCompany(file, all) ||
          !testFiles.isWhole(file, user?.specs.get(file) ?? testFiles.specsOf(file)),
      })
    }
    const graceMs = () => ([...unfinished].every((file) => this.#tidy.has(file)) ? 0 : GRACE_MS)
    const followed = specs.filter(({ moduleId }) => unfinished.has(toProjectPath(this.root, moduleId)))
    const live = (this.#live = this.#pool && progress && new Live(this, progress))
    try {
      return await followRun(this, { specs: followed, signal, report: note, start, graceMs, live })
    } finally {
      this.#live = undefined
      live?.close()
      if (this.#pool) await stopTypecheckers(vitest)
    }
  }

  /** A batch has begun: work done ahead of time has to give way. */
  wake(): void {
    this.#idleSince = undefined
  }

  async warm(moduleIds: string[]): Promise<void> {
    const idleSince = (this.#idleSince = performance.now())
    const isIdle = () => this.#idleSince === idleSince
    for (const id of moduleIds) this.#unprepared.add(id)
    const listed = await this.testFiles.list()
    const samples = new Map(
      listed.flatMap(({ file }) => this.testFiles.specsOf(file)).map((spec) => [spec.project, spec]),
    )
    if (!isIdle()) return
    this.#warming = this.#pool?.learn([...samples.values()]).catch(() => {}) ?? this.#warming
    await this.#warming
    await this.#pool?.fill(isIdle)
    for (const id of this.#unprepared) {
      if (!isIdle()) return
      this.#unprepared.delete(id)
      await this.modules.prepare(id)
      await setImmediate()
    }
  }

  close(): void {
    this.wake()
    this.#pool?.close()
  }
}
