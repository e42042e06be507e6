import type { Change } from '../../adapter.ts'
import { messageOf } from '../../errors.ts'
import type { BatchSummary } from '../../events.ts'
import { testKey } from '../../ledger/types.ts'
import type { Project } from '../project.ts'
import type { Request } from '../request.ts'
import { adoptWrites } from './adopt-writes.ts'
import { requestFor } from './disagreement.ts'
import { isChecked, markChecked, readWatchedFiles, stateOf } from './disk-state.ts'
import { HeldChanges, isActivity } from './held-changes.ts'
import { Pace, restUntil } from './pace.ts'
import { type CheckRun, durationOf, runCheck } from './run-check.ts'

export interface SelfCheckHooks {
  /** A batch is due or under way. */
  isBusy(): boolean
  /** Has a batch enter the results of a check that disagrees with the ledger. */
  enter(request: Request): Promise<BatchSummary>
  /** A check has ended with nothing to enter. */
  resume(): void
  /** Writes the ledger. */
  save(): void
  warn(message: string): void
}

/** The check that is under way. */
interface Current {
  stop: AbortController
  changes: HeldChanges
}

/** The ledger's counter for `Pace.notBefore`, which has to outlive a restart. */
const NOT_BEFORE = 'self-check-not-before'
/** A longer delay overflows `setTimeout`. */
const MAX_DELAY_MS = 2 ** 31 - 1

/** Runs each runner's tests for real while the project is quiet, and gives way to any batch. */
export class SelfCheck {
  readonly #project: Project
  readonly #hooks: SelfCheckHooks
  /** The runners, beginning with the one that was tried longest ago. */
  readonly #runners: Set<string>
  /** The paths that have changed while tests ran, though no trace says that they write them. */
  readonly #unexplained = new Set<string>()
  /** The tests' outputs that have changed during batches. */
  readonly #batchWrites = new Set<string>()
  readonly #warnings = new Set<string>()
  /** There is none before the first batch has ended. */
  #pace: Pace | undefined
  #timer: NodeJS.Timeout | undefined
  #current: Current | undefined
  #ended: Promise<unknown> | undefined
  #warmed: Promise<unknown> | undefined
  #isClosed = false

  constructor(project: Project, hooks: SelfCheckHooks) {
    this.#project = project
    this.#hooks = hooks
    this.#runners = new Set(Object.keys(project.runners).filter((name) => project.runners[name]!.runAside))
  }

  /** Changes wait for the end of a check, and only a guess says that its tests made them. */
  get mayHideNews(): boolean {
    return this.#current?.changes.held.some(({ kind }) => kind !== 'touched') === true
  }

