import { expect, test } from 'vitest'
import { startNode } from '../../../test/support/process.ts'
import type { Edit } from '../../../test/support/project.ts'
import { LIVETEST, nextAfterRestart } from '../../../test/support/watcher.ts'
import {
  BOTH,
  breakAdd,
  configWith,
  expectBatch,
  expects,
  fixAdd,
  startVitest,
  sums,
  vitestProject,
} from './fixtures.ts'

test('the config, what it imports or reads, tsconfig and .env are inputs', async () => {
  const project = vitestProject({
    ...configWith("env: { A: 'a', B, C: fs.readFileSync('c.txt', 'utf8') }", {
      head: "import fs from 'node:fs'\nimport { B } from './b.mjs'\nprocess.loadEnvFile('own.env')",
    }),
    'b.mjs': "export const B = 'b'",
    'c.txt': 'c',
    'own.env': 'OWN=f',
    '.env': 'VITE_D=d',
    'tsconfig.json': '{ "compilerOptions": { "useDefineForClassFields": true } }',
    'all.test.ts': expects(
      'const { A, B, C, VITE_D } = import.meta.env\nclass Box { e }',
      'A + B + C + VITE_D + Object.keys(new Box()) + process.env.OWN',
      'abcdef',
    ),
  })
  const watcher = startVitest(project)
  await expectBatch(watcher.next(), 'passed')
  const edits: Edit[] = [
    { 'vitest.config.mjs': ["'a'", "'x'"] },
    { 'b.mjs': ["'b'", "'x'"] },
    { 'c.txt': 'x' },
    { '.env': 'VITE_D=x' },
    { 'own.env': 'OWN=x' },
    { 'tsconfig.json': ['true', 'false'] },
  ]
  for (const edit of edits) {
    const undo = project.edit(edit)
    await expectBatch(nextAfterRestart(watcher), 'failed')
    project.edit(undo)
    await expectBatch(nextAfterRestart(watcher), 'passed', ['all.test.ts'])
  }
})

test('a broken config gives errored until it is fixed, and livetest.config.json is followed', async () => {
  const project = vitestProject(sums)
  const watcher = startVitest(project)
  await expectBatch(watcher.next(), 'passed', BOTH)
  const undo = project.edit({
    'vitest.config.mjs': ['export default', "throw new Error('typo')\nexport default"],
  })
  expect((await expectBatch(watcher.next(), 'errored')).output).toContain('typo')
  expect(watcher.status().verdict).not.toBe('green')
  await expectBatch(watcher.save(undo), 'passed')
  await expectBatch(watcher.save(breakAdd), 'failed', ['add.test.ts'])
  await expectBatch(watcher.save(fixAdd), 'passed', ['add.test.ts'])

  await expectBatch(watcher.save({ 'livetest.config.json': '{ "alwaysRun": ["double.test.ts"] }' }), 'passed')
  await expectBatch(watcher.save(breakAdd), 'failed', BOTH)
  project.edit({ 'livetest.config.json': '{ "alwaysRn": [] }' })
  await watcher.waitFor('a warning', (output) => /alwaysRn.*alwaysRun/s.exec(output) ?? undefined)
  await expectBatch(watcher.save(fixAdd), 'passed', BOTH)
})

test('a restart runs only what changed meanwhile, a variable that a test read included', async () => {
  const project = vitestProject({ ...sums, 'env.test.ts': expects('', "process.env.COLOUR ?? 'red'", 'red') })
  const restart = async (status: 'passed' | 'failed', ran: string[], env?: Record<string, string>) => {
    const watcher = startVitest(project, ['--watch'], env)
    await expectBatch(watcher.next(), status, ran)
    await watcher.stop()
  }
  await restart('passed', [...BOTH, 'env.test.ts'])
  await restart('passed', [], { UNREAD: '1' })
  project.edit(breakAdd)
  await restart('failed', ['add.test.ts', 'env.test.ts'], { COLOUR: 'blue' })
})

test("neither a save nor a client's question restarts Vitest", async () => {
  const project = vitestProject({ ...sums, ...configWith('', { head: "console.log('config loaded')" }) })
  const watcher = startVitest(project)
  await expectBatch(watcher.next(), 'passed', BOTH)
  expect(await startNode([LIVETEST, 'run', '--force'], { cwd: project.root }).exit()).toBe(0)
  await expectBatch(watcher.next(), 'passed', BOTH)
  await expectBatch(watcher.save(breakAdd), 'failed', ['add.test.ts'])
  await expectBatch(watcher.save({ ...fixAdd, 'new.test.ts': expects('', '1', 1) }), 'passed')
  expect(watcher.output().match(/config loaded/g)).toHaveLength(1)
})

test('an onConsoleLog that throws fails the batch, though no reporter of Vitest is there to call it', async () => {
  const project = vitestProject({
    ...sums,
    ...configWith("onConsoleLog(text) { throw new Error('printed: ' + text) }"),
  })
  const watcher = startVitest(project)
  await expectBatch(watcher.next(), 'passed', BOTH)
  const batch = await watcher.save({ 'sums.ts': ['return a + b', "console.warn('careful'); return a + b"] })
  expect(batch.status).toMatch(/failed|errored/)
  expect(batch.output).toContain('printed: careful')
  await watcher.stop()
  expect(await startNode([LIVETEST, 'run'], { cwd: project.root }).exit()).toBe(1)
})
