import { beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { type Edit, type Save, createProject } from '../support/project.ts'
import type { Batch, Host } from '../support/watcher.ts'
import { inFolder, type Case, type Settings } from './case.ts'
import { PAIRS, type Pair } from './pairs.ts'

describe.each(PAIRS)('$runner through $host', (pair) => {
  // Starting a host costs far more than playing a case, so most cases share one.
  describe('side by side', () => {
    const cases = pair.cases.filter((one) => !one.alone).map((one, index) => inFolder(`case-${index}`, one))
    let host: Host

    beforeAll(async () => {
      host = await startGreen(pair, cases)
      return () => close(host)
    })

    for (const one of cases) test(one.name, () => play(host, one))
  })

  for (const one of pair.cases.filter(({ alone }) => alone)) {
    test(one.name, async () => {
      const host = await startGreen(pair, [one], one.alone)
      onTestFinished(() => close(host))
      await play(host, one)
    })
  }
})

async function play(host: Host, { edit, save, status, ran }: Case) {
  const undo = editAtOnce(host, edit, save)
  try {
    const batch = await host.next()
    expect({ status: batch.status, files: batch.files, ran: batch.ran }, batch.output).toEqual({
      status,
      files: ran.length,
      ran,
    })
  } catch (error) {
    // The next case needs a green project, and this error is the one to show.
    editAtOnce(host, undo, save)
    await Promise.allSettled([host.next()])
    throw error
  }
  editAtOnce(host, undo, save)
  await expectGreen(host, await host.next())
}

/** On a busy machine, the steps of one edit can lie further apart than a debounce, and would make two batches. */
function editAtOnce(host: Host, edit: Edit, save?: Save): Edit {
  if (host.pid) process.kill(host.pid, 'SIGSTOP')
  try {
    return host.project.edit(edit, save)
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

async function startGreen(pair: Pair, cases: Case[], settings: Settings = {}): Promise<Host> {
  const files = Object.fromEntries(cases.flatMap((one) => Object.entries(one.files)))
  const host = pair.start(createProject({ ...pair.scaffold(settings), ...files }))
  try {
    const first = await host.next()
    expect(first.status, first.output).toBe('passed')
    return host
  } catch (error) {
    await close(host)
    throw error
  }
}

async function close(host: Host) {
  await host.stop()
  host.project.remove()
}
