import { setTimeout } from 'node:timers/promises'
import { differingVariables, envFingerprints } from '../env.ts'
import {
  type BatchSummary,
  type EventBody,
  type EventSource,
  type Snapshot,
  type Trigger,
  isLive,
} from '../events.ts'
import { mostUsedModules } from '../ledger/modules.ts'
import { createListeners } from '../listeners.ts'
import { Keeper } from './keeper.ts'
import { Project, type ProjectParts } from './project.ts'
import { graphRoots } from './question.ts'
import type { Planner, Request } from './request.ts'
import { Scheduler } from './scheduler.ts'
import { SelfCheck } from './self-check/self-check.ts'
import { filesOf, verdictOf } from './summary.ts'
import { watchForSaves } from './watch.ts'

export interface EngineOptions extends ProjectParts {
  /** Who hosts it, as a second host is told: `vitest`. */
  host: string
  watch: boolean
  /** False when another engine has the project's `.livetest/`: this one then writes nothing there. */
  isOwner?: boolean
  /** Plans the batches that no caller has asked for, in place of the usual planner. */
  savePlanner?: Planner
}

export interface Engine extends EventSource {
  /** Runs whatever is stale. */
  start(): Promise<BatchSummary>
  /** The verdict for the disk as it is now. */
  run(request?: Request): Promise<BatchSummary>
  /** The state once the disk has been checked. It does not wait for a batch. */
  status(): Promise<Snapshot>
  /** Checks every known path against the disk. */
  look(): void
  /** The watched files. */
  files(): string[]
  /** The variables that tests read and that differ in this environment, given as `envFingerprints`. */
  differingEnv(env: Record<string, string>): string[]
  /** Tells every output of something that is wrong but stops nothing. */
  warn(message: string): void
  /** Cancels what is running, and closes the runners. */
  stop(): Promise<void>
}

const SAVE_MS = 10_000
/** How many modules a runner compiles ahead. More would cost more memory than the time that they save. */
const WARM_MODULES = 2000

