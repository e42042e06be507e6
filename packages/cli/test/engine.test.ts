import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { printedBatches } from '../../../test/support/line.ts'
import { readLog } from '../../../test/support/log.ts'
import { startVitest, vitestFiles } from '../../../test/support/vitest.ts'
import { CHAIN, checks, daemonOf, keepRunning, livetest, projectOf } from './cli.ts'

const PATIENCE = { timeout: 20_000 }

/** The processes that are alive, each with its parent. */
const processes = () =>
  execFileSync('ps', ['-A', '-o', 'pid=,ppid=,stat='], { encoding: 'utf8' })
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => state && !state.startsWith('Z'))
    .map(([pid, parent]) => ({ pid: Number(pid), parent: Number(parent) }))

test('ten starts at once leave one engine, and stop ends it', async () => {
  const project = projectOf(checks({ 'a.check': 'pass' }))
  const starts = await Promise.all(
    Array.from({ length: 10 }, () => livetest(project, ['start', '--detach', '--json'])),
  )
  const { pid } = daemonOf(project)
  expect(starts.map(({ code }) => code)).toEqual(Array(10).fill(0))
  const outcomes = starts.map(({ stdout }) => JSON.parse(stdout))
  expect(outcomes.filter(({ isNew }) => isNew)).toHaveLength(1)
  expect(new Set(outcomes.map(({ engine }) => engine))).toEqual(new Set([`livetest start (pid ${pid})`]))
  expect(await livetest(project, ['start'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`pid ${pid}`),
  })

  expect((await livetest(project, ['stop'])).code).toBe(0)
  expect(readLog(project.root).at(-1)?.type).toBe('daemon.stopped')
  expect(fs.existsSync(path.join(project.root, '.livetest/daemon.json'))).toBe(false)
})

test('a killed engine leaves no child, and its files are taken over', async () => {
  const project = projectOf(CHAIN)
  const engine = keepRunning(project, ['start'])
  await engine.next()
  const all = processes()
  const family = [engine.pid]
  for (const pid of family) family.push(...all.filter(({ parent }) => parent === pid).map((one) => one.pid))
  expect(family.length).toBeGreaterThan(1)

  process.kill(engine.pid, 'SIGKILL')
  await expect.poll(() => processes().filter(({ pid }) => family.includes(pid)), PATIENCE).toEqual([])
  expect((await livetest(project, ['stop'])).code).toBe(4)
  const next = keepRunning(project, ['start'])
  expect(await next.next()).toMatchObject({ status: 'passed', files: 0 })
  expect(daemonOf(project).pid).toBe(next.pid)
})

test.each(['SIGINT', 'SIGTERM', 'SIGHUP'] as const)('%s stops it cleanly', async (signal) => {
  const project = projectOf(checks({ 'a.check': 'pass' }))
  const engine = keepRunning(project, ['start', '--quiet'])
  expect((await engine.next()).output.trim()).toMatch(/^LIVETEST /)
  await engine.stop(signal)
  expect(await engine.exit()).toBe(0)
  expect(readLog(project.root).at(-1)?.type).toBe('daemon.stopped')
})

test('--idle-exit stops it, but not during a batch', async () => {
  const engine = keepRunning(projectOf(checks({ 'a.check': 'hang' }, { timeoutMs: 500 })), [
    'start',
    '--idle-exit',
    '0.001',
  ])
  expect(await engine.exit()).toBe(0)
  expect(printedBatches(engine.output())).toMatchObject([{ status: 'errored' }])
})

test('a change to the config reloads it', async () => {
  const project = projectOf(checks({ 'a.check': 'pass' }))
  const engine = keepRunning(project, ['start'])
  await engine.next()
  project.edit({ 'livetest.config.json': ['"checks":', '"renamed":'] })
  await engine.waitFor('the new runner', (output) => /PASSED renamed/.exec(output) ?? undefined)
  const { stdout } = await livetest(project, ['status', '--json'])
  expect(JSON.parse(stdout)).toMatchObject({
    files: { 'a.check': { runner: 'renamed' } },
    engine: { pid: engine.pid },
  })
})

test('watch follows one engine, and then the next', async () => {
  const project = projectOf(checks({ 'a.check': 'pass' }))
  await livetest(project, ['start', '--detach'])
  const follower = keepRunning(project, ['watch'])
  const see = (text: string) => follower.waitFor(text, (output) => output.includes(text) || undefined)
  await see(`pid ${daemonOf(project).pid}`)
  await livetest(project, ['stop'])
  await livetest(project, ['start', '--detach'])
  await see(`pid ${daemonOf(project).pid}`)
  project.edit({ 'a.check': 'fail' })
  await see('it went wrong')
  await see('status=failed')
  await follower.stop('SIGINT')
  expect(await follower.exit()).toBe(0)
})

test('run and status go through an engine that Vitest hosts', async () => {
  const project = projectOf({ ...CHAIN, ...vitestFiles() })
  const host = startVitest(project)
  await host.next()
  project.edit({ 'src/layout.ts': ['+ 1', '+ 2'] })
  const run = keepRunning(project, ['run'])
  expect(await run.exit()).toBe(1)
  expect(run.output()).toContain('FAIL src/layout.test.ts')
  expect(run.output()).not.toContain('Not using the running engine')
  const status = keepRunning(project, ['status'])
  await status.exit()
  expect(status.output()).toMatch(new RegExp(`^red[^]*told by vitest \\(pid ${host.pid}\\)`))
})
