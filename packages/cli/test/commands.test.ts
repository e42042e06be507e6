import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { expect, test } from 'vitest'
import { printedBatches } from '../../../test/support/line.ts'
import { LIVETEST } from '../../../test/support/watcher.ts'
import { CHAIN, VITEST_PACKAGE, checks, livetest, projectOf, testOf } from './cli.ts'

test('run, status and why, with no engine and no config', async () => {
  const project = projectOf(CHAIN)
  const run = async (...args: string[]) => {
    const { code, stdout } = await livetest(project, ['run', ...args])
    return [code, ...printedBatches(stdout)]
  }
  const status = () => livetest(project, ['status', '--check'])

  expect(await status()).toMatchObject({ code: 1, stdout: expect.stringMatching(/^stale/) })
  expect(await run()).toMatchObject([0, { status: 'passed', files: 2 }])
  expect(await status()).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^green: 2 test files, 2 passed/),
  })
  expect(await run()).toMatchObject([0, { status: 'passed', files: 0 }])
  const { stdout } = await livetest(project, ['why', 'src/layout.test.ts'])
  expect(stdout).toMatch(/^src\/layout.test.ts passed under js, and the result is still valid.\n/)
  expect(stdout).toMatch(/calls +src\/login.ts: login\(\)/)

  project.edit({ 'src/login.ts': ['1', '2'] })
  expect(await status()).toMatchObject({ code: 1, stdout: expect.stringMatching(/^stale/) })
  expect(await run('--depth', 'self', 'src/login.ts')).toMatchObject([
    1,
    { status: 'failed', files: 1, deferred: 1 },
  ])
  expect(await livetest(project, ['status'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(
      /^red[^]*FAIL src\/login.test.ts > login holds[^]*stale: src\/layout.test.ts/,
    ),
  })
})

test('why tells the depth, the chain, what is left out and what does not resolve', async () => {
  const project = projectOf({
    ...CHAIN,
    'src/odd "one".ts': "import './login.ts'\nimport './gone.ts'\n",
    'livetest.config.json': '{ "dependencyDepth": { "overrides": { "src/log*": "direct" } } }',
  })
  const { stdout } = await livetest(project, ['why', 'login.ts'], { cwd: 'src' })
  expect(stdout).toContain('runner: js\ndepth: direct (set by the override "src/log*")')
  expect(stdout).toContain('[2] src/layout.ts via src/header.ts (beyond the depth)')
  expect(stdout).toMatch(
    /^A change to src\/login.ts can run 1 test file.\n  src\/login.test.ts  imports it, and has not run yet/,
  )
  expect(stdout).toContain('Tests left out\n  src/layout.test.ts  it lies beyond the depth')
  expect(stdout).toContain('src/odd "one".ts  ./gone.ts')

  const graph = (await livetest(project, ['why', 'src/login.ts', '--format', 'mermaid'])).stdout
  const id = (label: string) => new RegExp(`(n\\d+)\\(?\\["${label}"`).exec(graph)![1]
  expect(graph).toMatch(/^flowchart LR\n/)
  expect(graph).toContain(`${id('src/login.ts')} --> ${id('src/odd #34;one#34;.ts')}`)
  expect(graph).toContain(`${id('src/layout.ts')} -.-> ${id('src/layout.test.ts')}`)
})

test('each package of a monorepo gets its own runner', async () => {
  const member = (name: string) => ({
    [`packages/${name}/package.json`]: VITEST_PACKAGE,
    [`packages/${name}/${name}.ts`]: `export const ${name} = () => 1\n`,
    [`packages/${name}/${name}.test.ts`]: testOf(name, 1),
  })
  const project = projectOf({
    'package.json': '{ "workspaces": ["packages/*"] }',
    ...member('a'),
    ...member('b'),
  })
  expect((await livetest(project, ['start', '--detach'])).code).toBe(0)
  expect((await livetest(project, ['run'])).code).toBe(0)
  project.edit({ 'packages/b/b.ts': ['1', '2'] })
  const { stdout } = await livetest(project, ['run', '--json'], { cwd: 'packages/a' })
  expect(JSON.parse(stdout)).toMatchObject({
    files: 1,
    failures: [{ runner: 'js:packages/b', file: 'packages/b/b.test.ts' }],
  })
})

test('run keeps its exit code when its reader has gone', async () => {
  const project = projectOf(checks({ 'a.check': 'fail' }))
  const child = spawn(process.execPath, [LIVETEST, 'run'], { cwd: project.root })
  child.stdout.destroy()
  const stderr = child.stderr.toArray()
  expect(await once(child, 'close')).toEqual([1, null])
  expect(await stderr).toEqual([])
})

test('init writes a config that loads, and overwrites only with --force', async () => {
  const project = projectOf({ ...CHAIN, 'src/alone.ts': 'export {}\n' })
  expect((await livetest(project, ['init'])).stdout).toContain(
    "import { livetest } from 'live-test-runner/vitest'",
  )
  const written = project.read('livetest.config.json')
  expect(written).not.toContain('dependencyDepth')
  expect(project.read(/"\$schema": "(.*)"/.exec(written)![1]!)).toContain('alwaysRun')

  project.edit({ 'livetest.config.json': '{ "watch": 1 }' })
  expect(await livetest(project, ['init'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--force'),
  })
  expect(await livetest(project, ['doctor'])).toMatchObject({
    code: 3,
    stdout: expect.stringMatching(/^fault +config: [^]*watch must be.*\n +fix: /m),
  })
  expect((await livetest(project, ['init', '--force'])).code).toBe(0)
  expect(await livetest(project, ['doctor'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/js: 2 test files[^]*sources: not checked .* 2 test files must run first/),
  })
})

test("doctor shows a runner's command, and gives each fault its fix", async () => {
  const project = projectOf(checks({ 'checks.mjs': 'export default 1' }, { command: 'make', args: ['a b'] }))
  const { code, stdout } = await livetest(project, ['doctor', '--json'])
  expect(JSON.parse(stdout).checks).toEqual(
    expect.arrayContaining([
      { subject: 'checks', level: 'ok', message: 'its command, in .: make "a b"' },
      {
        subject: 'checks',
        level: 'fault',
        message: expect.stringContaining('default export'),
        fix: expect.any(String),
      },
    ]),
  )
  expect(code).toBe(1)
})
