import fs from 'node:fs'
import path from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { expect, test } from 'vitest'
import type { Runner } from '../../src/adapter.ts'
import { SITE, login, open, restingFolder, started, untilAborted } from './project.ts'

const watch = true
/** Longer than the debounce. The engine's timers are in this process, so no load can reorder them. */
const linger = () => setTimeout(30)

test('a save in two steps gets one batch, and a file that stays empty gets its own', async () => {
  const { save, write, remove, statuses } = await started(SITE, { watch })
  for (const [at, begin] of [() => write({ 'src/login.js': '' }), () => remove('src/login.js')].entries()) {
    begin()
    await linger()
    await save({ 'src/login.js': login(`${at + 1}`) })
  }
  await save({ 'src/login.js': '' })
  expect(statuses()).toEqual(['passed', 'passed', 'passed', 'failed'])
})

test("a test's new snapshot cancels nothing, and another's does", async () => {
  const reads = "check(!exists('a.snap') || read('a.snap') === 'yes')\n"
  const { save, write, remove, after, pauses, statuses } = await started({ 'a.test.js': reads }, { watch })
  pauses.push(linger)
  await save({ 'a.test.js': `${reads}write('a.snap', 'yes'); await pause()` })
  await save({ 'a.test.js': `${reads}await pause()` })
  await after(() => remove('a.snap'))
  expect(statuses()).toEqual(['passed', 'passed', 'passed', 'passed'])

  pauses.push((_, signal) => (write({ 'a.snap': 'no' }), untilAborted(signal)))
  await save({ 'a.test.js': `${reads}await pause() ` })
  expect(statuses().slice(4)).toEqual(['cancelled', 'failed'])
})

const inline = (snapshot: string, rest = '') =>
  `const toMatchInlineSnapshot = (_) => {}\ntoMatchInlineSnapshot(${snapshot})\nawait pause()\n${rest}`

test.each([
  ['nothing else', inline('`a\\`$b`'), ['passed', 'passed']],
  ['an edit', inline('`a`', 'check(false)'), ['cancelled', 'failed']],
  ['code in it', inline('`${check(false)}`'), ['cancelled', 'failed']],
])('a test file that gains an inline snapshot with %s', async (_, text, expected) => {
  const { run, write, pauses, statuses } = await open(await restingFolder({ 'a.test.js': inline('') }), {
    watch,
  })
  pauses.push(() => (write({ 'a.test.js': text }), linger()))
  await run()
  expect(statuses()).toEqual(expected)
})

test('whoever names such a file is answered once it has run with its snapshot', async () => {
  const { run, write, pauses } = await open(await restingFolder({ 'a.test.js': inline('') }))
  pauses.push(() => write({ 'a.test.js': inline('`a`') }))
  expect(await run({ files: ['a.test.js'] })).toMatchObject({ id: 'batch-2', verdict: 'green' })
})

test('a hard link to a file that a first run reads is no save', async () => {
  const files = { 'a.txt': '', 'a.test.js': "read('a.txt'); await pause()" }
  const { root, run, pauses, statuses } = await open(await restingFolder(files))
  pauses.push(() => fs.linkSync(path.join(root, 'a.txt'), path.join(root, '.livetest/link')))
  await run()
  expect(statuses()).toEqual(['passed'])
})

test('a folder that a runner makes before the tests look for it is in no batch', async () => {
  const root = await restingFolder({ ...SITE, 'a.test.js': "check(exists('.results'))" })
  const runner = (real: Runner): Partial<Runner> => ({
    // It is there by the time that the batch is planned, as what a plugin makes while the runner starts.
    list: async () => (
      fs.mkdirSync(path.join(root, '.results'), { recursive: true }),
      await linger(),
      real.list()
    ),
  })
  const { engine, run, save } = await open(root, { watch, runner })
  await run()
  const changed: string[] = []
  engine.subscribe((event) => event.type === 'batch.started' && changed.push(...event.changed))
  await save({ 'src/login.js': login('1') })
  expect(changed).toEqual(['src/login.js'])
})

test("a runner's reports are no change, for as long as it says that they are its own", async () => {
  const root = await restingFolder({ 'a.test.js': 'await pause()', 'out/a.html': '' })
  const config = { inputs: { 'a.test.js': ['**/*.html'] } }
  const trace = async () => ({ startedAt: 1, uses: [], written: [], reports: ['out'] })
  const first = await open(root, { config, runner: () => ({ trace }) })
  first.pauses.push(() => first.write({ 'out/a.html': 'new', 'out/b.html': '' }))
  expect(await first.run()).toMatchObject({ id: 'batch-1', verdict: 'green' })
  await first.engine.stop()
  expect((await (await open(root, { config })).run()).ran).toEqual(['a'])
})

test('a file that is only named has not changed', async () => {
  const { run } = await started({ 'a.test.js': 'check(false)' })
  expect((await run({ files: ['a.test.js'] })).plan.run[0]!.reason).toEqual({ kind: 'failing' })
})
