import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import type { Input, Reach, Runner, RunnerTrace } from '../../src/adapter.ts'
import { SITE, open, restingFolder, started } from './project.ts'

const ALL = ['footer', 'header', 'layout', 'login']

/** Makes the tiny runner tell of these uses after each start, and counts its restarts. */
function using(uses: Partial<Record<Input, Reach>>, rest: Partial<RunnerTrace> = {}) {
  const life = { restarts: 0, startedAt: 0 }
  const runner = (): Partial<Runner> => ({
    async trace() {
      const isFirst = life.startedAt === 0
      const usedAt = Date.now() + 50
      life.startedAt ||= usedAt + life.restarts
      const all = Object.entries(uses).map(([input, reach]) => ({
        input: input as Input,
        usedAt,
        reach: reach!,
      }))
      return { startedAt: life.startedAt, uses: isFirst ? all : [], written: [], ...rest }
    },
    restart: async () => void Object.assign(life, { restarts: life.restarts + 1, startedAt: 0 }),
  })
  return { life, runner }
}

describe("a change to what the runner's process has used", () => {
  test.for([
    ['tests', ALL],
    ['modules', []],
    ['process', []],
  ] as const)('with the reach %s restarts it, and runs %j', async ([reach, ran]) => {
    const { life, runner } = using({ 'file:tool.json': reach })
    const project = await started({ ...SITE, 'tool.json': '1' }, { runner })
    project.write({ 'other.json': '2' })
    expect([(await project.run()).ran, life.restarts]).toEqual([[], 0])
    project.write({ 'tool.json': '2' })
    expect([(await project.run()).ran.toSorted(), life.restarts]).toEqual([ran, 1])
    expect(await project.run()).toMatchObject({ ran: [], verdict: 'green' })
  })

  test('counts for a new engine too, which names it', async () => {
    const root = await restingFolder({ ...SITE, 'tool.json': '1' })
    const first = await open(root, using({ 'file:tool.json': 'tests', 'env:MODE': 'tests' }))
    await first.run()
    await first.engine.stop()
    const second = await open(root, { ...using({}), env: { MODE: 'other' } })
    expect((await second.run()).plan.run[0]!.reason).toEqual({ kind: 'env', name: 'MODE', byRunner: true })
  })

  test('that only modules can show has them all compiled again', async () => {
    const compiled: string[] = []
    const traced = using({ 'list:icons': 'modules' }).runner()
    const runner = (real: Runner) => ({
      ...traced,
      compile: (ids: string[]) => (compiled.push(...ids), real.compile!(ids)),
    })
    const project = await started({ ...SITE, 'icons/cart.svg': '' }, { runner })
    project.write({ 'icons/home.svg': '' })
    await project.run()
    expect(compiled.toSorted()).toEqual(Object.keys(SITE).toSorted())
  })
})

test('a runner with a broken hook is told of, restarts each time, and has no result reused', async () => {
  const { life, runner } = using({}, { fault: 'load is missing' })
  const project = await started(SITE, { runner })
  const { plan } = await project.run()
  expect(plan.run.map(({ reason }) => reason)).toEqual(
    ALL.map(() => ({ kind: 'always', fault: 'load is missing' })),
  )
  expect(life.restarts).toBeGreaterThan(0)
  expect(project.warnings()[0]).toContain('(load is missing)')
})

test('a runner that starts a program restarts after any change, and all its tests run', async () => {
  const { life, runner } = using({}, { opaque: 'has a global set-up that starts a process (make)' })
  const project = await started({ ...SITE, '.gitignore': 'local.env\n', 'local.env': '1' }, { runner })
  expect((await project.run()).ran).toEqual([])
  project.write({ 'local.env': '22' })
  expect([(await project.run()).ran.toSorted(), life.restarts]).toEqual([ALL, 1])
})