  /** Call it at the end of each batch, while the changes seen during it are in the backlog. */
  afterBatch(): void {
    const project = this.#project
    // The first check has to earn its time too.
    this.#pace ??= new Pace(
      project.config.selfCheck.quietMs,
      project.ledger.counters.get(NOT_BEFORE) ?? restUntil(Date.now(), durationOf(project)),
    )
    this.#pace.noteActivity(Date.now())
    this.#noteUnexplained(project.backlog)
    for (const { path } of project.backlog) if (project.isOutput(path)) this.#batchWrites.add(path)
  }

  /** Call it when no batch is due. No check starts before the runners have `warmed` up, which may run global set-up. */
  idle(warmed: Promise<unknown>): void {
    this.#warmed = warmed
    this.#consider()
  }

  /** Takes those of the newest changes out of the backlog that must wait for a check, and returns the others. */
  sift(changes: Change[]): Change[] {
    const project = this.#project
    const current = this.#current
    const rest = current?.changes.add(changes) ?? changes
    if (rest.length > 0) current?.stop.abort()

    const active = rest.filter((change) => isActivity(project, change))
    const areTestsRunning = current !== undefined || this.#hooks.isBusy()
    if (active.length > 0) this.#pace?.noteActivity(Date.now())
    if (active.some((change) => !areTestsRunning || project.isSave(change))) this.#pace?.noteSave()
    return rest
  }

  /** Stops the check, if one is under way. Settles when its process has ended. */
  stop(): Promise<unknown> | undefined {
    this.#current?.stop.abort()
    return this.#ended
  }

  async close(): Promise<void> {
    this.#isClosed = true
    clearTimeout(this.#timer)
    await this.stop()
  }

  /** Sets the timer for the runner whose check may start first. */
  #consider(): void {
    const pace = this.#pace
    clearTimeout(this.#timer)
    if (!pace || this.#isClosed) return
    const delay = Math.min(...[...this.#runners].map((runner) => pace.delayFor(runner, Date.now())))
    if (delay === Infinity) return
    const start = () =>
      this.#checkNext(pace).catch((error: unknown) =>
        this.#warn(`The self-check failed: ${messageOf(error)}`),
      )
    this.#timer = setTimeout(() => void start(), Math.min(delay, MAX_DELAY_MS)).unref()
  }

  /** Checks the first runner that needs it. Whatever keeps it from that ends in another call of `idle`. */
  async #checkNext(pace: Pace): Promise<void> {
    const project = this.#project
    const warmed = this.#warmed
    const isFree = () =>
      this.#warmed === warmed &&
      !this.#isClosed &&
      !this.#current &&
      !this.#hooks.isBusy() &&
      project.backlog.length === 0
    await warmed
    if (isFree()) await readWatchedFiles(project, isFree)
    if (!isFree()) return
    const due = [...this.#runners].filter((runner) => pace.delayFor(runner, Date.now()) === 0)
    if (due.length === 0) return this.#consider()
    const runner = due.find((one) => needsCheck(project, one))
    if (runner === undefined) return

    this.#runners.delete(runner)
    this.#runners.add(runner)
    const checking = this.#check(runner, pace)
    this.#ended = checking.catch(() => {})
    await checking
  }

  async #check(runner: string, pace: Pace): Promise<void> {
    const project = this.#project
    const stop = new AbortController()
    const changes = new HeldChanges(project, this.#unexplained)
    const before = stateOf(project, runner)
    // An engine that is killed cannot say what its check took.
    const expectedMs = durationOf(project, runner)
    this.#saveNotBefore(restUntil(Date.now() + expectedMs, expectedMs))
    // Unlike the date, this clock stands still while a laptop sleeps.
    const began = performance.now()
    let request: Request | undefined
    try {
      request = await this.#compare(runner, (this.#current = { stop, changes }))
    } finally {
      this.#current = this.#ended = undefined
      this.#noteUnexplained([...changes.held, ...changes.saves])
      project.backlog = [...changes.held, ...project.backlog]
      const isTry = !stop.signal.aborted || changes.saves.length > 0
      pace.noteCheck(runner, Date.now(), performance.now() - began, isTry)
      this.#saveNotBefore(pace.notBefore)
      if (!request && !this.#isClosed) this.#hooks.resume()
    }

    const states = stop.signal.aborted ? [] : [before, stateOf(project, runner)]
    const mark = () => {
      for (const state of states) markChecked(project, runner, state)
      this.#hooks.save()
    }
    if (!request) return mark()
    // Not awaited, since that batch waits for this check. If it fails, it has told the outputs why.
    this.#hooks.enter(request).then(
      ({ status }) => status === 'cancelled' || mark(),
      () => {},
    )
  }

  /** Runs the tests, and returns the request that enters their results if those differ from the ledger's. */
  async #compare(runner: string, current: Current): Promise<Request | undefined> {
    const project = this.#project
    const isVoid = () => current.changes.saves.length > 0 || this.#isClosed
    const run = await this.#run(runner, current)
    const request = isVoid() ? undefined : requestFor(project, run)
    if (!request) return undefined
    // The cause may be something that the runner has kept for too long.
    await project.runnerInputs[runner]!.restart()
    // Or it may be what earlier tests left in its global set-up, which the user's own command would never meet.
    const again = run.hasBorrowedSetUp ? await this.#run(runner, current) : undefined
    if (isVoid()) return undefined
    return again?.isWhole ? requestFor(project, again) : request
  }

  async #run(runner: string, { stop, changes }: Current): Promise<CheckRun> {
    const project = this.#project
    const run = await runCheck(project, runner, stop.signal)
    // After a save, its batch is waiting, and the same hand may have changed what the tests write.
    if (changes.saves.length > 0) return run
    project.disk.look()
    if (this.sift(project.absorb()).length > 0) return run
    adoptWrites(project, run, changes.held, this.#batchWrites)
    if (run.fault) this.#warn(`${runner}: the self-check could not run its tests: ${run.fault}`)
    return run
  }

  #saveNotBefore(time: number): void {
    this.#project.ledger.counters.set(NOT_BEFORE, time)
    this.#hooks.save()
  }

  #noteUnexplained(changes: Change[]): void {
    for (const { path } of changes) if (!this.#project.isOutput(path)) this.#unexplained.add(path)
  }

  #warn(message: string): void {
    if (!this.#warnings.has(message)) this.#hooks.warn(message)
    this.#warnings.add(message)
  }
}

/** With a stale test file the verdict is not green anyway, and its old result says nothing. */
function needsCheck(project: Project, runner: string): boolean {
  const tests = project.runnableTests(runner)
  const hasStale = project.behind.has(runner) || tests.some((test) => project.causes.has(testKey(test)))
  return tests.length > 0 && !hasStale && !isChecked(project, runner, stateOf(project, runner))
}
