import { expect, test } from 'vitest'
import {
  BOTH,
  breakAdd,
  configWith,
  expectBatch,
  expects,
  fixAdd,
  runOnce,
  startVitest,
  sums,
  vitestProject,
} from './fixtures.ts'

test.for(['forks', 'threads'])(
  'a newer save cancels a batch that is stuck in a loop, in %s',
  async (pool) => {
    const project = vitestProject(sums, { test: { pool } })
    const watcher = startVitest(project)
    await expectBatch(watcher.next(), 'passed', BOTH)
    const loop = "process.getBuiltinModule('fs').writeSync(1, 'looping'); for (;;);"
    project.edit({ 'sums.ts': ['return a + b', `${loop} return a - b`] })
    // A fork's stdout is a pipe that Vitest passes on.
    await watcher.waitFor('the loop', (output) => output.includes('looping') || undefined)
    project.edit({ 'sums.ts': [loop, ''] })
    await expectBatch(watcher.next({ keepCancelled: true }), 'cancelled')
    expect((await expectBatch(watcher.next(), 'failed', ['add.test.ts'])).output).toContain(
      'at add.test.ts:4:',
    )
    await expectBatch(watcher.save(fixAdd), 'passed', ['add.test.ts'])
  },
)

test('a crash, an escaped error or a syntax error is never green, and the next save works', async () => {
  const watcher = startVitest(vitestProject(sums))
  await expectBatch(watcher.next(), 'passed', BOTH)
  const faults = [
    ["process.kill(process.pid, 'SIGKILL');", 'errored', ''],
    ['process.abort();', 'errored', ''],
    ['process.exit(0);', 'failed', 'process.exit'],
    ["Promise.reject(new Error('let go'));", 'failed', 'let go'],
    ["Promise.reject('a string');", 'errored', 'a string'],
    ['const = ;', 'failed', 'sums.ts'],
  ] as const
  for (const [code, status, words] of faults) {
    const undo = watcher.project.edit({ 'sums.ts': ['return a + b', `${code} return a + b`] })
    expect((await expectBatch(watcher.next(), status)).output).toContain(words)
    await expect.poll(() => watcher.status().verdict).toBe('red')
    await expectBatch(watcher.save(undo), 'passed')
  }
  const crash = expects('', "process.kill(process.pid, 'SIGKILL')", true)
  const mixed = await expectBatch(watcher.save({ 'crash.test.ts': crash, ...breakAdd }), 'errored')
  expect(mixed.failed, mixed.output).toBe(1)
  expect(await watcher.save({ 'crash.test.ts': null, ...fixAdd })).toMatchObject({
    status: 'passed',
    failing: 0,
  })
})

test('global set-up is an input with all that it uses, and one that throws gives errored', async () => {
  const project = vitestProject(
    {
      'setup.ts': `import fs from 'node:fs'
import { unit } from './unit'
export default ({ provide }) => {
  provide('size', fs.readFileSync('size.txt', 'utf8') + unit + fs.readdirSync('marks') + (process.env.MARK ?? ''))
}`,
      'unit.ts': "export const unit = 'cm'",
      'size.txt': '3',
      'marks/a': '',
      'size.test.ts': expects("import { inject } from 'vitest'", "inject('size')", '3cma'),
    },
    { test: { globalSetup: './setup.ts' } },
  )
  const watcher = startVitest(project)
  await expectBatch(watcher.next(), 'passed')
  const edits = [
    [{ 'setup.ts': ['=> {', "=> { throw new Error('no database');"] }, 'errored'],
    [{ 'unit.ts': ['cm', 'mm'] }, 'failed'],
    [{ 'size.txt': '4' }, 'failed'],
    [{ 'marks/b': '' }, 'failed'],
  ] satisfies [Parameters<typeof project.edit>[0], 'errored' | 'failed'][]
  for (const [edit, status] of edits) {
    const undo = project.edit(edit)
    await expectBatch(watcher.next(), status)
    await expectBatch(watcher.save(undo), 'passed', ['size.test.ts'])
  }
  await watcher.stop()
  const same = startVitest(project)
  await expectBatch(same.next(), 'passed', [])
  await expectBatch(same.save({ 'size.txt': '4' }), 'failed')
  await expectBatch(same.save({ 'size.txt': '3' }), 'passed')
  await same.stop()
  await expectBatch(startVitest(project, ['--watch'], { MARK: '!' }).next(), 'failed')
})

test('invalid options and an invalid config file name the key, and exit with 3', async () => {
  const options = await runOnce(vitestProject(sums, { livetest: { dependancyDepth: {} } }))
  expect(options).toEqual({ code: 3, output: expect.stringMatching(/dependancyDepth.*dependencyDepth/s) })
  const watcher = startVitest(
    vitestProject({ ...sums, 'livetest.config.json': '{ "debounce": { "mode": "x" } }' }),
  )
  expect(await watcher.exit()).toBe(3)
  expect(watcher.output()).toMatch(/livetest\.config\.json.*debounce\.mode.*idle/s)
})

test('a private member that is missing is named, and no result is reused', async () => {
  const plugins = "{ name: 'older', configureVitest: ({ vitest }) => void delete vitest.isCancelling }"
  const watcher = startVitest(vitestProject({ ...sums, ...configWith('', { plugins }) }))
  const { output } = await expectBatch(watcher.next(), 'passed', BOTH)
  expect(output).toContain('cannot be traced here (Vitest#isCancelling is missing or has changed)')
  await expectBatch(watcher.save(breakAdd), 'failed', BOTH)
})
