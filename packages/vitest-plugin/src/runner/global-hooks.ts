import { messageOf } from '@livetest/shared/errors.ts'
import { noteNativePackages } from '@livetest/shared/trace/native-packages.ts'
import type { RunnerRecord } from '@livetest/shared/trace/runner-record.ts'
import { runGlobalHook } from '@livetest/shared/trace/runner-tracer.ts'
import type { TestProject, Vitest } from 'vitest/node'
import { aroundGlobalHooks, hasTeardown, isSetUp, setUp, tearDown } from '../private/global-setup.ts'
import { VITEST_FILE } from '../vitest-files.ts'
import { hostModulesOf, projectsOf } from './inputs.ts'

const VITEST_ITSELF = /[/\\]node_modules[/\\]@?vitest[/\\]/

/** The global set-up and teardown of one start of Vitest. */
export class GlobalHooks {
  /** Set-up has thrown, or teardown has run. Vitest would run further tests with no set-up, so it has to restart. */
  isUsedUp = false

  readonly #projects: TestProject[]

  /** `onChange` is called after each hook that may have written a file. */
  constructor(vitest: Vitest, record: RunnerRecord, onChange: () => void) {
    this.#projects = projectsOf(vitest).filter(({ config }) => config.globalSetup.length > 0)
    for (const project of this.#projects) {
      aroundGlobalHooks(project, async (hook) => {
        const startedAt = Date.now()
        try {
          await runGlobalHook(record, hook)
        } catch (error) {
          this.isUsedUp = true
          throw error
        } finally {
          if (!this.isUsedUp) record.setUpEndedAt = Date.now()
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

  /** Runs teardown, after set-up if no test has run since Vitest started. */
  async finish(): Promise<void> {
    try {
      if (!this.#projects.some(isSetUp)) for (const project of this.#projects) await setUp(project)
      await this.tearDown()
    } catch (cause) {
      throw new Error(`global set-up or teardown failed: ${messageOf(cause)}`, { cause })
    }
  }

  /** Every teardown runs, and the first error is thrown. */
  async tearDown(): Promise<void> {
    const errors: unknown[] = []
    for (const project of this.#projects.filter(hasTeardown).toReversed()) {
      this.isUsedUp = true
      await tearDown(project).catch((error: unknown) => errors.push(error))
    }
    if (errors.length > 0) throw errors[0]
  }
}
