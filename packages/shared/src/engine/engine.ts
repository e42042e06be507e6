import { messageOf } from '../errors.ts'
import type { BatchSummary, EngineEvent, EventBody, EventSource, Trigger } from '../events.ts'
import { moduleIdsOf } from '../ledger/modules.ts'
import { claimProject } from './owner.ts'
import { Project, type ProjectParts } from './project.ts'
import { type Request, Scheduler } from './scheduler.ts'
import { filesOf, verdictOf } from './summary.ts'
import { watchForSaves } from './watch.ts'

export interface EngineOptions extends ProjectParts {
  /** Who hosts it, as a second host is told: `vitest`. */
  host: string
  /** Run a batch on each save. Without it, batches run only when asked for. */
  watch: boolean
}

export interface Engine extends EventSource {
  /** False when another engine has the project's `.livetest/`: this one then writes nothing there. */
  readonly isOwner: boolean
  /** Runs whatever is stale. */
  start(): Promise<BatchSummary>
  /** The verdict for the disk as it is now. */
  run(request?: Request): Promise<BatchSummary>
  /** Tells every output of something that is wrong but stops nothing. */
  warn(message: string): void
  /** Cancels what is running, and closes the runners. */
  stop(): Promise<void>
}

/** Joins the disk, the ledger and the runners into the loop that every host shares. */
export async function createEngine(options: EngineOptions): Promise<Engine> {
  const { config, runners, host, watch } = options
  const release = await claimProject(config.root)
  const listeners = new Set<(event: EngineEvent) => void>()
  let seq = 0
  let lastBatch: BatchSummary | null = null
  let phase: 'made' | 'resting' | 'running' = 'made'

  const emit = (body: EventBody) => {
    if (seq === 0 && watch && body.type !== 'daemon.started') {
      emit({ type: 'daemon.started', host, pid: process.pid, runners: Object.keys(runners) })
    }
    if (body.type === 'batch.started') phase = 'running'
    const event = { ...body, seq: ++seq, timestamp: new Date().toISOString() }
    for (const listener of listeners) listener(event)
  }
  const warn = (message: string) => emit({ type: 'error', level: 'warn', message })

  let stopWatching = () => {}
  const project = new Project(options, (disk) => {
    if (watch)
      stopWatching = watchForSaves(disk, config, { looked: (trigger) => scheduler.notice(trigger), warn })
  })

  let saveFault: string | undefined
  const save = () => {
    try {
      if (release) project.ledger.save()
      saveFault = undefined
    } catch (error) {
      if (saveFault === undefined)
        warn(`Cannot save the ledger, so a restart will run more tests: ${messageOf(error)}`)
      saveFault = messageOf(error)
    }
  }

  const publish = (summary: BatchSummary, isLast: boolean) => {
    save()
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
    if (!watch) return
    // A failure here comes up again, and is reported, when a batch needs the same thing.
    project.index.read([...project.tests.values()].map(({ file }) => file)).catch(() => {})
    for (const [name, runner] of Object.entries(runners)) {
      const ids = isWarm ? [] : moduleIdsOf(project.ledger, name)
      runner.warm?.(ids).catch(() => {})
    }
    isWarm = true
  }
  const scheduler = new Scheduler(project, { emit, publish, idle }, watch)

  const ask = (request: Request, trigger: Trigger) => {
    if (seq === 0 && project.ledger.wasDamaged) warn('The ledger was damaged, so it is being rebuilt.')
    return scheduler.ask(request, trigger)
  }

  let stopping: Promise<void> | undefined
  const stop = async () => {
    stopWatching()
    await scheduler.stop()
    await Promise.allSettled(Object.values(runners).map((runner) => runner.close()))
    if (phase !== 'made') save()
    if (phase === 'running') phase = 'made'
    if (watch && seq > 0) emit({ type: 'daemon.stopped' })
    release?.()
  }

  return {
    isOwner: release !== undefined,
    start: () => ask({}, 'start'),
    run: (request = {}) => ask(request, 'request'),
    warn,
    stop: () => (stopping ??= stop()),
    subscribe(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
    snapshot: () => ({
      version: 1,
      verdict: phase === 'running' ? 'running' : phase === 'made' ? 'stale' : verdictOf(project),
      lastBatch,
      files: filesOf(project),
    }),
  }
}
