import { spawnSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { printedBatches } from '../../../test/support/line.ts'
import { VITEST } from '../../../test/support/vitest.ts'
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

const REPORTER_ALONE = {
  'vitest.config.mjs':
    "export default { test: { globals: true, reporters: ['default', 'live-test-runner/vitest-reporter'] } }",
}

test.for([
  ['the plugin', configWith('')],
  ['the reporter', REPORTER_ALONE],
] as const)('`vitest run` with %s skips nothing, and keeps its exit code', async ([, config]) => {
  const project = vitestProject({ ...sums, ...config })
  for (const [edit, code, status] of [
    [{}, 0, 'passed'],
    [breakAdd, 1, 'failed'],
  ] as const) {
    project.edit(edit)
    const run = await runOnce(project)
    expect(printedBatches(run.output), run.output).toMatchObject([{ status, files: 2 }])
    expect(run).toEqual({ code, output: expect.stringContaining('Test Files') })
    expect(run.output).not.toContain('prevents')
  }
  expect(JSON.parse(project.read('.livetest/status.json'))).toMatchObject({ verdict: 'red' })
})

test('a shard reports its own files only', async () => {
  const run = await runOnce(vitestProject(sums), ['--shard=1/2'])
  expect(printedBatches(run.output), run.output).toMatchObject([{ status: 'passed', files: 1 }])
})

test('a pattern in one project records no pass', async () => {
  const member = "{ test: { name: 'some', globals: true, testNamePattern: 'other' } }"
  const files = { 'two.test.ts': `${expects('', '1', 2)}test('other', () => {})` }
  const project = vitestProject({ ...files, ...configWith(`projects: [${member}]`) })
  await runOnce(project)
  expect(JSON.parse(project.read('.livetest/status.json'))).not.toMatchObject({ verdict: 'green' })
})

test('a watcher reuses what `vitest run` recorded, and a run beside it leaves its files alone', async () => {
  const project = vitestProject(sums)
  await runOnce(project)
  const watcher = startVitest(project)
  await expectBatch(watcher.next(), 'passed', [])
  const files = () => ['status.json', 'run.log', 'ledger'].map((name) => project.read(`.livetest/${name}`))
  const before = files()
  expect(await runOnce(project)).toEqual({ code: 0, output: expect.stringContaining('files=2') })
  expect(files()).toEqual(before)
  await expectBatch(watcher.save(breakAdd), 'failed', ['add.test.ts'])
})

test('JSON on stdout stays whole', () => {
  const { root } = vitestProject(sums, { test: { reporters: [['json', { stdout: true }]] } })
  const { stdout, stderr } = spawnSync(process.execPath, [VITEST, 'run'], {
    cwd: root,
    env: {},
    encoding: 'utf8',
  })
  expect(JSON.parse(stdout)).toMatchObject({ numPassedTests: 2 })
  expect(printedBatches(stderr)).toMatchObject([{ status: 'passed' }])
})

test("the user's reporters hear of each batch", async () => {
  const own = "{ onTestRunEnd: (modules) => console.log('own reporter:', modules.length) }"
  const project = vitestProject({ ...sums, ...configWith(`reporters: [${own}]`) })
  const watcher = startVitest(project)
  expect((await watcher.next()).output).toContain('own reporter: 2')
  expect((await watcher.save(breakAdd)).output).toContain('own reporter: 1')
  await watcher.stop()
  const verbose = startVitest(project, ['--watch', '--reporter=verbose'])
  expect((await expectBatch(verbose.next(), 'failed', ['add.test.ts'])).output).toContain('Test Files')
})

test('a file filter holds, and a run cut by -t or --bail records no pass', async () => {
  const project = vitestProject({ ...sums, 'add.test.ts': `${sums['add.test.ts']}test('other', () => {})` })
  const named = startVitest(project, ['--watch', 'add', '-t', 'other'])
  await expectBatch(named.next(), 'passed', ['add.test.ts'])
  await named.save(breakAdd)
  expect(named.status().verdict).toBe('stale')
  await named.stop()

  const bailing = startVitest(project, ['--watch', '--bail=1', '--no-file-parallelism'])
  await expectBatch(bailing.next(), 'failed', BOTH)
  await expectBatch(bailing.save(fixAdd), 'passed')
  await expectBatch(bailing.save({ 'sums.ts': ['a * 2', 'a * 3'] }), 'failed', ['double.test.ts'])
})

test('new snapshots of each kind are written without a loop, and then are inputs', async () => {
  const project = vitestProject({
    'word.ts': "export const word = () => 'one'\n",
    'word.test.ts': `import { word } from './word'
test('stored', () => expect(word()).toMatchSnapshot())
test('inline', () => expect(word()).toMatchInlineSnapshot())
test('file', () => expect(word()).toMatchFileSnapshot('word.txt'))
`,
    'other.test.ts': expects('', '1', 1),
  })
  const watcher = startVitest(project)
  await expectBatch(watcher.next(), 'passed')
  // The inline snapshot has changed the test file.
  await expectBatch(watcher.next(), 'passed', ['word.test.ts'])
  await expect.poll(() => watcher.status().verdict, { timeout: 20_000 }).toBe('green')
  expect(project.read('word.test.ts')).toContain('`"one"`')
  await expectBatch(watcher.save({ 'other.test.ts': expects('', '2', 2) }), 'passed', ['other.test.ts'])
  await expectBatch(watcher.save({ 'word.txt': 'two' }), 'failed', ['word.test.ts'])
  await expectBatch(watcher.save({ 'word.txt': 'one' }), 'passed', ['word.test.ts'])
  expect(await watcher.save({ 'word.ts': ['one', 'two'] })).toMatchObject({ failed: 3 })
})
