import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { createRequire } from 'node:module'
import { type AddressInfo, createServer } from 'node:net'
import { expect, onTestFinished, test } from 'vitest'
import { IS_NODE_20, useTracer } from './traced-process.ts'

const { trace, run } = useTracer()
const files = { 'bin/my tool.sh': '', 'bin/data.json': '' }

test.each([
  `cp.spawnSync('sh', ['my tool.sh', '--data=data.json', 'missing'], { cwd: 'bin' })`,
  `cp.execFileSync('sh', ['bin/my tool.sh', 'bin/data.json'])`,
  `cp.execSync('A=1 sh "my tool.sh" <data.json', { cwd: 'bin' })`,
  `await util.promisify(cp.exec)("sh 'my tool.sh' data.json", { cwd: 'bin' })`,
  `await util.promisify(cp.execFile)('sh', ['bin/my tool.sh', 'bin/data.json'])`,
])('%s', async (body) => {
  const { opaque, readsAnyFile, programs, env } = await trace(body, files)
  expect({ opaque, readsAnyFile }).toEqual({ opaque: 'starts a process (sh)', readsAnyFile: true })
  expect(programs.toSorted()).toEqual(['bin/data.json', 'bin/my tool.sh'])
  expect(env).toContain('')
})

test.each([
  'node -e 0 && ls',
  'node -e 0 $(ls)',
  'node -e 0 *.json',
  'node -e 0 & node -e 0',
  'NODE_OPTIONS= node -e 0',
  `node --${IS_NODE_20 ? 'experimental-' : ''}permission --no-warnings -e 0`,
])('%s is not taken for Node alone', async (line) => {
  const activity = await trace(`cp.execSync(${JSON.stringify(line)})`, files)
  expect(activity).toMatchObject({ opaque: 'starts a process (node)', readsAnyFile: true })
})

test('a native addon', async () => {
  const addon = createRequire(createRequire(import.meta.url).resolve('vite')).resolve('lightningcss')
  const activity = await trace(`require(${JSON.stringify(addon)})`)
  expect(activity).toMatchObject({
    opaque: expect.stringMatching(/^loads a native addon \(.*\.node\)$/),
    readsAnyFile: true,
  })
})

test('a function that cannot be patched is a fault', async () => {
  const { fault } = await run(`
    delete require('node:fs').promises.readFile
    const tracer = traceActivity()
    tracer.start()
    return tracer.take()`)
  expect(fault).toBe('readFile is missing')
})

test('an observer that throws is a fault of that trace, unless the call fails too', async () => {
  const faults = await run(`
    const tracer = traceActivity(), tools = { work: (fails) => { if (fails) throw new Error('refused') } }
    patch(tools, 'work', () => { throw new Error('lost') })
    const steps = [() => { try { tools.work(true) } catch {} }, () => tools.work(false), () => {}]
    return steps.map((step) => (tracer.start(), step(), tracer.take().fault ?? null))`)
  expect(faults).toEqual([null, 'tracing work failed: lost', null])
})

test.skipIf(IS_NODE_20)('SQLite', async () => {
  const { opaque } = await trace(`process.removeAllListeners('warning'); require('node:sqlite')`)
  expect(opaque).toBe('uses node:sqlite')
})

test.each([
  `await fetch('http://127.0.0.1:' + port).catch(() => {})`,
  `require('node:http').get({ host: '127.0.0.1', port }).on('error', () => {})`,
  `require('node:tls').connect(port, '127.0.0.1').on('error', () => {})`,
  `new (require('node:net').Socket)().connect(String(port), '127.0.0.1').end('hello')`,
  `require('node:net').createServer().on('error', () => {}).listen(port, '127.0.0.1')
  require('node:net').connect(port, '127.0.0.1').end('hello')`,
])("another's server: %s", async (body) => {
  const server = createServer((socket) => socket.once('data', () => socket.destroy())).listen(0, '127.0.0.1')
  onTestFinished(() => void server.close())
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  const { opaque } = await trace(`const port = ${port}; ${body}`)
  expect(opaque).toBe(`connects to a server (127.0.0.1:${port})`)
})

test("another's UDP socket", async () => {
  const socket = createSocket('udp4').bind(0, '127.0.0.1')
  onTestFinished(() => void socket.close())
  await once(socket, 'listening')
  const { port } = socket.address()
  const { opaque } = await trace(`
    const socket = require('node:dgram').createSocket('udp4')
    socket.send('hello', 0, 5, ${port}, '127.0.0.1', () => socket.close())`)
  expect(opaque).toBe(`connects to a server (127.0.0.1:${port})`)
})

test('its own servers, closed since, leave it traceable', async () => {
  const { opaque } = await trace(`
    const { once } = require('node:events'), net = require('node:net'), dgram = require('node:dgram')
    const web = require('node:http').createServer((_, response) => response.end()).listen(0, '127.0.0.1')
    await once(web, 'listening')
    await fetch('http://127.0.0.1:' + web.address().port)
    web.close()
    const pipe = net.createServer((socket) => socket.end()).listen('own.sock')
    await once(net.connect('own.sock'), 'close')
    pipe.close()
    const udp = dgram.createSocket('udp4').bind(0, '127.0.0.1')
    await once(udp, 'listening')
    udp.send('hello', udp.address().port, '127.0.0.1')
    await once(udp, 'message')
    udp.close()`)
  expect(opaque).toBeUndefined()
})
