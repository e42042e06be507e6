import type { EngineEvent, Snapshot } from '@livetest/shared/events.ts'
import { vi } from 'vitest'
import { printedBatches, type PrintedBatch } from './line.ts'
import { loggedBatch } from './log.ts'
import { startNode, type RunningProcess } from './process.ts'
import type { Edit, Project, Save } from './project.ts'

export interface Batch extends PrintedBatch {
  /** The test files that were handed to a runner, sorted. */
  ran: string[]
  /** Its events in run.log. */
  events: EngineEvent[]
}

/** A running host of the engine. */
export interface Watcher extends RunningProcess {
  readonly project: Project
  /** The first batch not yet taken. It passes over `cancelled` ones unless told to keep them. */
  next(options?: { keepCancelled?: boolean }): Promise<Batch>
  /** Applies the edit and waits for the next batch. */
  save(edit: Edit, save?: Save): Promise<Batch>
  /** The content of status.json. */
  status(): Snapshot
}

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
    const ran: string[] = events.flatMap((event) => (event.type === 'run.started' ? event.files : []))
    return { ...printed, ran: ran.toSorted(), events }
  }

  return {
    ...host,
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
