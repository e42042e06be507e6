import { once } from 'node:events'
import net from 'node:net'
import os from 'node:os'
import type { Snapshot } from '@livetest/shared/events.ts'
import { connect } from '@livetest/shared/socket/client.ts'
import { type TestContext, describe, expect, test, vi } from 'vitest'
import { JEST, WITH_LIVETEST, jestFiles } from '../support/jest.ts'
import { readLog } from '../support/log.ts'
import { type Files, createProject } from '../support/project.ts'
import { pytestFiles } from '../support/python.ts'
import { VITEST, vitestFiles } from '../support/vitest.ts'
import { LIVETEST, startWatcher } from '../support/watcher.ts'
import { daemonOf, livetest } from './support.ts'

// Each project has one test, which tells a server its priority and passes if the answer is `good`. No trace shows that
// answer. It also writes a file, with other bytes each time.

const jsTest = (port: number) => `test('is told good', async () => {
  const [fs, net, os] = ['fs', 'net', 'os'].map((name) => process.getBuiltinModule(name))
  fs.writeFileSync('made.txt', String(Math.random()))
  expect(process.env.FROM_SET_UP).toBe('yes')
  const socket = net.connect(${port}, '127.0.0.1').setEncoding('utf8')
  socket.write(String(os.getPriority()))
  expect(await new Promise((resolve) => socket.on('data', resolve))).toBe('good')
}, 100_000)
`

const pythonTest = (port: number) => `import os, pathlib, random, socket

def test_is_told_good():
    pathlib.Path("made.txt").write_text(str(random.random()))
    with socket.create_connection(("127.0.0.1", ${port})) as server:
        server.sendall(str(os.nice(0)).encode())
        assert server.recv(9) == b"good"
`

/** Like a port or a database, the folder can be had only once, and is still taken if teardown is left out. */
const SET_UP = `fs.mkdirSync('.livetest/taken'); process.env.FROM_SET_UP = 'yes'`
const TEARDOWN = `fs.rmdirSync('.livetest/taken')`

const CONFIG = { selfCheck: { quietMs: 0 } }
const withConfig = (files: Files): Files => ({
  ...files,
  'livetest.config.json': JSON.stringify({ ...JSON.parse(files['livetest.config.json'] ?? '{}'), ...CONFIG }),
})

const vitest = (port: number): Files => ({
  ...vitestFiles({ test: { globalSetup: 'set-up.js' } }),
  'set-up.js': `import fs from 'node:fs'\nexport default () => { ${SET_UP}; return () => ${TEARDOWN} }\n`,
  'told.test.js': jsTest(port),
})

const jest = (port: number): Files => ({
  ...jestFiles({ ...WITH_LIVETEST, globalSetup: './set-up.js', globalTeardown: './teardown.js' }),
  'set-up.js': `const fs = require('node:fs')\nmodule.exports = () => { ${SET_UP} }\n`,
  'teardown.js': `const fs = require('node:fs')\nmodule.exports = () => ${TEARDOWN}\n`,
  'told.test.js': jsTest(port),
})

const pytest = (port: number): Files => ({ ...pytestFiles(), 'test_told.py': pythonTest(port) })

const HOSTS = {
  "Vitest's plugin": { files: vitest, args: [VITEST, '--watch'] },
  'Vitest under `start`': { files: vitest, args: [LIVETEST, 'start'] },
  "Jest's plugin": { files: jest, args: [JEST, '--watchAll'] },
  'pytest in the background': { files: pytest, args: [LIVETEST, 'start', '--detach'] },
}
type HostName = keyof typeof HOSTS

const eventually = <Value>(find: () => Value) => vi.waitFor(find, { timeout: 100_000, interval: 20 })

/** Starts a host, whose server has `answers` for batches and for checks. With no answer, a test hangs. */
async function start(name: HostName, { onTestFinished }: TestContext, forChecks?: string) {
  const answers = { batches: 'good', checks: forChecks }
  const checks: net.Socket[] = []
  const server = net.createServer((socket) => {
    socket.on('error', () => {})
    socket.on('data', (priority) => {
      const isCheck = Number(priority) > os.getPriority()
      if (isCheck) checks.push(socket)
      const answer = isCheck ? answers.checks : answers.batches
      if (answer) socket.end(answer)
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { files, args } = HOSTS[name]
  const project = createProject(withConfig(files((server.address() as net.AddressInfo).port)))
  const watcher = startWatcher(project, args)
  onTestFinished(async () => {
    await livetest(project, ['stop'])
    await watcher.stop()
    server.close()
    project.remove()
  })
  const status = () => JSON.parse(project.read('.livetest/status.json')) as Snapshot
  const settles = (snapshot: object) =>
    eventually(() => expect(status(), watcher.output()).toMatchObject(snapshot))
  const isChecking = () => eventually(() => expect(checks, watcher.output()).not.toEqual([]))
  return { project, answers, checks, settles, isChecking }
}

// Most of the time goes by idle, since a check has to earn its share first.
describe.concurrent('the self-check', () => {
  test.for(Object.keys(HOSTS) as HostName[])(
    'of %s finds a pass that no longer holds',
    async (name, context) => {
      const { project, answers, settles } = await start(name, context, 'bad')
      await settles({
        verdict: 'red',
        lastBatch: { failures: [{ test: expect.stringMatching(/is.told.good/) }] },
      })
      const log = readLog(project.root)
      expect(log.filter(({ type }) => type === 'error')).toEqual([])
      expect(log.findLast(({ type }) => type === 'batch.started')).toMatchObject({
        trigger: 'self-check',
        plan: { run: [{ reason: { kind: 'forced', selfCheck: 'failed' } }] },
      })

      answers.batches = 'bad'
      const client = (await connect(project.root))!
      expect((await client.run()).summary).toMatchObject({ status: 'failed', verdict: 'red' })
      client.close()
      answers.batches = answers.checks = 'good'
      project.edit({ 'notes.txt': 'The server is mended.' })
      await settles({ verdict: 'green' })
    },
  )

  test.for<HostName>(["Vitest's plugin", "Jest's plugin"])(
    'of %s gives way to a save',
    async (name, context) => {
      const { project, checks, settles, isChecking } = await start(name, context)
      await isChecking()
      project.edit({ 'told.test.js': ["toBe('good')", "toBe('other')"] })
      await settles({
        lastBatch: { status: 'failed', failures: [{ message: expect.stringContaining('other') }] },
      })
      await eventually(() => expect(checks[0]!.closed).toBe(true))
    },
  )

  test('leaves no process behind when its engine is killed', async (context) => {
    const { project, checks, isChecking } = await start('pytest in the background', context)
    await isChecking()
    process.kill(daemonOf(project).pid, 'SIGKILL')
    await eventually(() => expect(checks[0]!.closed).toBe(true))
  })
})
