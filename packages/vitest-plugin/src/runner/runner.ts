import { setImmediate } from 'node:timers/promises'
import type {
  Change,
  Module,
  RunEnd,
  RunRequest,
  Runner,
  RunnerTrace,
  TestFile,
} from '@livetest/shared/adapter.ts'
import { toProjectPath } from '@livetest/shared/paths.ts'
import { currentRecord, unrecorded } from '@livetest/shared/trace/runner-tracer.ts'
import type { Vitest } from 'vitest/node'
import { brokenHooks } from '../private/members.ts'
import { checkVite } from '../version.ts'
import { hostModulesOf, preloadsOf } from './inputs.ts'
import { Mailbox } from './mailbox.ts'
import { reportFoldersOf } from './report-folders.ts'
import { Session, type UserRun, apiOf } from './session.ts'

export interface RunnerOptions {
  root: string
  /** The engine decides what runs and when. Otherwise Vitest does, and its runs are recorded. */
  schedules: boolean
  /** The environment that the user started us with. */
  env: NodeJS.ProcessEnv
}

/** Runs tests in a Vitest of this process, across its restarts. Call its methods outside the record. */
export class VitestRunner implements Runner {
  /** Set while a run that Vitest started is waiting for its batch. */
  userRun: UserRun | undefined

  readonly #vitest: Vitest
  readonly #options: RunnerOptions
  readonly #mailbox = new Mailbox()
  #session: Session | undefined
  /** Why there is no session, when Vitest could not start again. */
  #fault: string | undefined
  #attached = () => {}
  #ready: Promise<void> = Promise.resolve()

  constructor(vitest: Vitest, options: RunnerOptions) {
    this.#vitest = vitest
    this.#options = options
    vitest.onClose(() => this.#session?.close())
  }

  /** Whether it cannot run another test before it has restarted. */
  get isUsedUp(): boolean {
    return this.#fault !== undefined || this.#session?.globalHooks.isUsedUp === true
  }

  /** Call it each time that Vitest has started. */
  async attach(): Promise<void> {
    const vitest = this.#vitest
    checkVite(vitest.vite)
    const record = currentRecord()!
    await unrecorded(async () => {
      record.noteBrokenHooks(await brokenHooks(vitest))
      const api = this.#options.schedules ? await apiOf(vitest) : undefined
      this.#session = new Session(vitest, { ...this.#options, record, mailbox: this.#mailbox, api })
    })
    this.#fault = undefined
    // Vitest sets its file filter just after this.
    void setImmediate().then(this.#attached)
  }

  /** Call it when Vitest is about to restart. Calls wait until `attach` or `fail`. */
  async detach(): Promise<void> {
    const session = this.#session
    this.#session = undefined
    this.#ready = new Promise((resolve) => (this.#attached = resolve))
    this.#vitest.cancelCurrentRun('keyboard-input').catch(() => {})
    session?.close()
    // A verdict on the whole project runs its tests and teardown again, and tells of a failure.
    await session?.globalHooks.tearDown().catch(() => {})
  }

  /** Vitest could not start again. */
  fail(cause: string): void {
    this.#fault = cause
    this.#attached()
  }

  async trace(): Promise<RunnerTrace | undefined> {
    if (!this.#session) return undefined
    const { record, globalHooks } = this.#session
    // Vite compiles a custom environment only when a worker asks for it.
    record.addScripts(hostModulesOf(this.#vitest))
    const { root } = this.#options
    const reports = reportFoldersOf(this.#vitest).map((folder) => toProjectPath(root, folder))
    return { ...record.take(root), reports, hasTeardown: globalHooks.hasTeardown }
  }

  async invalidate(changes: Change[]): Promise<void> {
    const session = await this.#current()
    session.wake()
    session.testFiles.invalidate(changes)
    await session.modules.invalidate(changes)
  }

  async list(): Promise<TestFile[]> {
    return (await this.#current()).testFiles.list()
  }

  async testsAmong(files: string[]): Promise<string[]> {
    return (await this.#current()).testFiles.among(files)
  }

  async passesWithNoTests(): Promise<boolean> {
    return this.#vitest.config.passWithNoTests === true
  }

  async preloads(): Promise<string[]> {
    return preloadsOf(this.#vitest, this.#options.root, (await this.#current()).record.ownFiles())
  }

  async compile(ids: string[]): Promise<Module[]> {
    return (await this.#current()).modules.compile(ids)
  }

  async run(request: RunRequest): Promise<RunEnd> {
    const session = await this.#current()
    const { userRun } = this
    const isUsers =
      userRun?.specs.size === request.files.length && request.files.every((file) => userRun.specs.has(file))
    await session.testFiles.list()
    return session.run(request, isUsers ? userRun : undefined)
  }

  async finish(): Promise<void> {
    await (await this.#current()).globalHooks.tearDown()
  }

  async lendSetUp(): Promise<unknown> {
    return this.#session?.globalHooks.lend()
  }

  async warm(moduleIds: string[]): Promise<void> {
    if (!this.isUsedUp) await this.#session?.warm(moduleIds)
  }

  /** Vitest belongs to whoever started it, and the session ends with it. */
  async close(): Promise<void> {}

  async #current(): Promise<Session> {
    await this.#ready
    if (!this.#session) throw new Error(`Vitest could not start: ${this.#fault}`)
    return this.#session
  }

  /** Its methods as a plain object, for wrappers that spread it. */
  methods(): Runner {
    return {
      trace: () => this.trace(),
      invalidate: (changes) => this.invalidate(changes),
      list: () => this.list(),
      testsAmong: (files) => this.testsAmong(files),
      passesWithNoTests: () => this.passesWithNoTests(),
      preloads: () => this.preloads(),
      compile: (ids) => this.compile(ids),
      run: (request) => this.run(request),
      finish: () => this.finish(),
      lendSetUp: () => this.lendSetUp(),
      warm: (ids) => this.warm(ids),
      close: () => this.close(),
    }
  }
}
