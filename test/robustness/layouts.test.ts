import fs from 'node:fs'
import path from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import type { Edit } from '../support/project.ts'
import {
  GREEN,
  HOSTS,
  RED,
  livetest,
  pair,
  projectOf,
  ranDuring,
  settles,
  source,
  statesOf,
  testOf,
  verdictOf,
  vitestProjectOf,
  watching,
} from './support.ts'

const manifest = (fields: object) => JSON.stringify({ type: 'module', ...fields })

test('in a monorepo, a dependency, a sibling and a config helper each rerun only their users', async () => {
  const app = manifest({ scripts: { test: 'vitest --globals' } })
  const project = projectOf({
    'package.json': manifest({ workspaces: ['packages/*'] }),
    '.gitignore': 'dist\n',
    'node_modules/dep/package.json': manifest({ version: '1.0.0', main: 'index.js' }),
    'node_modules/dep/index.js': source(1),
    'packages/lib/package.json': manifest({ exports: { '.': './dist/index.js', './src': './src.js' } }),
    'packages/lib/dist/index.js': source(1),
    'packages/lib/src.js': source(1),
    'packages/app/package.json': app,
    'packages/app/vitest.config.js': `import { value } from './helper.js'
export default { test: { globals: true, env: { VALUE: value() } } }`,
    'packages/app/helper.js': source(1),
    'packages/app/config.test.js': "test('env', () => expect(process.env.VALUE).toBe('1'))",
    'packages/app/dep.test.js': testOf('dep'),
    'packages/app/built.test.js': testOf('lib'),
    'packages/app/src.test.js': testOf('lib/src'),
    'packages/other/package.json': app,
    'packages/other/vitest.config.js': 'export default { test: { globals: true } }',
    ...pair('packages/other/a'),
  })
  const at = (file: string) => path.join(project.root, file)
  fs.symlinkSync(at('packages/lib'), at('node_modules/lib'), 'junction')
  const watcher = await watching(project)
  expect(watcher.status()).toMatchObject(GREEN)
  const breaking = (name: string, edit: Edit) =>
    ranDuring(project, () => {
      project.edit(edit)
      return settles(watcher, { ...RED, files: { [`packages/app/${name}.test.js`]: { state: 'failed' } } })
    })

  expect(await breaking('src', { 'packages/lib/src.js': source(2) })).toEqual(['packages/app/src.test.js'])
  fs.rmSync(at('packages/lib/dist'), { recursive: true })
  const ran = [
    ...(await breaking('built', { 'packages/lib/dist/index.js': source(2) })),
    ...(await breaking('dep', {
      'node_modules/dep/package.json': ['1.0.0', '2.0.0'],
      'node_modules/dep/index.js': source(2),
    })),
    ...(await breaking('config', { 'packages/app/helper.js': source(2) })),
  ]
  expect(ran).not.toContain('packages/other/a.test.js')
})

test('a package with a test script of its own runs, though the config above leaves it out', async () => {
  const project = projectOf({
    'package.json': manifest({ workspaces: ['packages/*'] }),
    'vitest.config.js':
      "// For the workspace's top only.\nexport default { test: { globals: true, include: ['*.test.js'] } }",
    ...pair('a'),
    'packages/b/package.json': manifest({ scripts: { test: 'vitest' } }),
    'packages/b/b.test.js': "throw new Error('it ran')",
  })
  expect(await verdictOf(project)).toMatchObject({ status: 'failed', failures: [{ message: 'it ran' }] })
})

test.each(HOSTS)('%s: a project opened through a link, with odd names in it', async (host) => {
  const names = ['a b/[id] (x)/é {1,2}', '-rf']
  const real = vitestProjectOf(Object.assign({}, ...names.map(pair)))
  const project = { ...real, root: `${real.root} [lïnk]` }
  fs.symlinkSync(real.root, project.root, 'junction')
  const watcher = await watching(project, host)
  onTestFinished(async () => {
    await watcher.stop('SIGINT')
    fs.rmSync(project.root)
    fs.rmSync(path.join(real.root, '.livetest/daemon.json'), { force: true })
  })
  expect(watcher.status()).toMatchObject(GREEN)
  for (const name of names) {
    project.edit({ [`${name}.js`]: source(2) })
    await settles(watcher, { files: { [`${name}.test.js`]: { state: 'failed' } } })
  }
  for (const file of ['-rf.js', path.join(project.root, `${names[0]}.js`)])
    expect(await verdictOf(project, '--', file)).toMatchObject({ status: 'failed', files: 1 })
})

test('a nested worktree is a project of its own', async () => {
  const inner = Object.entries({
    ...pair('a'),
    'vitest.config.mjs': 'export default { test: { globals: true } }',
  })
  const project = vitestProjectOf({
    // What a test file is remains Vitest's to say.
    'vitest.config.mjs': "export default { test: { globals: true, include: ['*.test.js'] } }",
    'livetest.config.json': '{ "output": { "logFile": "outer.log" } }',
    ...pair('a'),
    ...Object.fromEntries(inner.map(([file, text]) => [`trees/fix/${file}`, text])),
    'trees/fix/.git': 'gitdir: ../../.git/worktrees/fix\n',
    'trees/fix/a.js': source(2),
  })
  const watcher = await watching(project)
  expect(statesOf(watcher.status())).toEqual({ 'a.test.js': 'passed' })
  expect(await livetest(project, ['run'], { cwd: 'trees/fix' })).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('FAIL a.test.js'),
  })
  expect(project.read('trees/fix/.livetest/run.log')).toContain('batch.finished')
  for (const command of [['run'], ['run', '--dry-run'], ['why']]) {
    expect(await livetest(project, [...command, path.join(project.root, 'trees/fix/a.js')])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('is in another git worktree'),
    })
  }
  expect(await livetest(project, ['run', 'a.js'], { cwd: 'trees/fix' })).toMatchObject({ code: 1 })
})
