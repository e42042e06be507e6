import fs from 'node:fs'
import path from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { expect, test } from 'vitest'
import {
  GREEN,
  HOSTS,
  RED,
  pair,
  ranDuring,
  settles,
  source,
  statesOf,
  testOf,
  verdictOf,
  vitestProjectOf,
  watching,
} from './support.ts'

const failsWith = (value: number) => ({
  ...RED,
  files: { 'a.test.js': { failures: [{ message: expect.stringContaining(`expected ${value} `) }] } },
})

test.each(HOSTS)('%s: the last of several writes decides, however they are made', async (host) => {
  const project = vitestProjectOf(pair('a'))
  const watcher = await watching(project, host)

  project.edit({ 'a.js': source(2) })
  await setTimeout(20)
  project.edit({ 'a.js': source(3) })
  await settles(watcher, failsWith(3))

  const descriptor = fs.openSync(path.join(project.root, 'a.js'), 'w')
  await setTimeout(20)
  fs.writeSync(descriptor, source(4))
  fs.closeSync(descriptor)
  await settles(watcher, failsWith(4))

  for (const value of [5, 6]) {
    project.edit({ 'a.js': source(value) }, 'rename')
    await settles(watcher, failsWith(value))
  }

  project.edit(pair('new/deep/b'))
  await settles(watcher, { files: { 'new/deep/b.test.js': { state: 'passed' } } })
  project.edit({ 'new/deep/b.js': source(2) })
  await settles(watcher, { files: { 'new/deep/b.test.js': { state: 'failed' } } })
})

test('a red file stays visible until it is undone, and a renamed or deleted test leaves', async () => {
  const project = vitestProjectOf({ ...pair('a'), ...pair('b') })
  const watcher = await watching(project)
  await watcher.next()
  expect(await watcher.save({ 'a.js': source(2) })).toMatchObject({ status: 'failed' })
  expect(await watcher.save({ 'b.js': 'export const value = () => 2 - 1' })).toMatchObject({
    ran: ['b.test.js'],
    failing: 1,
    verdict: 'red',
  })
  project.edit({ 'a.js': source(1) })
  await settles(watcher, GREEN)

  fs.renameSync(path.join(project.root, 'a.test.js'), path.join(project.root, 'c.test.js'))
  project.edit({ 'b.test.js': null })
  await settles(watcher, { ...GREEN, files: { 'c.test.js': {} } })
  expect(statesOf(watcher.status())).toEqual({ 'c.test.js': 'passed' })
  expect(await verdictOf(project, '--force')).toMatchObject({ files: 1, tests: 1 })
})

test.each(HOSTS)('%s: a test that writes a snapshot and files does not loop', async (host) => {
  const project = vitestProjectOf({
    ...pair('a'),
    'writer.test.js': `import fs from 'node:fs'
test('writes', () => {
  fs.writeFileSync('made-' + Date.now() + '.js', '')
  fs.appendFileSync('log.txt', 'ran')
  expect(fs.readFileSync('log.txt', 'utf8').slice(0, 3)).toMatchSnapshot()
})`,
  })
  const watcher = await watching(project, host)
  await settles(watcher, GREEN)
  expect(project.read('__snapshots__/writer.test.js.snap')).toContain('ran')
  const ran = await ranDuring(project, () => {
    project.edit({ 'a.js': source(2) })
    return settles(watcher, RED)
  })
  expect(ran).toEqual(['a.test.js'])
})

test('a branch switch of 5,000 files, one of which becomes a folder, settles as a cold run does', async () => {
  const bulk = (value: number) =>
    Object.fromEntries(Array.from({ length: 5000 }, (_, n) => [`bulk/${n % 50}/${n}.js`, source(value)]))
  const project = vitestProjectOf({
    ...bulk(1),
    ...pair('gone'),
    ...pair('same'),
    'bulk.test.js': testOf('./bulk/49/4999.js'),
    'turns.js': source(1),
    'turns.test.js': testOf('./turns.js'),
  })
  const watcher = await watching(project)
  project.edit({
    'turns.js': null,
    'gone.test.js': null,
    ...bulk(2),
    'turns.js/index.js': source(1),
    ...pair('came'),
  })
  await settles(watcher, {
    ...RED,
    files: { 'came.test.js': { state: 'passed' }, 'bulk.test.js': { state: 'failed' } },
  })
  const settled = statesOf(watcher.status())

  await watcher.stop()
  fs.rmSync(path.join(project.root, '.livetest'), { recursive: true })
  expect(await verdictOf(project)).toMatchObject({ files: 4, failed: 1 })
  expect(settled).toEqual(statesOf(watcher.status()))
})
