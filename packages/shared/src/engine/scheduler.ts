import { LivetestError, messageOf } from '../errors.ts'
import type { BatchSummary, EventBody, Trigger } from '../events.ts'
import { type Batch, type Order, runBatch } from './batch.ts'
import { Echoes } from './echoes.ts'
import type { Project } from './project.ts'
import { type Planner, type Request, aimOf } from './request.ts'
import type { SelfCheck } from './self-check/self-check.ts'

interface Caller {
  request: Request
  trigger: Trigger
  /** A save's batch has gone before it once. A file that never stops changing must not keep it waiting. */
  hasYielded?: boolean
  resolve(summary: BatchSummary): void
  reject(error: unknown): void
}

export interface SchedulerHooks {
  emit(event: EventBody): void
  /** A batch has ended: publish it. `isLast` is false when another follows at once. */
  publish(summary: BatchSummary, isLast: boolean): void
  idle(): void
  selfCheck?: Pick<SelfCheck, 'sift' | 'stop'>
  savePlanner?: Planner
}

const LOOPING = 'Each batch leaves files that make tests stale again, so the next waits for a save.'

const kindOf = ({ trigger, request: { files = [], force = false, depth, only } }: Caller) =>
  JSON.stringify([trigger, files, force, depth, only])

/** Only callers that ask for the same thing may share a batch. */
const asksTheSame = (one: Caller, other: Caller | undefined) =>
  other !== undefined &&
  kindOf(one) === kindOf(other) &&
  one.request.planner === other.request.planner &&
  one.request.updateSnapshots === other.request.updateSnapshots &&
  one.request.past === other.request.past

/** Decides when a batch starts, whom it answers, and when a newer save cancels it. One batch runs at a time. */
export class Scheduler {
  readonly #project: Project
  readonly #hooks: SchedulerHooks
  readonly #echoes: Echoes
  readonly #followsUp: boolean
  #callers: Caller[] = []
  /** Set when the disk may have something for a batch. */
  #saved: Trigger | undefined
  /** What batches that were cut short have left to do. */
  #debt = { changed: [] as string[], owed: [] as string[], isAwaited: false }
  #held: ReadonlySet<string> | undefined
  #current: { cancel: AbortController; order: Order } | undefined
  #draining: Promise<void> | undefined
  #isStopped = false

  /** `followsUp`: it watches, so it runs batches that no one has asked for. */
  constructor(project: Project, hooks: SchedulerHooks, followsUp: boolean) {
    this.#project = project
    this.#hooks = hooks
    this.#followsUp = followsUp
    this.#echoes = new Echoes(project, (message) => hooks.emit({ type: 'error', level: 'warn', message }))
  }

  /** A batch is due or under way, though it may not have a plan yet. */
  get isBusy(): boolean {
    return this.#draining !== undefined
  }

