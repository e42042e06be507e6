import fs from 'node:fs'
import path from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { describe, expect, test, vi } from 'vitest'
import type { AsideEnd, RunRequest } from '../../src/adapter.ts'
import { type Options, SITE, login, open, restingFolder, untilAborted } from './project.ts'
import { tinyRunner } from './tiny-runner.ts'

/** What a test file's `await pause()` does. No trace shows it. */
type Unseen = (run: { root: string; file: string; signal: AbortSignal; isCheck: boolean }) => unknown

interface Setting extends Pick<Options, 'config' | 'watch'> {
  unseen?: Unseen
  root?: string
  /** Whether the next check borrows a global set-up. */
  borrows?: () => boolean
  onRestart?: () => void
}

const eventually = (check: () => void) => vi.waitFor(check, { timeout: 30_000, interval: 5 })

/** Long enough for a check that must not start to do so. A slow machine only makes the test weaker. */
const chance = () => setTimeout(300)

const PAUSING = { 'src/paused.test.js': 'await pause()\n' }

/** A watching engine that checks itself as soon as it may, after its first batch. */
async function checking(files: Record<string, string>, setting: Setting = {}) {
  const { unseen = () => {}, borrows = () => false, onRestart, watch = true } = setting
  const root = setting.root ?? (await restingFolder(files))
  const runnerFor = (isCheck: boolean) =>
    tinyRunner(root, {}, (file, signal) => unseen({ root, file, signal, isCheck }))
  /** How each check has ended. */
  const checks: string[] = []
  const runAside = async (request: RunRequest): Promise<AsideEnd> => {
    const hasBorrowedSetUp = borrows()
    await runnerFor(true).run(request)
    checks.push(request.signal.aborted ? 'stopped' : 'whole')
    return { written: [], hasBorrowedSetUp }
  }
  const project = await open(root, {
    watch,
    config: { selfCheck: { quietMs: 0 }, ...setting.config },
    runner: () => ({ ...runnerFor(false), runAside, restart: async () => onRestart?.() }),
  })
  await project.run()
  const hasChecked = async (...expected: string[]) => {
    await eventually(() => expect(checks).toEqual(expected))
    await chance()
    expect(checks).toEqual(expected)
  }
  return { ...project, hasChecked, checks }
}

describe('when all agrees', () => {
  test('it says nothing, and runs once for each state of the disk, across an undo and a restart', async () => {
    const { root, engine, hasChecked, run, save, statuses, warnings } = await checking(SITE)
    await hasChecked('whole')
    expect([statuses(), warnings()]).toEqual([['passed'], []])
    await run()
    await save({ 'src/login.js': login('1') })
    await hasChecked('whole', 'whole')
    await save({ 'src/login.js': login() })
    await hasChecked('whole', 'whole')
    await engine.stop()
    await (await checking({}, { root })).hasChecked()
  })

  test.each<Setting>([{ config: { selfCheck: false } }, { watch: false }, { config: { selfCheck: true } }])(
    'it does not run, or not yet, with %j',
    async (setting) => (await checking(SITE, setting)).hasChecked(),
  )

  test('it waits while a depth has left files stale', async () => {
    const { hasChecked, save, run } = await checking(SITE, { config: { dependencyDepth: 'self' } })
    await hasChecked('whole')
    await save({ 'src/login.js': login('1') })
    await hasChecked('whole')
    await run()
    await hasChecked('whole', 'whole')
  })

  test('files that its tests write start no batch and no further check', async () => {
    const files = {
      'count.txt': '1',
      'src/count.test.js': "write('count.txt', read('count.txt') + 1)\n",
      'src/random.test.js':
        "write(`src/${Math.random().toFixed(9).slice(2)}.js`, '')\nawait pause()\nshell('count.txt')\n",
    }
    const { root, engine, hasChecked, statuses, run } = await checking(files, {
      // Its events come while the check runs.
      unseen: ({ isCheck }) => isCheck && chance(),
      config: { selfCheck: { quietMs: 500 } },
    })
    await chance()
    const before = statuses()
    await hasChecked('whole')
    expect(statuses()).toEqual(before)
    expect(fs.readFileSync(path.join(root, 'count.txt'), 'utf8')).toBe('111')
    expect((await engine.status()).verdict).toBe('green')
    expect((await run()).ran).toEqual([])
  })
})