describe('teardown', () => {
  function withTeardown() {
    const state = { calls: 0, fails: false }
    const traced = using({}, { hasTeardown: true }).runner()
    const finish = async () => {
      state.calls++
      if (state.fails) throw new Error('leak')
    }
    return { state, runner: () => ({ ...traced, finish }) }
  }

  test('is left out on a save, and its failure turns the passes before it red', async () => {
    const { state, runner } = withTeardown()
    const project = await started(SITE, { watch: true, runner })
    await project.run()
    await project.save({ 'src/login.test.js': 'check(true)' })
    expect(state.calls).toBe(1)
    state.fails = true
    expect(await project.run()).toMatchObject({
      status: 'errored',
      verdict: 'red',
      ran: [],
      errors: ['js: leak'],
    })
    expect(await project.run()).toMatchObject({ status: 'errored', ran: ['login'] })
    state.fails = false
    expect(await project.save({ 'src/login.test.js': 'check(1)' })).toMatchObject({ verdict: 'green' })
  })

  test('that an engine never ran has the next one run those tests again', async () => {
    const project = await started(SITE, { watch: true, ...withTeardown() })
    await project.save({ 'src/login.test.js': 'check(true)' })
    await project.engine.stop()
    const { plan } = await (await open(project.root, withTeardown())).run()
    expect(plan.run).toMatchObject([{ file: 'src/login.test.js', reason: { kind: 'teardown' } }])
  })
})

test('a check of the whole run waits for a caller, and the project is stale until then', async () => {
  const runner = (real: Runner) => ({
    list: async () => [...(await real.list()), { file: 'limits.js', setup: 'tiny', isFinalCheck: true }],
  })
  const project = await started({ ...SITE, 'limits.js': 'check(true)' }, { watch: true, runner })
  expect(await project.save({ 'src/login.test.js': 'check(true)' })).toMatchObject({
    ran: ['login'],
    deferred: 1,
    verdict: 'stale',
  })
  expect(await project.run()).toMatchObject({ ran: ['limits.js'], verdict: 'green' })
})

test('files that share a process all run when one does', async () => {
  const runner = (real: Runner) => ({
    list: async () =>
      (await real.list()).map((one) => ({
        ...one,
        sharedProcess: /er\./.test(one.file) ? 'one' : undefined,
      })),
  })
  const project = await started(SITE, { runner })
  project.write({ 'src/header.test.js': 'check(true)' })
  const { ran, plan } = await project.run()
  expect(ran).toEqual(['header', 'footer'])
  expect(plan.run[1]!.reason).toEqual({ kind: 'shared', path: 'src/header.test.js' })
})

describe('a program that can read what git ignores', () => {
  const ignored = { '.gitignore': 'dist\n', 'dist/app.txt': 'old' }

  test('runs again when another build changes that while it runs', async () => {
    const project = await started({
      ...ignored,
      'a.test.js': "check(shell('dist/app.txt') === 'old'); await pause()",
    })
    project.pauses.push(() => project.write({ 'dist/app.txt': 'newer' }))
    project.write({ 'notes.md': '' })
    expect(await project.run()).toMatchObject({ status: 'failed' })
  })

  test('is green on its own output after a second run, and from then on at once', async () => {
    const project = await started({ ...ignored, 'a.test.js': "shell('dist/app.txt', String(Math.random()))" })
    expect(project.statuses()).toEqual(['cancelled', 'passed'])
    project.write({ 'notes.md': '' })
    expect(await project.run()).toMatchObject({ ran: ['a'], verdict: 'green' })
    expect((await project.run()).ran).toEqual([])
    expect(project.statuses()).toEqual(['cancelled', 'passed', 'passed', 'passed'])
  })
})

test('of the new files in an ignored folder, only tests reach a runner', async () => {
  const told: string[] = []
  const runner = (real: Runner): Partial<Runner> => ({
    invalidate: (changes) => (told.push(...changes.map((change) => change.path)), real.invalidate(changes)),
    testsAmong: async (files) => files.filter((file) => file.endsWith('.test.js')),
  })
  const project = await started(
    { ...SITE, '.gitignore': 'dist\n', 'dist/deep/app.js': '' },
    { watch: true, runner },
  )
  project.write({ 'dist/deep/chunk.js': '', 'dist/new/api.test.js': 'check(false)' })
  expect(await project.run()).toMatchObject({ verdict: 'red' })
  expect([...new Set(told)]).toEqual(['dist/new/api.test.js'])
})

test("a file that counted as a program's output is an input again once it has changed with no engine running", async () => {
  const root = await restingFolder({
    'log.txt': '',
    'a.test.js': "check(shell('log.txt') !== 'mine'); shell('log.txt', String(Math.random()))",
  })
  const first = await open(root)
  expect(await first.run()).toMatchObject({ verdict: 'green' })
  await first.engine.stop()
  fs.writeFileSync(path.join(root, 'log.txt'), 'mine')
  expect(await (await open(root)).run()).toMatchObject({ status: 'failed' })
})
