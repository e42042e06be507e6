import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseShell } from '../src/trace/shell.ts'
import { useTracer } from './traced-process.ts'

const { trace, compare } = useTracer()

const files = {
  'package.json': '{}',
  'bin/my tool.js': "require('./helper.cjs'); import('./late.mjs'); process.env.CHILD_MODE",
  'bin/helper.cjs': "require('fs').readFileSync(__dirname + '/data.json')",
  'bin/late.mjs': "import './common.cjs'",
  'bin/common.cjs': '',
  'bin/data.json': '',
}

const ended = "await require('node:events').once"

test.each([
  `cp.spawnSync('node', ['my tool.js'], { cwd: 'bin' })`,
  `cp.execFileSync(process.execPath, ['bin/my tool.js'], { env: {} })`,
  `cp.execSync('cd bin && A=1 node "my tool.js" 2>&1 | node -e 0')`,
  `cp.spawnSync('sh', ['-c', 'node bin/my\\\\ tool.js'])`,
  `await util.promisify(cp.exec)("node 'my tool.js'", { cwd: 'bin' })`,
  `await util.promisify(cp.execFile)('node', ['bin/my tool.js'], { env: { ...process.env, NODE_OPTIONS: '--no-warnings' } })`,
  `${ended}(cp.fork('bin/my tool.js'), 'exit')`,
  `${ended}(new (require('node:worker_threads').Worker)('./bin/my tool.js'), 'exit')`,
  `cp.execSync("node -e \\"require('child_process').fork('bin/my tool.js')\\"")`,
  `fs.writeFileSync('run', '#!/usr/bin/env node\\nrequire("./bin/my tool.js")', { mode: 0o755 }); cp.execFileSync('./run')`,
])('what Node uses is traced: %s', async (body) => {
  const { opaque, fault, read, env } = await trace(body, files)
  expect({ opaque, fault }).toEqual({})
  expect(read).toEqual(expect.arrayContaining(Object.keys(files)))
  expect(env).toContain('CHILD_MODE')
})

test("a child's program, server and redirections count for its parent", async () => {
  const activity = await trace(
    `cp.execSync("node -e \\"require('child_process').execSync('ls')\\" <in.txt >out.txt")`,
    { 'in.txt': '' },
  )
  expect(activity).toMatchObject({ opaque: 'starts a process (ls)', read: ['in.txt'], written: ['out.txt'] })
})

test('a file that a child read counts though its parent then replaces it', async () => {
  const { read } = await trace(
    `cp.execSync('node bin/helper.cjs'); fs.writeFileSync('bin/data.json', '1')`,
    files,
  )
  expect(read).toContain('bin/data.json')
})

test('a child that has not begun to report is untraced', async () => {
  const { opaque } = await trace(`cp.spawn('node', ['-e', '0'])`)
  expect(opaque).toBe('starts a process (node)')
})

test.each([
  `return String(cp.execSync('node -p "[process.env.NODE_OPTIONS, process.execArgv, Object.keys(process.env).length]"'))`,
  `return String(cp.execSync('node -p process.env.NODE_OPTIONS', { env: { ...process.env, NODE_OPTIONS: '--no-warnings' } }))`,
  `const { status, stderr } = cp.spawnSync('node', ['-e', 'console.error(1); process.exit(3)']); return [status, String(stderr)]`,
  `fs.writeFileSync('crash.cjs', 'null.x'); return String(cp.spawnSync('node', ['crash.cjs']).stderr).replaceAll(process.cwd(), '')`,
  `return String(cp.execSync('node -p "Object.keys(require.cache)"'))`,
  `return cp.spawnSync('no-such-program').error.code`,
  `const { Worker } = require('node:worker_threads')
  return require('node:events').once(new Worker('require("worker_threads").parentPort.postMessage(process.execArgv)', { eval: true }), 'message')`,
  `const { Worker } = require('node:worker_threads')
  process.execArgv.push('--max-old-space-size=100')
  return require('node:events').once(new Worker('', { eval: true }), 'exit')`,
])('a child works as it does untraced: %s', async (body) => {
  const [plain, traced] = await compare(body)
  expect(traced).toEqual(plain)
})

test('words in single quotes come out of a shell line as they went in', async () => {
  const word = fc.string({ minLength: 1 }).filter((text) => !text.includes("'"))
  const commands = fc.array(fc.array(word, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 3 })
  await fc.assert(
    fc.property(commands, fc.constantFrom(' && ', '|', '; '), (all, separator) => {
      const line = all.map((words) => words.map((one) => `'${one}'`).join(' ')).join(separator)
      expect(parseShell(line)?.map(({ words }) => words)).toEqual(all)
    }),
    { seed: 1 },
  )
})
