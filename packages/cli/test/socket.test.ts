import { once } from 'node:events'
import fs from 'node:fs'
import net from 'node:net'
import path from 'node:path'
import { PassThrough } from 'node:stream'
import { expect, onTestFinished, test } from 'vitest'
import { askVerdict, connect } from '../../api/src/client.ts'
import { printedBatches } from '../../../test/support/line.ts'
import type { Project } from '../../../test/support/project.ts'
import { checks, daemonOf, keepRunning, livetest, projectOf } from './cli.ts'

/** A bare connection to the project's own engine. */
function dial(project: Project): net.Socket {
  const socket = net.connect(daemonOf(project).port, '127.0.0.1').on('error', () => {})
  onTestFinished(() => void socket.destroy())
  return socket
}

/**
 * Puts a relay in front of the project's engine, to know when callers' commands have reached it. Returns the
 * number of those that it has passed on.
 */
async function countCommands(project: Project): Promise<() => number> {
  const daemon = daemonOf(project)
  let sent = ''
  const relay = net.createServer((caller) => {
    const engine = net.connect(daemon.port, '127.0.0.1').on('error', () => caller.destroy())
    caller
      .on('error', () => engine.destroy())
      .pipe(engine)
      .pipe(caller)
    caller.on('data', (data) => (sent += String(data)))
  })
  await once(relay.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void relay.close())
  project.edit({
    '.livetest/daemon.json': JSON.stringify({ ...daemon, port: (relay.address() as net.AddressInfo).port }),
  })
  return () => sent.split('"type":"run"').length - 1
}

async function started(files: Record<string, string>, env?: Record<string, string>) {
  const project = projectOf(checks(files))
  const engine = keepRunning(project, ['start'], env)
  await engine.waitFor('its first batch', (output) => output.includes('livetest batch-1') || undefined)
  return { project, engine }
}

test('without the token there is no data and no command', async () => {
  const { project, engine } = await started({ 'a.check': 'pass' })
  expect(fs.statSync(path.join(project.root, '.livetest/daemon.json')).mode & 0o077).toBe(0)
  for (const first of ['', `${'0'.repeat(daemonOf(project).token.length)}\n`]) {
    const socket = dial(project)
    let received = ''
    socket.on('data', (data) => (received += String(data))).write(`${first}{"id":1,"type":"stop"}\n`)
    await new Promise((resolve) => socket.on('close', resolve))
    expect(received).toBe('')
  }
  expect((await livetest(project, ['status'])).stdout).toContain(`pid ${engine.pid}`)
})

test('a client that never reads is dropped, and stalls nothing', async () => {
  const { project } = await started({ 'a.check': 'pass' })
  const socket = dial(project)
  socket.write(`${daemonOf(project).token}\n`)
  await once(socket, 'readable')
  project.edit({ 'a.check': 'flood' })
  const client = (await connect(project.root))!
  for (let round = 0; round < 6; round++) {
    expect(await client.run({ force: true })).toMatchObject({ summary: { status: 'passed', files: 1 } })
  }
  client.close()
  await new Promise((resolve) => socket.on('close', resolve).resume())
})

test('a write just before a call counts, and only its batch is printed', async () => {
  const { project, engine } = await started({ 'a.check': 'pass' })
  await engine.next()
  project.edit({ 'a.check': 'fail' })
  const stream = new PassThrough()
  expect(await askVerdict({ root: project.root, terminal: { stream } })).toMatchObject({ status: 'failed' })
  const output = String(stream.read())
  expect(output.match(/it went wrong/g)).toHaveLength(1)
  expect(printedBatches(output)).toMatchObject([{ status: 'failed', output }])
})

test('callers that come during a batch of the same request share it, and see its earlier failures', async () => {
  const config = { runners: { checks: { adapter: './checks.mjs' } }, alwaysRun: ['b.check'] }
  const { project, engine } = await started({
    'livetest.config.json': JSON.stringify(config),
    'a.check': 'fail',
    'b.check': 'hold',
    '.livetest/go': '',
  })
  await engine.next()
  project.edit({ '.livetest/go': null })
  const first = livetest(project, ['run'])
  await engine.waitFor('the failure', (output) => /\(request\)[^]*it went wrong/.exec(output) ?? undefined)
  const commands = await countCommands(project)
  const callers = Promise.all([1, 2, 3].map(() => livetest(project, ['run'])))
  await expect.poll(commands, { timeout: 20_000 }).toBe(3)
  // Its answer comes after the engine has read those three.
  await livetest(project, ['status'])
  project.edit({ '.livetest/go': '' })
  for (const { code, stdout } of [await first, ...(await callers)]) {
    expect(stdout).toContain('FAIL a.check > it\n    it went wrong')
    expect(printedBatches(stdout)).toMatchObject([{ batch: 'batch-2', status: 'failed', output: stdout }])
    expect(code).toBe(1)
  }
})

test('a caller whose engine goes away runs by itself', async () => {
  const { project, engine } = await started({ 'a.check': 'hold' })
  const commands = await countCommands(project)
  const caller = livetest(project, ['run'])
  await expect.poll(commands, { timeout: 20_000 }).toBe(1)
  await engine.stop()
  project.edit({ '.livetest/go': '' })
  const { code, stdout, stderr } = await caller
  expect(stderr).toContain('it stopped before it answered')
  expect([code, ...printedBatches(stdout)]).toMatchObject([0, { status: 'passed', files: 1 }])
})

test("a caller with another variable or config does not take the engine's answer", async () => {
  const { project, engine } = await started({ 'a.check': 'pass' }, { MOOD: 'calm' })
  await engine.next()
  const same = await livetest(project, ['run'], { env: { MOOD: 'calm', UNREAD: '1' } })
  expect(same).toMatchObject({ stderr: '', stdout: expect.stringContaining('status=passed files=0') })

  const env = { MOOD: 'wild' }
  expect(await livetest(project, ['run'], { env })).toEqual({
    code: 0,
    stderr: expect.stringContaining('MOOD'),
    stdout: expect.stringContaining('status=passed files=1'),
  })
  expect((await livetest(project, ['status'], { env })).stdout).toMatch(/^stale/)
  expect(engine.status().verdict).toBe('green')

  project.edit({ 'other.json': project.read('livetest.config.json') })
  expect((await livetest(project, ['run', '--config', 'other.json'])).stderr).toContain('another config')
})
