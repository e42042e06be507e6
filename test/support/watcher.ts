import type { EngineEvent, Snapshot } from '@livetest/shared/events.ts'
import { vi } from 'vitest'
import { printedBatches, type PrintedBatch } from './line.ts'
import { loggedBatch, readLog } from './log.ts'
import { startNode, type RunningProcess } from './process.ts'
import type { Edit, Project, Save } from './project.ts'

/** The `livetest` binary, from a project's root. */
export const LIVETEST = 'node_modules/live-test-runner/dist/cli.js'

export interface Batch extends PrintedBatch {
  /** The test files that were handed to a runner, sorted. */
  ran: string[]
  /** Its events in run.log. */
  events: EngineEvent[]
}

/** Whatever answers each save with a batch. */
export interface Host extends Pick<RunningProcess, 'stop'> {
  readonly project: Project
  /** Absent when no process runs between batches. */
  readonly pid?: number
  /** The first batch not yet taken. It passes over `cancelled` ones unless told to keep them. `env` is for a new process. */
  next(options?: { keepCancelled?: boolean; env?: NodeJS.ProcessEnv }): Promise<Batch>
  /** Applies the edit and waits for the next batch. */
  save(edit: Edit, save?: Save): Promise<Batch>
  /** The content of status.json. */
  status(): Snapshot
}

/** A running host of the engine. */
export type Watcher = Host & RunningProcess

/** Starts a host, given as Node's arguments, in the project. The caller stops it. */
export function startWatcher(project: Project, args: string[], env?: Record<string, string>): Watcher {
  const host = startNode(args, { cwd: project.root, env })
  let taken = 0

  async function next({ keepCancelled = false } = {}): Promise<Batch> {
    const printed = await host.waitFor(`a LIVETEST line after batch-${taken}`, (output) =>
      printedBatches(output).find(
        ({ batch, status }) => numberOf(batch) > taken && (keepCancelled || status !== 'cancelled'),
      ),
    )
    taken = numberOf(printed.batch)
    // The line can reach us before the log is written.
    const events = await vi.waitFor(() => loggedBatch(project.root, host.pid, printed.batch), {
      interval: 5,
      timeout: 10_000,
    })
    return withEvents(printed, events)
  }

  return { ...host, ...hostOf(project, next) }
}

/** No engine stays running: each batch is one `livetest run`, whose exit code must agree with its line. */
export function runEachTime(project: Project): Host {
  async function next({ env }: { env?: NodeJS.ProcessEnv } = {}): Promise<Batch> {
    const run = startNode([LIVETEST, 'run'], { cwd: project.root, env })
    const code = await run.exit()
    const [printed, ...others] = printedBatches(run.output()).filter(({ status }) => status !== 'cancelled')
    const isGreen = printed?.status === 'passed' || printed?.status === 'skipped'
    if (!printed || others.length > 0 || code !== (isGreen ? 0 : 1)) {
      throw new Error(`livetest run exited with code ${code}, and printed:\n${run.output()}`)
    }
    const log = readLog(project.root)
    return withEvents(printed, log.slice(log.findLastIndex(({ type }) => type === 'batch.started')))
  }

  return { ...hostOf(project, next), stop: async () => {} }
}

function withEvents(printed: PrintedBatch, events: EngineEvent[]): Batch {
  const ran = events.flatMap((event) =>
    event.type === 'run.started' ? (event.added?.map(({ file }) => file) ?? event.files) : [],
  )
  return { ...printed, ran: ran.toSorted(), events }
}

function hostOf(project: Project, next: Host['next']): Omit<Host, 'stop'> {
  return {
    project,
    next,
    save(edit, save) {
      project.edit(edit, save)
      return next()
    },
    status: () => JSON.parse(project.read('.livetest/status.json')) as Snapshot,
  }
}

const numberOf = (batch: string) => Number(batch.slice('batch-'.length))

/** The next batch, but for the empty one that Vitest may add when one restart closely follows another. */
export async function nextAfterRestart(host: Host, env?: NodeJS.ProcessEnv): Promise<Batch> {
  const batch = await host.next({ env })
  const isStart = batch.events.some((event) => event.type === 'batch.started' && event.trigger === 'start')
  return isStart && batch.files === 0 && batch.status === 'passed' ? host.next({ env }) : batch
}
