import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { Selection } from '../../src/ci/selection.ts'
import { tempFolder, writeFiles } from '../temp-folder.ts'
import { type Options, SITE, login, open, testOf } from './project.ts'

const FILES = { ...SITE, '.gitignore': '.livetest\n', 'setup.js': '', 'rates.json': '{}' }
const ALL = ['footer', 'header', 'layout', 'login']
const FOOTER = { 'src/footer.js': `${SITE['src/footer.js']}// edited\n` }
const preloading = (...files: string[]): Options => ({ runner: () => ({ preloads: async () => files }) })

/** A checkout with no ledger, after a run with `--since HEAD`. */
async function since(changes: Record<string, string>, options = preloading(), committed = {}) {
  const root = tempFolder({ ...FILES, ...committed })
  const env = { PATH: process.env.PATH, HOME: root, GIT_CONFIG_NOSYSTEM: '1' }
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com']
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Start']])
    execFileSync('git', [...author, ...args], { cwd: root, env, stdio: 'pipe' })
  writeFiles(root, changes)
  const project = await open(root, options)
  const runSince = () => project.run({ planner: new Selection(root, { since: 'HEAD' }).planner })
  const first = await runSince()
  return { ...project, runSince, first, ran: first.ran.toSorted() }
}

test.each([
  ['nothing', {}, []],
  ['a source', { 'src/header.js': `${SITE['src/header.js']}// edited\n` }, ['header', 'layout']],
  ['a source that all import', { 'src/login.js': login('1') }, ALL],
  ['a test that git does not know yet', { 'src/new.test.js': testOf('login') }, ['new']],
  ['a file that no test imports, and any may read', { 'rates.json': '[]' }, ALL],
])('a change to %s', async (_, changes, expected) => {
  expect((await since(changes)).ran).toEqual(expected)
})

test.each([
  ['does not say what it preloads', {}, {}],
  ['preloads a file that imports the change', preloading('setup.js'), { 'setup.js': testOf('footer') }],
  ['may load a config that imports the change', preloading(), { 'tool.config.js': testOf('footer') }],
])('all tests run for a runner that %s', async (_, options, committed) => {
  expect((await since(FOOTER, options, committed)).ran).toEqual(ALL)
})

test('a test with an import that the graph cannot follow runs for any change', async () => {
  const computed = { 'src/any.test.js': `const name = 'src/footer.js'\ncheck(require(name).ok())\n` }
  expect((await since(FOOTER, preloading('setup.js'), computed)).ran).toEqual(['any', 'footer'])
})

test('tests that were left out stay out under --since, and run without it', async () => {
  const { first, ran, runSince, run } = await since(FOOTER)
  expect([ran, first.deferred]).toEqual([['footer'], 3])
  expect((await runSince()).deferred).toBe(3)
  expect((await run()).ran).toEqual(expect.arrayContaining(['header', 'layout', 'login']))
})
