import { messageOf } from '@livetest/shared/errors.ts'
import { isWithin } from '@livetest/shared/trace/absolute-paths.ts'
import { noteNativePackages } from '@livetest/shared/trace/native-packages.ts'
import type { RunnerRecord } from '@livetest/shared/trace/runner-record.ts'
import { runGlobalHook, unrecorded } from '@livetest/shared/trace/runner-tracer.ts'
import type { Activity } from '@livetest/shared/trace/types.ts'
import type { TestProject, Vitest } from 'vitest/node'
import { aroundGlobalHooks, hasTeardown, isSetUp, tearDown } from '../private/global-setup.ts'
import { VITEST_FILE } from '../vitest-files.ts'
import { hostModulesOf, projectsOf } from './inputs.ts'
import type { LentSetUp } from './lent-set-up.ts'

const VITEST_ITSELF = /[/\\]node_modules[/\\]@?vitest[/\\]/

const envNow = () => unrecorded(() => ({ ...process.env }))

/** The global set-up and teardown of one start of Vitest. */
export class GlobalHooks {
  /** Set-up has thrown or been undone. Vitest would not run it again for further tests, so it has to restart. */
  isUsedUp = false

  readonly #vitest: Vitest
  readonly #projects: TestProject[]
  readonly #record: RunnerRecord
  /** The variables that the hooks have changed. */
  readonly #env: NodeJS.ProcessEnv = {}
  #isTornDown = false

  /** `onChange` is called after each hook that may have written a file. */
  constructor(vitest: Vitest, record: RunnerRecord, onChange: () => void) {
    this.#vitest = vitest
    this.#record = record
    this.#projects = projectsOf(vitest).filter(({ config }) => config.globalSetup.length > 0)
    for (const project of this.#projects) {
      aroundGlobalHooks(project, async (hook) => {
        const startedAt = Date.now()
        const envBefore = envNow()
        try {
          await runGlobalHook(record, hook)
        } catch (error) {
          this.isUsedUp = true
          throw error
        } finally {
          const env = envNow()
          for (const name of Object.keys({ ...envBefore, ...env }))
            if (env[name] !== envBefore[name]) this.#env[name] = env[name]
          if (!this.#isTornDown) record.setUpEndedAt = Date.now()
          const files = hostModulesOf(vitest)
          record.addScripts(files, startedAt)
          // Vitest 3 has no graph of the packages that it imports.
          const loaded = record.setUpFiles().filter((file) => !VITEST_FILE.test(file))
          noteNativePackages(record, [...files.filter((file) => !VITEST_ITSELF.test(file)), ...loaded])
          if (record.hasSetUpWritten) onChange()
        }
      })
    }
  }

  get hasTeardown(): boolean {
    return !this.#isTornDown && this.#projects.some(hasTeardown)
  }

  /** A test that has changed what set-up prepared would meet its own leftovers in the next batch. */
  noteTest({ written, readsAnyFile }: Activity): void {
    const prepared = new Set(this.#record.setUpWrites())
    if (written.some((file) => isWithin(prepared, file)) || (readsAnyFile && prepared.size > 0))
      this.isUsedUp = true
  }

  /** `undefined` if the borrower has to run set-up itself. */
  async lend(): Promise<LentSetUp | undefined> {
    // The next batch restarts Vitest anyway, and a verdict on the whole project tells of a teardown that fails.
    if (this.isUsedUp) await this.tearDown().catch(() => {})
    if (this.isUsedUp || !this.#projects.some(isSetUp)) return undefined
    const provided = projectsOf(this.#vitest).map((project) =>
      isSetUp(project) ? project.getProvidedContext() : undefined,
    )
    return { provided, env: this.#env }
  }

  /** Every teardown runs, and the first error is thrown. */
  async tearDown(): Promise<void> {
    const errors: unknown[] = []
    for (const project of this.#projects.filter(hasTeardown).toReversed()) {
      this.isUsedUp = this.#isTornDown = true
      await tearDown(project).catch((error: unknown) => errors.push(error))
    }
    if (errors.length > 0) throw new Error(`global teardown failed: ${messageOf(errors[0])}`)
  }
}
