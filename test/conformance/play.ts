import { expect } from 'vitest'
import { type Files, createProject } from '../support/project.ts'
import { type Batch, type Host, nextAfterRestart } from '../support/watcher.ts'
import type { Settings, Step } from './case.ts'
import type { Pair } from './pairs.ts'

/** Makes the step's change, checks the batch that follows, and undoes the change. */
export async function play(host: Host, step: Step) {
  const { status, ran, shows = '' } = step
  const undo = atOnce(host, () => change(host, step))
  try {
    const batch = await nextAfterRestart(host, step.env)
    expect({ status: batch.status, files: batch.files, ran: batch.ran }, batch.output).toEqual({
      status,
      files: ran?.length ?? batch.files,
      ran: ran ?? batch.ran,
    })
    expect(batch.output).toContain(shows)
  } catch (error) {
    // The next case needs a green project, and this error is the one to show.
    atOnce(host, undo)
    await Promise.allSettled([host.next()])
    throw error
  }
  atOnce(host, undo)
  await expectGreen(host, await nextAfterRestart(host))
}

function change({ project }: Host, { edit = {}, save, act }: Step) {
  const undo = project.edit(edit, save)
  const undoAct = act?.(project)
  return () => {
    undoAct?.()
    project.edit(undo, save)
  }
}

/** On a busy machine, the steps of one edit can lie further apart than a debounce, and would make two batches. */
function atOnce<Result>(host: Host, work: () => Result): Result {
  if (host.pid) process.kill(host.pid, 'SIGSTOP')
  try {
    return work()
  } finally {
    if (host.pid) process.kill(host.pid, 'SIGCONT')
  }
}

async function expectGreen(host: Host, batch: Batch) {
  expect(batch, batch.output).toMatchObject({
    status: expect.stringMatching(/^(passed|skipped)$/),
    failing: 0,
    deferred: 0,
  })
  await expect.poll(() => host.status().verdict, { interval: 5, timeout: 10_000 }).toBe('green')
}

export async function startGreen(pair: Pair, files: Files, settings: Settings = {}): Promise<Host> {
  const project = createProject({ ...pair.scaffold(settings), ...files })
  settings.prepare?.(project)
  const host = pair.start(project)
  try {
    const first = await host.next()
    expect(first.status, first.output).toBe('passed')
    return host
  } catch (error) {
    await close(host)
    throw error
  }
}

export async function close(host: Host) {
  await host.stop()
  host.project.remove()
}
