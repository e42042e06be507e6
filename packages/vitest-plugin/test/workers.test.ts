import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { expect, test, vi } from 'vitest'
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

const SURROUNDINGS = `import fs from 'node:fs'
import { isMainThread } from 'node:worker_threads'
test('surroundings', () => {
  expect(globalThis.leak ?? process.env.LEAK).toBeUndefined()
  const { VITEST_WORKER_ID, VITEST_POOL_ID, LIVETEST_ID, ...env } = process.env
  const { execArgv } = process
  fs.writeFileSync('seen.json', JSON.stringify({ env, execArgv, isMainThread, cwd: process.cwd() }))
  globalThis.leak = process.env.LEAK = 'yes'
})
`

test.for(['forks', 'threads'])('a waiting worker of %s is isolated, and like a stock one', async (pool) => {
  const project = vitestProject({ 'look.test.ts': SURROUNDINGS }, { test: { pool } })
  const withPlugin = project.edit({ 'vitest.config.mjs': ['livetest()', ''] })
  const stock = startVitest(project)
  await stock.waitFor('its run', (output) => output.includes('Waiting for file changes') || undefined)
  await stock.stop()
  const expected: unknown = JSON.parse(project.read('seen.json'))

  project.edit(withPlugin)
  const watcher = startVitest(project)
  await expectBatch(watcher.next(), 'passed')
  for (const round of [1, 2]) {
    await expectBatch(watcher.save({ 'look.test.ts': `${SURROUNDINGS}// ${round}` }), 'passed', [
      'look.test.ts',
    ])
    expect(JSON.parse(project.read('seen.json'))).toEqual(expected)
  }
})

test.for([{ pool: 'vmThreads' }, { pool: 'vmForks' }, { isolate: false }])(
  'with %o, selection is by module and says so',
  async (options) => {
    const data = expects("import fs from 'node:fs'", "fs.readFileSync('data.txt', 'utf8')", 'x')
    const project = vitestProject({ ...sums, 'data.test.ts': data, 'data.txt': 'x' }, { test: options })
    const watcher = startVitest(project)
    await expectBatch(watcher.next(), 'passed')
    const ran = 'isolate' in options ? ['add.test.ts', 'data.test.ts', 'double.test.ts'] : BOTH
    expect((await expectBatch(watcher.save(breakAdd), 'failed', ran)).output).toMatch(/pool|isolate/)
    await expectBatch(watcher.save(fixAdd), 'passed', ran)
    expect((await expectBatch(watcher.save({ 'data.txt': 'y' }), 'failed')).ran).toContain('data.test.ts')
  },
)

test('jsdom and a custom environment are traced, and the environment is an input', async () => {
  const project = vitestProject({
    ...sums,
    ...configWith("environment: './space.ts'"),
    'space.ts': `export default {
  name: 'space', viteEnvironment: 'ssr', transformMode: 'ssr',
  setup(global) { global.gravity = 0; return { teardown() {} } },
}`,
    'add.test.ts': expects(
      `// @vitest-${'environment'} jsdom\nimport { add } from './sums'`,
      "add(document.createElement('p').tagName, '!')",
      'P!',
    ),
    'space.test.ts': expects('', 'gravity', 0),
  })
  const watcher = startVitest(project)
  await expectBatch(watcher.next(), 'passed')
  await expectBatch(watcher.save(breakAdd), 'failed', ['add.test.ts'])
  await expectBatch(watcher.save(fixAdd), 'passed', ['add.test.ts'])
  const batch = await expectBatch(watcher.save({ 'space.ts': ['= 0', '= 9'] }), 'failed')
  expect(batch.ran).toContain('space.test.ts')
})

test('a type test runs again when only a type changes', async () => {
  const project = vitestProject(
    {
      'tsconfig.json':
        '{ "compilerOptions": { "strict": true, "types": [], "lib": ["es5"] }, "include": ["*.ts"] }',
      'id.ts': 'export type Id = string\n',
      'id.test-d.ts': `import type { Id } from './id'
declare const test: (name: string, body: () => void) => void
test('id', () => {
  const id: Id = 'a'
})`,
    },
    { test: { typecheck: { enabled: true, checker: 'node_modules/typescript/bin/tsc' } } },
  )
  const watcher = startVitest(project)
  await expectBatch(watcher.next(), 'passed', ['id.test-d.ts'])
  await expectBatch(watcher.save({ 'id.ts': ['string', 'number'] }), 'failed', ['id.test-d.ts'])
  await expectBatch(watcher.save({ 'id.ts': ['number', 'string'] }), 'passed', ['id.test-d.ts'])
  const added = { 'new.test-d.ts': project.read('id.test-d.ts').replace("'a'", '1') }
  await expectBatch(watcher.save(added), 'failed', ['id.test-d.ts', 'new.test-d.ts'])
})

test.for(['v8', 'istanbul'])('the %s coverage report is the one without the plugin', async (provider) => {
  const project = vitestProject(
    { ...sums, 'sums.ts': `${sums['sums.ts']}export const unused = (a) => (a ? 1 : 2)\n` },
    { test: { coverage: { enabled: true, provider, reporter: ['json'], include: ['sums.ts'] } } },
  )
  const report = () => JSON.parse(project.read('coverage/coverage-final.json')) as unknown
  const withPlugin = project.edit({ 'vitest.config.mjs': ['livetest()', ''] })
  expect(await runOnce(project)).toMatchObject({ code: 0 })
  const expected = report()
  fs.rmSync(`${project.root}/coverage`, { recursive: true })

  project.edit(withPlugin)
  const watcher = startVitest(project)
  await expectBatch(watcher.next(), 'passed', BOTH)
  expect(report()).toEqual(expected)
  expect(await watcher.save(breakAdd)).toMatchObject({ status: 'failed', failed: 1 })
  await expectBatch(watcher.save(fixAdd), 'passed')
})

test('the old temporary folder of a killed Vitest goes at a later start, and that of a live one stays', async () => {
  const project = vitestProject(sums)
  const mailboxOf = ({ pid }) =>
    fs
      .readdirSync(os.tmpdir())
      .filter((name) => name.startsWith(`livetest-mailbox-${pid}-`))
      .map((name) => path.join(os.tmpdir(), name))
  const [killed, alive] = [startVitest(project), startVitest(vitestProject(sums))]
  await Promise.all([killed.next(), alive.next()])
  await killed.stop('SIGKILL')
  for (const folder of [killed, alive].flatMap(mailboxOf)) fs.utimesSync(folder, 0, 0)
  expect(mailboxOf(killed)).toHaveLength(1)

  await startVitest(project).next()
  await vi.waitFor(() => expect(mailboxOf(killed)).toEqual([]))
  expect(mailboxOf(alive)).toHaveLength(1)
})