describe('while it runs', () => {
  async function hanging(files: Record<string, string> = {}, first?: (root: string) => void) {
    let hangs = 0
    const project = await checking(
      { ...SITE, ...PAUSING, ...files },
      {
        unseen: ({ root, signal, isCheck }) =>
          isCheck && hangs++ === 0 && (first?.(root), untilAborted(signal)),
      },
    )
    await eventually(() => expect(hangs).toBe(1))
    return project
  }

  test.each([
    ['an edit', { 'src/login.js': login('false') }],
    ['a new test file', { 'src/new.test.js': 'check(false)\n' }],
    ['an edit to data', { 'data.txt': 'no' }],
  ])('%s stops it, and gets its batch', async (_, edit) => {
    const { save, checks } = await hanging({
      'data.txt': 'yes',
      'src/data.test.js': "check(read('data.txt') === 'yes')\n",
    })
    expect((await save(edit)).status).toBe('failed')
    expect(checks[0]).toBe('stopped')
  })

  test('a caller stops it, and it is done later', async () => {
    const { run, hasChecked } = await hanging()
    expect(await run()).toMatchObject({ status: 'passed', ran: [] })
    await hasChecked('stopped', 'whole')
  })

  test('an edit that passes for the work of its tests is not hidden from `status`', async () => {
    const { engine, write } = await hanging({
      'out.txt': 'yes',
      'src/a-writer.test.js': "write('out.txt', 'yes')\n",
      'src/reader.test.js': "check(read('out.txt') === 'yes')\n",
    })
    write({ 'out.txt': 'no' })
    expect((await engine.status()).verdict).not.toBe('green')
  })

  test.each([
    ['that a program writes is its own work', 'dist/log', []],
    ['beside it that someone builds meanwhile is not', 'dist/program', ['failed']],
  ])('an ignored file %s', async (_, written, after) => {
    const files = {
      '.gitignore': 'dist\n',
      'dist/log': '',
      'dist/program': 'good',
      'a.test.js':
        "shell('dist/log', String(Math.random()))\ncheck(shell('dist/program') === 'good')\nawait pause()\n",
    }
    let before = 0
    const project = await checking(files, {
      unseen({ root, isCheck }) {
        if (!isCheck) return
        before = project.statuses().length
        fs.writeFileSync(path.join(root, written), 'bad')
      },
    })
    await project.hasChecked('whole')
    await eventually(() => expect(project.statuses().slice(before)).toEqual(after))
  })

  test('tests that keep stopping their own check are given up on', async () => {
    const unseen: Unseen = ({ root, signal, isCheck }) => {
      if (!isCheck) return undefined
      fs.writeFileSync(path.join(root, `src/${crypto.randomUUID()}.js`), '')
      return untilAborted(signal)
    }
    const { hasChecked } = await checking(PAUSING, { unseen })
    await hasChecked('stopped', 'stopped', 'stopped')
  })
})

