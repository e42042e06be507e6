import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { SITE, login, open, restingFolder, started, testOf, untilAborted } from './project.ts'

const watch = true

describe('a change during a run', () => {
  test('cancels a stuck batch, whose work moves to the next', async () => {
    const files = { ...SITE, 'src/login.test.js': `await pause()\n${testOf('login')}`, 'b.test.js': '' }
    const { save, write, pauses, statuses } = await started(files, { watch })
    pauses.push((_, signal) => (write({ 'b.test.js': '1' }), untilAborted(signal)))
    expect(await save({ 'src/login.js': login('false') })).toMatchObject({ files: 5, failed: 4 })
    expect(statuses()).toEqual(['passed', 'cancelled', 'failed'])
  })

  const DATA = { '.gitignore': 'out', 'out/a.txt': 'yes', 'a.txt': 'yes', 'src/login.js': login() }
  test.each([
    ['a module', testOf('login'), 'src/login.js', login('false')],
    ['a file', "check(read('a.txt') === 'yes')", 'a.txt', 'no'],
    ['an ignored file', "check(read('out/a.txt') === 'yes')", 'out/a.txt', 'no'],
    ['an ignored file that goes', "read('out/a.txt')", 'out/a.txt', undefined],
    ['a probed path', "check(!exists('out/b.txt'))", 'out/b.txt', ''],
    ['a listed folder', "check(list('out').length === 1)", 'out/b.txt', ''],
    ["an opaque test's file", "check(shell('a.txt') === 'yes')", 'a.txt', 'no'],
    ["an opaque test's file that goes", "shell('a.txt')", 'a.txt', undefined],
  ])('to %s counts with no event', async (_, code, file, text) => {
    const { run, write, remove, pauses } = await open(
      await restingFolder({ ...DATA, 'a.test.js': `${code}\nawait pause()` }),
    )
    pauses.push(() => (text === undefined ? remove(file) : write({ [file]: text })))
    expect(await run()).toMatchObject({ status: 'failed', verdict: 'red' })
  })

  test('to the input of a pass that is left alone counts too', async () => {
    const { run, write, pauses } = await started({ ...SITE, 'a.test.js': '' })
    write({ 'a.test.js': 'await pause()' })
    pauses.push(() => write({ 'src/login.js': login('false') }))
    expect(await run()).toMatchObject({ status: 'failed', failed: 4 })
  })

  test.each([{ 'src/login.js': login('false') }, { 'new.test.js': 'check(false)' }])(
    'outside the named files keeps the verdict from green: %#',
    async (files) => {
      const { engine, run, write, pauses } = await started({ ...SITE, 'a.test.js': 'await pause()' })
      pauses.push(() => write(files as Record<string, string>))
      expect(await run({ files: ['a.test.js'], force: true })).toMatchObject({
        status: 'passed',
        verdict: 'stale',
      })
      expect(engine.snapshot().verdict).toBe('stale')
    },
  )

  test('that is undone before the end leaves no pass for code that never ran', async () => {
    const code = `await pause()\n${testOf('login')}await pause()`
    const { run, write, pauses } = await open(
      await restingFolder({ 'src/login.js': login('false'), 'a.test.js': code }),
    )
    pauses.push(
      () => write({ 'src/login.js': login() }),
      () => write({ 'src/login.js': login('false') }),
    )
    expect((await run()).verdict).toBe('red')
  })

  test("between the engine's look at a file and its first read of it counts", async () => {
    const { root, run, write, pauses } = await open(
      // A watched file would have been read before the run.
      await restingFolder({
        '.gitignore': 'a.txt',
        'a.txt': 'yes',
        'a.test.js': "check(read('a.txt') === 'yes'); await pause()",
      }),
    )
    const { readFileSync } = fs
    onTestFinished(() => void vi.restoreAllMocks())
    pauses.push(() => {
      const spy = vi.spyOn(fs, 'readFileSync').mockImplementation((file, options) => {
        if (file === path.join(root, 'a.txt')) {
          spy.mockRestore()
          write({ 'a.txt': 'no' })
        }
        return readFileSync(file, options)
      })
    })
    expect((await run()).verdict).toBe('red')
  })

  test('to a module that the runner has cached and the engine has never seen settles', async () => {
    const files = {
      '.gitignore': 'src',
      'src/login.js': login(),
      'a.test.js': `${testOf('login')}await pause()`,
    }
    const { run, write, pauses } = await open(await restingFolder(files))
    pauses.push(() => write({ 'src/login.js': login('false') }))
    expect((await run()).verdict).toBe('red')
  })
})

test.each([
  ['an emptied file', ''],
  ['an edit that no test reaches', login('true', '1')],
])('a save in the millisecond in which %s is compiled counts', async (_, text) => {
  const afterCompile: (() => void)[] = []
  const { save, write } = await started(SITE, {
    watch,
    runner: (real) => ({ compile: (ids) => real.compile!(ids).finally(() => afterCompile.shift()?.()) }),
  })
  // The clock stands still.
  vi.setSystemTime(Date.now() + 1)
  onTestFinished(() => void vi.useRealTimers())
  afterCompile.push(() => write({ 'src/login.js': login('true', 'await idle()') }))
  expect(await save({ 'src/login.js': text })).toMatchObject({ status: 'failed', verdict: 'red' })
})

