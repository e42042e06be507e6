import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { type AddressInfo, createServer } from 'node:net'
import { expect, onTestFinished, test } from 'vitest'
import { useTracer } from './traced-process.ts'

const { trace } = useTracer()
const files = { 'bin/my tool.js': '', 'bin/data.json': '' }

test.each([
  `cp.spawnSync('node', ['my tool.js', '--data=data.json', 'missing'], { cwd: 'bin' })`,
  `cp.execFileSync('node', ['bin/my tool.js', 'bin/data.json'])`,
  `cp.execSync('A=1 node "my tool.js" <data.json', { cwd: 'bin' })`,
  `await util.promisify(cp.exec)("node 'my tool.js' data.json", { cwd: 'bin' })`,
  `await util.promisify(cp.execFile)('node', ['bin/my tool.js', 'bin/data.json'])`,
  `cp.fork('bin/my tool.js', ['bin/data.json'])`,
])('%s', async (body) => {
  const { opaque, programs } = await trace(body, files)
  expect(opaque).toBe('starts a process (node)')
  expect(programs.filter((file) => file !== process.execPath).toSorted()).toEqual([
    'bin/data.json',
    'bin/my tool.js',
  ])
})

test('a worker thread', async () => {
  const body = `new (await import('node:worker_threads')).Worker('./bin/my tool.js')`
  expect(await trace(body, files)).toMatchObject({
    opaque: 'starts a worker thread',
    programs: ['bin/my tool.js'],
  })
})

test('SQLite', async () => {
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