describe('when it disagrees', () => {
  const failIf = (isBroken: boolean) => {
    if (isBroken) throw new Error('broken')
  }
  const isRed = (engine: { snapshot(): { verdict: string } }) =>
    eventually(() => expect(engine.snapshot().verdict).toBe('red'))

  test('the file turns red, depends on every file, and is green again when the cause goes', async () => {
    const unseen: Unseen = ({ root }) =>
      failIf(fs.readFileSync(path.join(root, 'hidden.txt'), 'utf8') === 'bad')
    const { engine, root, hasChecked, save, warnings } = await checking(
      { ...SITE, ...PAUSING, 'hidden.txt': 'good' },
      { unseen },
    )
    await hasChecked('whole')
    await save({ 'hidden.txt': 'bad' })
    await isRed(engine)
    expect(engine.snapshot().lastBatch).toMatchObject({
      failures: [{ file: 'src/paused.test.js', test: 'it' }],
    })
    await hasChecked('whole', 'whole')

    expect(await save({ 'hidden.txt': 'good' })).toMatchObject({ ran: ['paused'], verdict: 'green' })
    expect(warnings()).toEqual([])
    await engine.stop()

    const next = await checking({}, { root, unseen, config: { selfCheck: false } })
    expect(await next.save({ 'hidden.txt': 'bad' })).toMatchObject({ ran: ['paused'], verdict: 'red' })
  })

  test('a file that then passes with no change is flaky, and is not run on every save', async () => {
    let failures = 1
    const { engine, run, save, warnings } = await checking(
      { ...SITE, ...PAUSING },
      { unseen: ({ isCheck }) => failIf(isCheck && failures-- > 0) },
    )
    await isRed(engine)
    expect(await run()).toMatchObject({ status: 'passed', verdict: 'green' })
    expect(warnings()).toEqual([expect.stringContaining('src/paused.test.js is flaky')])
    expect(engine.snapshot().files['src/paused.test.js']).toMatchObject({ state: 'passed', flaky: true })
    expect((await save({ 'src/login.js': login('1') })).ran).not.toContain('paused')
  })

  test('a file that fails only after another stays red though it passes alone', async () => {
    let isDirty = false
    const unseen: Unseen = ({ file }) => {
      const wasDirty = isDirty
      isDirty = file === 'a.test.js'
      failIf(wasDirty && !isDirty)
    }
    const files = { 'a.test.js': '', 'b.test.js': 'await pause()\n' }
    const { root, engine, hasChecked, run, write } = await checking(files, { unseen })
    await hasChecked('whole')
    write({ 'a.test.js': 'await pause()\n' })
    await isRed(engine)
    expect(await run()).toMatchObject({ status: 'failed', verdict: 'red' })
    await engine.stop()

    const filtered = await open(root, {
      runner: (real) => ({
        list: async () => (await real.list()).map((one) => ({ ...one, filtered: one.file === 'a.test.js' })),
      }),
    })
    expect(await filtered.run()).toMatchObject({ ran: ['b'], verdict: 'red' })
    await filtered.engine.stop()

    const { save } = await checking({}, { root, unseen, config: { selfCheck: false } })
    expect(await save({ 'a.test.js': '' })).toMatchObject({ status: 'passed', verdict: 'green' })
  })

  test('a caller that stops it is told what it has found so far', async () => {
    let isHanging = false
    const unseen: Unseen = ({ file, signal, isCheck }) => {
      if (file === 'a.test.js') return failIf(isCheck || isHanging)
      return isCheck && !isHanging && ((isHanging = true), untilAborted(signal))
    }
    const { run } = await checking({ 'a.test.js': 'await pause()', 'b.test.js': 'await pause()' }, { unseen })
    await eventually(() => expect(isHanging).toBe(true))
    expect(await run()).toMatchObject({ status: 'failed', failures: [{ file: 'a.test.js' }] })
  })

  test('a failure in a borrowed global set-up counts only if a new set-up gives it too', async () => {
    let isUsed = true
    const { hasChecked, statuses } = await checking(PAUSING, {
      unseen: ({ isCheck }) => failIf(isCheck && isUsed),
      borrows: () => isUsed,
      onRestart: () => (isUsed = false),
    })
    await hasChecked('whole', 'whole')
    expect(statuses()).toEqual(['passed'])
  })

  test('a red file that passes in it turns green', async () => {
    const { engine, statuses } = await checking(PAUSING, { unseen: ({ isCheck }) => failIf(!isCheck) })
    await eventually(() => expect(statuses()).toEqual(['failed', 'passed']))
    expect(engine.snapshot().verdict).toBe('green')
  })
})
