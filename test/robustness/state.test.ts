import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { readLog } from '../support/log.ts'
import {
  GREEN,
  RED,
  checks,
  daemonOf,
  livetest,
  preloading,
  projectOf,
  settles,
  verdictOf,
  watching,
} from './support.ts'

/** While `node_modules/broken` exists, calls on paths in `.livetest` fail. A full disk takes part of a write first. */
const failing = (code: string, calls: string[]) => `
const opened = new Set()
const { openSync } = fs
fs.openSync = (file, ...rest) => {
  const descriptor = openSync(file, ...rest)
  opened[String(file).includes('.livetest') ? 'add' : 'delete'](descriptor)
  return descriptor
}
for (const name of ${JSON.stringify(calls)}) {
  const real = fs[name]
  fs[name] = (file, data, ...rest) => {
    const isOurs = opened.has(file) || String(file).includes('.livetest')
    if (!isOurs || !fs.existsSync(__dirname + '/broken')) return real(file, data, ...rest)
    if ('${code}' === 'ENOSPC') real(file, data.slice(0, 9), ...rest)
    throw Object.assign(new Error('${code}: it cannot be written'), { code: '${code}' })
  }
}`

test.each([
  ['ENOSPC', ['writeFileSync']],
  ['EROFS', ['writeFileSync', 'appendFileSync', 'renameSync', 'unlinkSync', 'accessSync']],
])('%s in .livetest is told, and verdicts stay right', async (code, calls) => {
  const project = projectOf(checks({ 'a.check': 'pass' }))
  const env = preloading(project, failing(code, calls))
  const watcher = await watching(project, 'cli', env)
  project.edit({ 'node_modules/broken': '', 'a.check': 'fail' })
  await watcher.waitFor('a red line', (output) => /status=failed/.exec(output) ?? undefined)
  expect(await livetest(project, ['stop'], { env })).toMatchObject({ code: 0 })
  expect(await watcher.exit()).toBe(0)
  // Only now has all of stderr been read: it can arrive after a later line on stdout.
  expect(watcher.output()).toContain(`cannot write .livetest/status.json (${code}`)
  expect(watcher.output()).toMatch(new RegExp(`Cannot save the ledger.*${code}`))
  expect(await livetest(project, ['status', '--check'], { env })).toMatchObject({ code: 1 })
  expect(await livetest(project, ['run'], { env })).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('status=failed'),
  })

  project.edit({ 'node_modules/broken': null, 'a.check': 'pass' })
  expect(await verdictOf(project)).toMatchObject(GREEN)
  expect(readLog(project.root).at(-1)).toMatchObject({ summary: GREEN })
})

test('a deleted .livetest comes back, and the engine can be found before any save', async () => {
  const project = projectOf(checks({ 'a.check': 'pass' }))
  const watcher = await watching(project)
  fs.rmSync(path.join(project.root, '.livetest'), { recursive: true })
  expect(await livetest(project, ['start'])).toMatchObject({ code: 2 })
  expect(daemonOf(project).pid).toBe(watcher.pid)
  project.edit({ 'a.check': 'fail' })
  await settles(watcher, RED)
  expect(project.read('.livetest/.gitignore')).toBe('*\n')
})

test('a damaged ledger is told and rebuilt', async () => {
  const project = projectOf(checks({ 'a.check': 'fail' }))
  await verdictOf(project)
  project.edit({ '.livetest/ledger': project.read('.livetest/ledger').replaceAll('"failed"', '"passed"') })
  expect(await livetest(project, ['status', '--check'])).toMatchObject({ code: 1 })
  expect(await livetest(project, ['run'])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('ledger was damaged'),
  })
})