describe('the watcher', () => {
  test('follows a folder that becomes a file, and a folder again', async () => {
    const files = { 'a.test.js': "check(list('data').length > 0)", 'data/a.txt': '' }
    const { root, after, save, write, remove } = await started(files, { watch })
    expect((await after(() => (remove('data'), write({ data: '' })))).verdict).toBe('red')
    expect((await after(() => (remove('data'), fs.mkdirSync(path.join(root, 'data'))))).verdict).toBe('red')
    expect((await save({ 'data/b.txt': '' })).verdict).toBe('green')
  })

  test('follows a file that becomes an empty folder', async () => {
    const files = { 'a.test.js': "try { read('data') } catch { check(list('data').length > 0) }", data: '' }
    const { root, after, save, remove } = await started(files, { watch })
    expect((await after(() => (remove('data'), fs.mkdirSync(path.join(root, 'data'))))).verdict).toBe('red')
    expect((await save({ 'data/b.txt': '' })).verdict).toBe('green')
  })

  test('follows a link to an ignored file, wherever it is pointed', async () => {
    const files = {
      '.gitignore': 'out',
      'out/a': 'yes',
      'out/b': 'yes!',
      'a.test.js': "check(read('link') !== 'no')",
    }
    const { root, after, save, remove } = await started(files, { watch })
    for (const target of ['out/a', 'out/b']) {
      const point = () => (remove('link'), fs.symlinkSync(target, path.join(root, 'link')))
      expect((await after(point)).verdict).toBe('green')
      expect((await save({ [target]: 'no' })).verdict).toBe('red')
    }
  })

  test('forgets a red test file that is removed', async () => {
    const { after, remove } = await started({ ...SITE, 'red.test.js': 'check(false)' }, { watch })
    expect((await after(() => remove('red.test.js'))).verdict).toBe('green')
  })
})

describe('files that tests write', () => {
  const RANDOM = 'String(Math.random())'

  test('do not make their writer stale', async () => {
    const { first, run } = await started(
      { 'a.test.js': `write('out.txt', ${RANDOM}); read('out.txt'); list('.')` },
      { watch },
    )
    expect(first).toMatchObject({ id: 'batch-1', verdict: 'green' })
    expect((await run()).ran).toEqual([])
  })

  test('reach a test that read them earlier, before the caller is answered', async () => {
    const { first } = await started({
      'a.test.js': "check(!exists('out.txt'))",
      'b.test.js': "write('out.txt', '')",
    })
    expect(first.verdict).toBe('red')
  })

  test('stay inputs when they are modules that the test loads', async () => {
    const code = `${testOf('login')}write('src/login.js', ${JSON.stringify(login('1'))})`
    const { run, write } = await started({ 'src/login.js': login(), 'a.test.js': code })
    write({ 'src/login.js': login('false') })
    expect((await run()).verdict).toBe('red')
  })

  test('unseen are taken for output in the end, with a warning', async () => {
    const { first, warnings } = await started({ 'a.test.js': `shell('log.txt', ${RANDOM})` }, { watch })
    expect(first).toMatchObject({ status: 'passed', verdict: 'green' })
    expect(warnings()).toEqual([expect.stringContaining('log.txt changes whenever tests run')])
  })

  test.each([
    ['ever new files', { 'a.test.js': `shell(${RANDOM}, '')` }],
    [
      'an imported file',
      { ...SITE, 'a.test.js': `shell('src/login.js', 'exports.ok = () => ' + ${RANDOM})` },
    ],
    [
      "each other's inputs",
      {
        x: '',
        y: '',
        'a.test.js': `read('x'); write('y', ${RANDOM})`,
        'b.test.js': `read('y'); write('x', ${RANDOM})`,
      },
    ],
  ])('end in a stale verdict and no endless loop: %s', async (_, files) => {
    const { first, warnings } = await started(files)
    expect(first.verdict).toBe('stale')
    expect(warnings().at(-1)).toContain('waits for a save')
  })

  test('do not cancel their own batch for ever', async () => {
    const code = `write('src/login.js', 'exports.ok = () => ' + ${RANDOM}); await pause()`
    const project = await open(await restingFolder({ ...SITE, 'z.test.js': code }), { watch })
    // It outlasts the debounce, as any real test does.
    const linger = () => new Promise((resolve) => setTimeout(resolve, 30))
    project.pauses.push(...Array.from({ length: 1000 }, () => linger))
    expect((await project.run()).verdict).toBe('green')
  })

  test('do not deafen the engine to a quick series of saves', async () => {
    const files = { n: '0', 'a.test.js': `write('out.txt', ${RANDOM}); check(read('n') % 2 === 0)` }
    const { save } = await started(files, { watch })
    for (let n = 1; n < 9; n++) expect((await save({ n: String(n) })).verdict).toBe(n % 2 ? 'red' : 'green')
  })
})