  /** Call it when the disk has been looked at. */
  notice(trigger: Trigger): void {
    const found = this.#project.absorb()
    const changes = this.#hooks.selfCheck?.sift(found) ?? found
    if (!this.#current) this.#echoes.whileIdle(changes)
    else if (!this.#current.order.only) {
      const { cancel } = this.#current
      const patience = this.#echoes.patienceFor(changes)
      if (patience === 0) cancel.abort()
      else if (patience) {
        const cancelIfStillDue = () =>
          this.#current?.cancel === cancel &&
          this.#echoes.patienceFor(changes) !== undefined &&
          cancel.abort()
        setTimeout(cancelIfStillDue, patience).unref()
      }
    }
    if (this.#project.backlog.length === 0) return
    if (this.#echoes.isLooping) {
      if (this.#current || changes.length === 0) return
      // No batch will survey these changes, and the verdict must not stay green.
      const before = this.#project.causes.size
      this.#project.judge.all()
      if (this.#project.causes.size > before)
        this.#hooks.emit({ type: 'error', level: 'warn', message: LOOPING })
      return
    }
    this.#saved = trigger
    this.#drain()
  }

  /** Look at the whole disk first, so that a write just before the call always counts. */
  ask(request: Request, trigger: Trigger): Promise<BatchSummary> {
    return new Promise((resolve, reject) => {
      if (this.#isStopped) return reject(new LivetestError('no-engine', 'The engine has stopped.'))
      // No one may be told a verdict that a self-check knows to be wrong.
      this.#callers[trigger === 'self-check' ? 'unshift' : 'push']({ request, trigger, resolve, reject })
      this.notice('idle')
      this.#drain()
    })
  }

  /** Call it when a self-check has ended, for a batch that takes the changes held meanwhile. It is silent if it runs nothing. */
  resume(): void {
    if (this.#echoes.isLooping) return
    this.#saved ??= 'self-check'
    this.#drain()
  }

  async stop(): Promise<void> {
    this.#isStopped = true
    this.#current?.cancel.abort()
    await this.#draining
    for (const { reject } of this.#callers.splice(0))
      reject(new LivetestError('no-engine', 'The engine has stopped.'))
  }

  #drain(): void {
    this.#draining ??= (async () => {
      // Callers that ask in the same turn share the batch.
      await Promise.resolve()
      // Its tests may hold a port or a database that the batch's need.
      await this.#hooks.selfCheck?.stop()
      while (!this.#isStopped && (this.#callers.length > 0 || this.#saved)) await this.#next()
      this.#draining = undefined
      if (!this.#isStopped) this.#hooks.idle()
    })()
  }

  async #next(): Promise<void> {
    const [oldest] = this.#callers
    const first = oldest && this.#yieldsToSave(oldest) ? undefined : oldest
    const callers = this.#takeCallers((caller) => asksTheSame(caller, first))
    const order = this.#orderFor(first)
    const cancel = new AbortController()
    this.#current = { cancel, order }
    this.#saved = undefined
    try {
      const context = {
        project: this.#project,
        signal: cancel.signal,
        emit: this.#hooks.emit,
        echoes: this.#echoes,
      }
      const batch = await runBatch(context, order)
      if (batch) this.#conclude(batch, order, callers, cancel.signal.aborted)
    } catch (error) {
      this.#hooks.emit({
        type: 'error',
        level: 'error',
        message: error instanceof Error ? String(error.stack) : messageOf(error),
      })
      for (const name of Object.keys(this.#project.runners))
        this.#project.behind.set(name, this.#project.behind.get(name) ?? [])
      this.#project.running.clear()
      for (const { reject } of callers) reject(error)
    }
    this.#current = undefined
  }

  /** A save of other files gets a batch of its own, or its failures would be the answer about the named files. */
  #yieldsToSave(caller: Caller): boolean {
    const { files = [] } = caller.request
    if (!this.#followsUp || !this.#saved || files.length === 0) return false
    const saved = caller.hasYielded ? [] : this.#project.backlog.map(({ path }) => path)
    const yields =
      this.#debt.owed.length > 0 || [...saved, ...this.#debt.changed].some((path) => !files.includes(path))
    caller.hasYielded ||= yields
    return yields
  }

  #orderFor(caller: Caller | undefined): Order {
    const { config } = this.#project
    const { savePlanner: planner } = this.#hooks
    const only = caller?.request.only
    const aim = caller
      ? aimOf(config, caller.request)
      : { named: [], isWhole: false, isForced: false, depth: config.dependencyDepth, planner }
    return {
      ...aim,
      trigger: caller?.trigger ?? this.#saved ?? 'idle',
      isAwaited: caller !== undefined || this.#debt.isAwaited,
      named: only ? [] : [...new Set([...aim.named, ...this.#debt.changed])],
      owed: new Set(this.#debt.owed),
      held: this.#held ?? { has: () => true },
      only,
      past: caller?.request.past,
      updateSnapshots: caller?.request.updateSnapshots,
    }
  }

  #conclude(batch: Batch, order: Order, callers: Caller[], isCut: boolean): void {
    const project = this.#project
    const { summary, isOvertaken, isOpaque } = batch
    if (order.only) {
      // It has dealt with no save, so those that it came across are still to be run.
      this.#debt.changed.push(...(this.#followsUp ? batch.changed : []))
    } else {
      this.#debt = { changed: isOvertaken ? batch.changed : [], owed: batch.owed, isAwaited: isOvertaken }
      this.#held = new Set(batch.held)
    }
    const wasLooping = this.#echoes.isLooping
    const hasNews = project.hasNews()
    // One test may have written what another rests on.
    const isLeftStale =
      batch.owed.length > 0 ||
      (project.backlog.length > 0 && [...project.causes.keys()].some((key) => !this.#held?.has(key)))
    const isUnsettled = isOvertaken || hasNews || isLeftStale
    this.#echoes.afterBatch({ isCut, isOpaque, isUnsettled })
    const isOwed = isUnsettled || this.#debt.changed.length + project.backlog.length > 0
    this.#saved =
      isOvertaken || (this.#followsUp && isOwed && !wasLooping) ? (this.#saved ?? 'idle') : undefined
    if (wasLooping && isUnsettled) this.#hooks.emit({ type: 'error', level: 'warn', message: LOOPING })

    // A pass that the tests' own writes have made stale is no answer yet.
    const isHalfDone =
      isLeftStale &&
      !wasLooping &&
      summary.status === 'passed' &&
      (order.isWhole || project.backlog.some(({ path }) => project.inlineSnapshots.isFilledIn(path))) &&
      !order.isForced &&
      !order.only
    const isLast = !isOvertaken && !isHalfDone && !(hasNews && this.#saved)
    // Whoever is told that another batch follows must get its line, even if the news comes to nothing.
    this.#debt.isAwaited ||= !isLast
    this.#hooks.publish(summary, isLast)
    if (isOvertaken || isHalfDone) return void this.#callers.unshift(...callers)

    // A caller that came during the batch with the same request needs no other, if this one settled the project.
    const isSettled =
      isLast &&
      !order.only &&
      project.backlog.length === 0 &&
      summary.failing === 0 &&
      project.causes.size === 0
    const isAnswer = isSettled && (summary.status === 'passed' || summary.status === 'failed')
    const late = this.#takeCallers((caller) => isAnswer && !order.isForced && asksTheSame(caller, callers[0]))
    for (const { resolve } of [...callers, ...late]) resolve(summary)
  }

  #takeCallers(isTaken: (caller: Caller) => boolean): Caller[] {
    const taken = this.#callers.filter(isTaken)
    this.#callers = this.#callers.filter((caller) => !taken.includes(caller))
    return taken
  }
}
