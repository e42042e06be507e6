import { deal } from '../../packages/shared/src/ci/shard.ts'
import { envFingerprint } from '../../packages/shared/src/env.ts'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { checks, livetest, projectOf } from '../../packages/cli/test/cli.ts'
import { copy, job } from './support.ts'

test('each file is dealt once, in any order alike, and no share is more than one file ahead', async () => {
  const files = fc.uniqueArray(fc.tuple(fc.string(), fc.integer({ min: 1, max: 50 })), {
    selector: ([key]) => key,
  })
  const property = fc.asyncProperty(files, fc.integer({ min: 1, max: 6 }), async (pairs, count) => {
    const durations = new Map(pairs)
    const shares = deal(durations, count)
    expect(shares.flat().toSorted()).toEqual([...durations.keys()].toSorted())
    expect(deal(new Map(pairs.toReversed()), count)).toEqual(shares)
    const sums = shares.map((keys) => keys.reduce((sum, key) => sum + durations.get(key)!, 0))
    expect(Math.max(...sums) - Math.min(...sums)).toBeLessThanOrEqual(Math.max(0, ...durations.values()))
  })
  await fc.assert(property, { seed: 1 })
})

test('a merge is red until it has each shard of one plan', async () => {
  const files = checks({ 'a.check': '', 'b.check': '' })
  const [one, odd] = [projectOf(files), projectOf({ ...files, 'c.check': '' })]
  const redFor = (words: string) => ({ code: 1, verdict: 'red', errors: [expect.stringContaining(words)] })
  expect(await job(one, 'merge')).toMatchObject(redFor('No shard'))
  await job(one, 'run', '--shard', '1/2')
  expect(await job(one, 'merge')).toMatchObject(redFor('Shard 2/2 is missing'))
  await job(odd, 'run', '--shard', '2/2')
  expect(await job(one, 'merge', '.livetest', odd.root)).toMatchObject(redFor('planned differently'))

  const two = projectOf(files)
  await job(two, 'run', '--shard', '2/2')
  copy('.livetest/shards', two, one)
  expect(await job(one, 'merge')).toMatchObject({ code: 0, verdict: 'green', files: 2, deferred: 0 })
  one.edit({ '.livetest/shards/shard-1-of-2.json': ['"index":1', '"index":2'] })
  expect(await livetest(one, ['merge'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('damaged'),
  })
})

test("an earlier version's shard file gives its results, and none of its ledger", async () => {
  const project = projectOf(checks({ 'a.check': '' }))
  await job(project, 'run', '--shard', '1/1')
  const file = '.livetest/shards/shard-1-of-1.json'
  project.edit({ [file]: project.read(file).replace(/livetest ledger \d+/, 'livetest ledger 10') })
  expect(await job(project, 'merge')).toMatchObject({ code: 0, verdict: 'green', files: 1 })
  expect(await job(project, 'run')).toMatchObject({ files: 1, reused: 0 })
})

test.each([['--shard=0/2'], ['--shard=3/2'], ['--shard=half'], ['--audit', '--since=main']])(
  '%s is refused',
  async (...flags) => {
    expect(await livetest(projectOf(checks({})), ['run', ...flags])).toMatchObject({ code: 2, stdout: '' })
  },
)

test("a job's own variables count only for a test that reads them", () => {
  const [one, two] = [{ GITHUB_SHA: '1', RUNNER_TEMP: 'a' }, { GITHUB_SHA: '2' }]
  expect(envFingerprint(one, '')).toBe(envFingerprint(two, ''))
  expect(envFingerprint(one, 'GITHUB_SHA')).not.toBe(envFingerprint(two, 'GITHUB_SHA'))
})
