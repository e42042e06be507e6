import { beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { createProject } from '../support/project.ts'
import { startWatcher, type Batch, type Watcher } from '../support/watcher.ts'
import { inFolder, type Case, type Settings } from './case.ts'
import { PAIRS, type Pair } from './pairs.ts'

describe.each(PAIRS)('$runner through $host', (pair) => {
  // Starting a host costs far more than playing a case, so most cases share one.
  describe('side by side', () => {
    const cases = pair.cases.filter((one) => !one.alone).map((one, index) => inFolder(`case-${index}`, one))
    let watcher: Watcher

    beforeAll(async () => {
      watcher = await startGreen(pair, cases)
      return () => close(watcher)
    })

    for (const one of cases) test(one.name, () => play(watcher, one))
  })

  for (const one of pair.cases.filter(({ alone }) => alone)) {
    test(one.name, async () => {
      const watcher = await startGreen(pair, [one], one.alone)
      onTestFinished(() => close(watcher))
      await play(watcher, one)
    })
  }
})

async function play(watcher: Watcher, { edit, save, status, ran }: Case) {
  const undo = watcher.project.edit(edit, save)
  try {
    const batch = await watcher.next()
    expect({ status: batch.status, files: batch.files, ran: batch.ran }, batch.output).toEqual({
      status,
      files: ran.length,
      ran,
    })
  } catch (error) {
    // The next case needs a green project, and this error is the one to show.
    await Promise.allSettled([watcher.save(undo, save)])
    throw error
  }
  await expectGreen(watcher, await watcher.save(undo, save))
}

async function expectGreen(watcher: Watcher, batch: Batch) {
  expect(batch, batch.output).toMatchObject({
    status: expect.stringMatching(/^(passed|skipped)$/),
    failing: 0,
    deferred: 0,
  })
  await expect.poll(() => watcher.status().verdict, { interval: 5, timeout: 10_000 }).toBe('green')
}

async function startGreen(pair: Pair, cases: Case[], settings: Settings = {}): Promise<Watcher> {
  const files = Object.fromEntries(cases.flatMap((one) => Object.entries(one.files)))
  const watcher = startWatcher(createProject({ ...pair.scaffold(settings), ...files }), pair.command)
  try {
    const first = await watcher.next()
    expect(first.status, first.output).toBe('passed')
    return watcher
  } catch (error) {
    await close(watcher)
    throw error
  }
}

async function close(watcher: Watcher) {
  await watcher.stop()
  watcher.project.remove()
}
