import { expect, test } from 'vitest'
import { expectSave, jestProject, startGreen, sums } from './fixtures.ts'

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}

test('a stuck test gives way to the next save, a crash is errored, and a leftover server is gone', async () => {
  const project = jestProject({ ...sums, '.gitignore': 'pid' })
  const watcher = await startGreen(project)
  const notePid = "require('fs').writeFileSync('pid', String(process.pid))"
  project.edit({ pid: '', 'add.test.ts': `test('stuck', () => { ${notePid}; for (;;); })` })
  await expect.poll(() => project.read('pid'), { timeout: 20_000 }).not.toBe('')
  const stuck = Number(project.read('pid'))
  const crash = await expectSave(
    watcher,
    { 'add.test.ts': "test('exits', () => process.exit(0))" },
    'errored',
    ['add.test.ts'],
  )
  expect(crash.output).toContain('process.exit called')
  expect(isAlive(stuck)).toBe(false)

  const listens = `test('listens', (done) => { ${notePid}; require('net').createServer().listen(0, '127.0.0.1', done) })`
  await expectSave(watcher, { 'add.test.ts': listens }, 'passed', ['add.test.ts'])
  await expect.poll(() => isAlive(Number(project.read('pid')))).toBe(false)
  await expectSave(watcher, { 'add.test.ts': '// No test' }, 'failed', ['add.test.ts'])
})

test('global set-up and an environment are inputs with what they import, and a broken config is errored', async () => {
  const files = {
    'city.ts': "export const city = 'Oslo'",
    'setup.ts': "import { city } from './city'\nexport default () => { process.env.CITY = city }",
    'zone.js': 'module.exports = 1',
    'environment.js': `const jest = require('module').createRequire(require.resolve('jest'))
const config = require('module').createRequire(jest.resolve('@jest/core')).resolve('jest-config')
const { TestEnvironment } = require('module').createRequire(config)('jest-environment-node')
const zone = require('./zone')
module.exports = class extends TestEnvironment { async setup() { this.global.ZONE = zone } }`,
    'city.test.ts': "test('city', () => expect([process.env.CITY, ZONE]).toEqual(['Oslo', 1]))",
  }
  const project = jestProject(files, { globalSetup: './setup.ts', testEnvironment: './environment.js' })
  const watcher = await startGreen(project)
  const ran = ['city.test.ts']
  await expectSave(watcher, { 'city.ts': ['Oslo', 'Bern'] }, 'failed', ran)
  const broken = await watcher.save({ 'jest.config.cjs': ['module.', 'nodule.'] })
  expect(broken.status, broken.output).toBe('errored')
  await expectSave(
    watcher,
    { 'jest.config.cjs': ['nodule.', 'module.'], 'city.ts': ['Bern', 'Oslo'] },
    'passed',
    ran,
  )
  await expectSave(watcher, { 'zone.js': ['1', '2'] }, 'failed', ran)
})

test('a clean worker is kept, and what a test put on a shared object is gone by the next save', async () => {
  const stubs = [
    ["require('readline').clearLine", '() => 1'],
    ["require('path').delimiter", "'|'"],
    ['process.stdout.isTTY', 'true'],
    ['URL.createObjectURL', '() => 1'],
    ['performance.mark', '() => 1'],
  ]
  const printsPid = "test('pid', () => require('fs').writeFileSync('pid', String(process.pid)))"
  const project = jestProject({ 'a.test.ts': printsPid, '.gitignore': 'pid' })
  const watcher = await startGreen(project)
  const first = project.read('pid')
  const ran = ['a.test.ts']
  await expectSave(watcher, { 'a.test.ts': ["test('pid'", "test('again'"] }, 'passed', ran)
  expect(project.read('pid')).toBe(first)
  for (const [place, stub] of stubs) {
    const check = `test('stubbed', () => expect(String(${place})).toBe(String(${stub})))`
    await expectSave(watcher, { 'a.test.ts': `${place} = ${stub}\n${check}` }, 'passed', ran)
    await expectSave(watcher, { 'a.test.ts': check }, 'failed', ran)
  }
})
