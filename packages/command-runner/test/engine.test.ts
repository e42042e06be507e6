import { expect, test } from 'vitest'
import { tempFolder, writeFiles } from '../../shared/test/temp-folder.ts'
import { engineIn } from './support.ts'

const FILES = { 'a.src': '', 'a.t': '', 'b.src': '', 'b.t': '', 'c.src': '', 'data.txt': '' }
const NODE = { command: process.execPath, args: ['{file}'], testPatterns: ['{dir}/{name}.t'] }
const configOf = (runner: object) => ({ 'livetest.config.json': JSON.stringify({ runners: { it: runner } }) })

test('with no graph, any change runs every test file, and no change runs none', async () => {
  const root = tempFolder({ ...FILES, ...configOf(NODE) })
  const ask = await engineIn(root)
  expect(await ask()).toMatchObject({ status: 'passed', ran: ['a.t', 'b.t'] })
  expect(await ask()).toMatchObject({ verdict: 'green', ran: [] })
  writeFiles(root, { 'a.t': 'process.exit(1)' })
  expect(await ask()).toMatchObject({ status: 'failed', ran: ['a.t', 'b.t'] })
})

test('a graph narrows changes to its own files, and no others', async () => {
  const graph = `export default () => ({
    owns: (file) => /\\.(src|t)$/.test(file),
    imports: async (files) => files.map((file) => ({ resolved: file === 'b.src' ? ['c.src'] : [], unresolved: [] })),
    invalidate: () => false,
  })`
  const root = tempFolder({ ...FILES, 'graph.mjs': graph, ...configOf({ ...NODE, graph: './graph.mjs' }) })
  const ask = await engineIn(root)
  await ask()
  writeFiles(root, { 'c.src': 'new' })
  expect((await ask()).ran).toEqual(['b.t'])
  writeFiles(root, { 'data.txt': 'new' })
  expect((await ask()).ran).toEqual(['a.t', 'b.t'])
})

test('timeoutMs ends a command that hangs', async () => {
  const ask = await engineIn(
    tempFolder({ ...FILES, 'a.t': 'for (;;);', ...configOf({ ...NODE, timeoutMs: 300 }) }),
  )
  expect(await ask()).toMatchObject({ status: 'errored', errors: [expect.stringContaining('timed out')] })
})

test("a third party's runner is loaded by its path, and its trace is trusted", async () => {
  const adapter = `import fs from 'node:fs'
    export default () => ({
      async invalidate() {},
      list: async () => fs.readdirSync('.').filter((file) => file.endsWith('.t')).map((file) => ({ file, setup: '1' })),
      async run({ files, report }) {
        for (const file of files) {
          const source = file.replace('.t', '.src')
          const failures = fs.readFileSync(file, 'utf8') === fs.readFileSync(source, 'utf8') ? [] : [{ message: 'differs' }]
          const counts = { passed: 1 - failures.length, failed: failures.length, skipped: 0 }
          const result = { file, status: failures.length ? 'failed' : 'passed', counts, failures, durationMs: 0 }
          report({ result, trace: { modules: [], inputs: ['file:' + source] } })
        }
        return 'finished'
      },
      async close() {},
    })`
  const root = tempFolder({ ...FILES, 'runner.mjs': adapter, ...configOf({ adapter: './runner.mjs' }) })
  const ask = await engineIn(root)
  expect(await ask()).toMatchObject({ status: 'passed', passed: 2 })
  writeFiles(root, { 'b.src': 'new' })
  expect(await ask()).toMatchObject({ status: 'failed', ran: ['b.t'], failures: [{ message: 'differs' }] })
})
