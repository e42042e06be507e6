import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import {
  RED,
  checks,
  keepRunning,
  livetest,
  pair,
  preloading,
  projectOf,
  settles,
  source,
  vitestProjectOf,
  watching,
} from './support.ts'

const DEAF = `fs.watch = () => Object.assign(new (require('node:events'))(), { close() {} })`
const AT_LIMIT = `fs.watch = () => { throw Object.assign(new Error('ENOSPC: System limit for number of file watchers reached'), { code: 'ENOSPC' }) }`
const QUEUE = '/proc/sys/fs/inotify/max_queued_events'

test('with no events, a verdict that is asked for is right, and pollMs finds saves', async () => {
  const project = vitestProjectOf(pair('a'))
  const env = preloading(project, DEAF)
  const watcher = await watching(project, 'cli', env)
  project.edit({ 'a.js': source(2) })
  for (const args of [['status', '--check'], ['run']]) {
    const caller = keepRunning(project, args, env)
    expect(await caller.exit()).toBe(1)
    expect(caller.output()).not.toContain('Not using the running engine')
  }

  project.edit({ 'livetest.config.json': '{ "pollMs": 50 }', 'a.js': source(1) })
  await settles(watcher, { verdict: 'green' })
  project.edit({ 'new/b.test.js': 'throw new Error()' })
  await settles(watcher, RED)
})

test('status is not green while a slow runner has yet to hear of a save', async () => {
  const project = projectOf(checks({ 'a.check': 'pass' }))
  const slow = "async invalidate() { while (fs.existsSync('.livetest/slow')) await setTimeout(10) }"
  project.edit({ 'checks.mjs': ['invalidate() {}', slow] })
  await watching(project)
  project.edit({ '.livetest/slow': '', 'a.check': 'fail' })
  expect((await livetest(project, ['status'])).stdout).toMatch(/^stale/)
  project.edit({ '.livetest/slow': null })
})

test('at the limit of watches, it says so and polls', async () => {
  const project = projectOf(checks({ 'a.check': 'pass' }))
  const watcher = await watching(project, 'cli', preloading(project, AT_LIMIT))
  expect(watcher.output()).toMatch(/warning: .*System limit.*polling/)
  project.edit({ 'a.check': 'fail' })
  await settles(watcher, RED)
})

test.runIf(fs.existsSync(QUEUE))('a save whose event is lost in an overflow is found', async () => {
  const project = projectOf(checks({ 'a.check': 'pass' }))
  const watcher = await watching(project)
  // Editors' backups, whose events the engine drops. Two take turns, as the kernel merges repeats.
  const backups = ['a~', 'b~'].map((name) => fs.openSync(path.join(project.root, name), 'w'))
  process.kill(watcher.pid, 'SIGSTOP')
  for (let left = Number(fs.readFileSync(QUEUE, 'utf8')) + 100; left > 0; left--)
    fs.writeSync(backups[left % 2]!, '.')
  for (const descriptor of backups) fs.closeSync(descriptor)
  project.edit({ 'a.check': 'fail' })
  process.kill(watcher.pid, 'SIGCONT')
  await settles(watcher, RED)
})