/** Joins the disk, the ledger and the runners into the loop that every host shares. */
export async function createEngine(options: EngineOptions): Promise<Engine> {
  const { config, runners, host, watch, isOwner = true, isPartial = false, savePlanner } = options
  const env = { ...(options.env ?? process.env) }
  const { subscribe, tell } = createListeners()
  let seq = 0
  let savedAt = 0
  let lastBatch: BatchSummary | null = null
  let phase: 'made' | 'resting' | 'running' = 'made'

  /** Those who wait to learn whether the latest changes start a batch. */
  const curious: (() => void)[] = []
  const tellCurious = () => curious.splice(0).forEach((resolve) => resolve())

  const emit = (body: EventBody) => {
    if (seq === 0 && watch && body.type !== 'daemon.started') {
      emit({ type: 'daemon.started', host, pid: process.pid, runners: Object.keys(runners) })
    }
    if (body.type === 'batch.started') {
      savedAt = Date.now()
      phase = 'running'
      tellCurious()
    }
    // A long batch that is killed keeps most of its work.
    if (body.type === 'file.finished' && Date.now() > savedAt + SAVE_MS) {
      savedAt = Date.now()
      keeper.save()
    }
    tell({ ...body, seq: isLive(body) ? seq : ++seq, timestamp: new Date().toISOString() })
  }
  const warn = (message: string) => emit({ type: 'error', level: 'warn', message })

  let stopWatching = () => {}
  const project = new Project(options, (disk) => {
    if (watch)
      stopWatching = watchForSaves(disk, config, {
        looked: (trigger) => scheduler.notice(trigger),
        isEdited: (file): boolean => project.tree.files.has(file) && !project.isOutput(file),
        warn,
      })
  })

  const keeper = new Keeper(project, { isOwner, isPartial, warn })

  const publish = (summary: BatchSummary, isLast: boolean) => {
    keeper.save()
    selfCheck?.afterBatch()
    phase = isLast ? 'resting' : 'running'
    lastBatch = Object.assign(
      summary,
      isLast || !watch ? {} : { verdict: summary.verdict === 'red' ? 'red' : 'stale' },
    )
    emit({ type: 'batch.finished', batch: summary.id, summary })
  }
  let isWarm = false
  const idle = () => {
    phase = 'resting'
    tellCurious()
    // After the callers have their answer.
    setImmediate(() => !scheduler.isBusy && !stopping && keeper.compact())
    if (!watch) return
    // A failure here comes up again, and is reported, when a batch needs the same thing.
    project.index
      .read(graphRoots(project, { depth: config.dependencyDepth, held: project.causes }))
      .catch(() => {})
    const warming = Object.entries(runners).map(async ([name, runner]) =>
      runner.warm?.(isWarm ? [] : mostUsedModules(project.ledger, name).slice(0, WARM_MODULES)),
    )
    isWarm = true
    const warmed = Promise.allSettled(warming)
    selfCheck?.idle(warmed)
  }
  const selfCheck =
    watch && isOwner && config.selfCheck.enabled
      ? new SelfCheck(project, {
          isBusy: () => scheduler.isBusy,
          enter: (request) => scheduler.ask(request, 'self-check'),
          resume: () => scheduler.resume(),
          save: () => keeper.save(),
          warn,
        })
      : undefined
  const scheduler: Scheduler = new Scheduler(project, { emit, publish, idle, selfCheck, savePlanner }, watch)

  /** A host's own look, made for the caller that it is about to pass on. */
  let hasLooked = false
  const ask = (request: Request, trigger: Trigger) => {
    if (seq === 0 && project.ledger.wasDamaged) warn('The ledger was damaged, so it is being rebuilt.')
    if (!hasLooked) project.disk.look()
    hasLooked = false
    return scheduler.ask(request, trigger)
  }

  let stopping: Promise<void> | undefined
  const stop = async () => {
    stopWatching()
    await selfCheck?.close()
    await scheduler.stop()
    await Promise.allSettled(Object.values(runners).map((runner) => runner.close()))
    if (phase !== 'made') {
      keeper.save()
      keeper.compact()
    }
    if (phase === 'running') phase = 'made'
    if (watch && seq > 0) emit({ type: 'daemon.stopped' })
  }

  const snapshot = (): Snapshot => ({
    version: 1,
    verdict: phase === 'running' ? 'running' : phase === 'made' ? 'stale' : verdictOf(project),
    lastBatch,
    files: filesOf(project),
  })
  const look = () => {
    project.disk.look()
    hasLooked = true
    setImmediate(() => (hasLooked = false))
    if (watch && phase !== 'made') scheduler.notice('idle')
    else project.absorb()
  }

  return {
    look,
    snapshot,
    files: () => [...project.tree.files],
    async status() {
      if (!hasLooked) look()
      hasLooked = false
      // A batch takes the backlog well before it knows which test files that makes stale.
      const isOpen = () => project.backlog.length > 0 || scheduler.isBusy || selfCheck?.mayHideNews === true
      if (selfCheck?.mayHideNews) void selfCheck.stop()
      if (watch && phase === 'resting' && isOpen()) {
        // Tests that start batches for ever keep the backlog from being taken.
        await Promise.race([
          new Promise<void>((resolve) => curious.push(resolve)),
          setTimeout(1000, 0, { ref: false }),
        ])
      }
      const now = snapshot()
      return now.verdict === 'green' && isOpen() ? { ...now, verdict: 'stale' } : now
    },
    differingEnv(theirs) {
      const subjects = project
        .allInputs()
        .flatMap((input) => (input.startsWith('env:') ? input.slice(4) : []))
      return differingVariables(subjects, theirs, envFingerprints(env))
    },
    start() {
      // Runners take a while to start, and the first batch is under way from now.
      if (!stopping) phase = 'running'
      return ask({}, 'start')
    },
    run: (request = {}) => ask(request, 'request'),
    warn,
    stop: () => (stopping ??= stop()),
    subscribe,
  }
}
