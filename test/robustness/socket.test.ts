import { once } from 'node:events'
import net from 'node:net'
import path from 'node:path'
import readline from 'node:readline'
import { connect } from '../../packages/api/src/client.ts'
import type { Reply } from '@livetest/shared/socket/protocol.ts'
import * as fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import type { Project } from '../support/project.ts'
import { checks, daemonOf, projectOf, verdictOf, watching } from './support.ts'

/** Sends bytes to the project's own engine, and gives its first reply: nothing, if it hangs up. */
async function send(project: Project, ...parts: (string | Uint8Array)[]): Promise<Reply | undefined> {
  const socket = net.connect(daemonOf(project).port, '127.0.0.1')
  for (const part of parts) socket.write(part)
  return new Promise<Reply | undefined>((resolve) => {
    socket.on('close', () => resolve(undefined))
    readline
      .createInterface(socket)
      .on('error', () => {})
      .on('line', (line) => line.startsWith('{"type":"reply"') && resolve(JSON.parse(line) as Reply))
    socket.on('error', () => {})
  }).finally(() => socket.destroy())
}

const or = (likely: fc.Arbitrary<unknown>) => fc.oneof({ arbitrary: likely, weight: 5 }, fc.jsonValue())
const file = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.constantFrom('', '.', 'a.check', 'a.check/b', '\0', 'x'.repeat(5000), 'x/'.repeat(20_000)),
)
const request = fc.record(
  { files: or(fc.array(file)), force: or(fc.boolean()), depth: or(fc.nat()) },
  { requiredKeys: [] },
)
const command = fc.record(
  {
    type: or(fc.constantFrom('run', 'status')),
    id: or(fc.nat()),
    request: or(request),
    env: or(fc.dictionary(fc.string(), fc.string())),
  },
  { requiredKeys: ['type'] },
)
const NESTED = `${'['.repeat(100_000)}${']'.repeat(100_000)}`

test('any line gets an answer or a usage error, and leaves the engine right', async () => {
  const project = projectOf(checks({ 'a.check': 'pass' }))
  const watcher = await watching(project)
  const token = `${daemonOf(project).token}\n`
  const lines = fc.oneof(
    { arbitrary: command.map((one) => JSON.stringify(one)), weight: 4 },
    fc.json(),
    fc.uint8Array(),
  )
  await fc.assert(
    fc.asyncProperty(lines, async (line) => {
      expect(await send(project, line, '\n')).toBeUndefined()
      const reply = await send(project, token, line, '\n')
      expect(reply!.error?.code ?? 'usage', reply!.error?.message).toBe('usage')
    }),
    { seed: 1, numRuns: 300, examples: [[`{"type":"status","id":${NESTED}}`], [NESTED]] },
  )
  expect(await send(project, token, 'x'.repeat(2 ** 20 + 1))).toBeUndefined()

  project.edit({ 'a.check': 'fail' })
  expect(await verdictOf(project)).toMatchObject({ status: 'failed' })
  expect(daemonOf(project).pid).toBe(watcher.pid)
})

test('a path counts however it is spelt', async () => {
  const project = projectOf(checks({ 'a.check': 'fail' }))
  await watching(project)
  const client = (await connect(project.root))!
  onTestFinished(() => client.close())
  for (const spelling of ['./a.check', path.join(project.root, 'a.check')])
    expect(await client.run({ files: [spelling] })).toMatchObject({ summary: { status: 'failed' } })
  await expect(client.run({ files: ['.'] })).rejects.toMatchObject({ code: 'usage' })
})

test('the port and the greeting follow the config, and a port that is taken is told', async () => {
  const project = projectOf(checks({ 'a.check': 'pass' }))
  const watcher = await watching(project)
  const holder = net.createServer().listen(0, '127.0.0.1')
  await once(holder, 'listening')
  const { port } = holder.address() as net.AddressInfo
  const config = JSON.parse(project.read('livetest.config.json')) as object
  const configure = (keys: object) =>
    project.edit({ 'livetest.config.json': JSON.stringify({ ...config, ...keys }) })
  const portNow = () => expect.poll(() => daemonOf(project).port, { timeout: 20_000 })

  configure({ server: { port }, logLevel: 'debug' })
  await watcher.waitFor('a warning', (output) => /Cannot listen on server.port/.exec(output) ?? undefined)
  const client = await connect(project.root)
  client?.close()
  expect(client?.greeting.logLevel).toBe('debug')

  holder.close()
  configure({ server: { enabled: false } })
  await portNow().toBe(0)
  configure({ server: { port } })
  await portNow().toBe(port)
})
