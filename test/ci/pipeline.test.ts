import { expect, test } from 'vitest'
import { FIXTURES, casesIn, cloneOf, commit, copy, git, job, planned, repositoryOf } from './support.ts'

const LEDGER = '.livetest/ledger'

test.each(FIXTURES)(
  '$runner: a cache, three shards and a merge give the verdict of a full run',
  async (fixture) => {
    const origin = repositoryOf(fixture.files())
    const main = cloneOf(origin)
    expect(await job(main, 'run')).toMatchObject({ code: 0, verdict: 'green' })
    git(origin, 'switch', '-c', 'change')
    origin.edit({ [fixture.source('lib')]: ['return 1', 'return 3'] })
    commit(origin)

    const shards = [1, 2, 3].map(() => cloneOf(origin))
    for (const shard of shards) copy(LEDGER, main, shard)
    main.remove()
    const [full, ...parts] = await Promise.all([
      job(cloneOf(origin), 'run'),
      ...shards.map((shard, at) => job(shard, 'run', '--since', 'origin/main', '--shard', `${at + 1}/3`)),
    ])
    expect(parts.map(({ files }) => files)).toEqual([1, 1, 1])

    const last = cloneOf(origin)
    for (const shard of shards) copy('.livetest/shards', shard, last)
    const merged = await job(last, 'merge', '--junit', '.livetest/junit.xml')
    expect(full).toMatchObject({ code: 1, status: 'failed' })
    expect(merged).toMatchObject({
      code: 1,
      status: 'failed',
      verdict: 'red',
      files: 3,
      reused: 2,
      deferred: 0,
    })
    expect(merged.failures).toEqual(full.failures)
    const cases = casesIn(last.read('.livetest/junit.xml')).toSorted((a, b) => a.file!.localeCompare(b.file!))
    expect(cases.map(({ name, outcome }) => outcome ?? name)).toEqual([
      'failure',
      'test_holds',
      'test_holds',
      'skipped',
      'skipped',
    ])

    // The merged ledger has every shard's passes.
    expect(await planned(last)).toEqual([fixture.test('a')])
  },
  120_000,
)
