import path from 'node:path'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { expect, onTestFinished, test } from 'vitest'
import { NODE, exec } from '../../../test/support/process.ts'
import type { Files } from '../../../test/support/project.ts'
import { LIVETEST } from '../../../test/support/watcher.ts'
import { CHAIN, VITEST_PACKAGE } from '../../cli/test/cli.ts'
import { tempFolder } from '../../shared/test/temp-folder.ts'
import { agentIn } from './agent.ts'

const LAUNCHER = path.resolve(import.meta.dirname, '../plugin/launch.mjs')

async function connect(cwd: string, env: Record<string, string>) {
  const client = new Client({ name: 'test', version: '1.0.0' })
  await client.connect(new StdioClientTransport({ command: NODE, args: [LAUNCHER, 'mcp'], cwd, env }))
  onTestFinished(() => client.close())
  const call = async (name: string, input?: Record<string, unknown>) => {
    const { content, isError } = await client.callTool({ name, arguments: input })
    return `${isError ? 'error: ' : ''}${content.map((part) => (part.type === 'text' ? part.text : '')).join('')}`
  }
  return { client, call }
}

/** A repository with a worktree in `tree`, whose login is broken, and a clone in `clone`. */
async function repositoryOf(files: Files) {
  const agent = agentIn({ ...files, '.gitignore': 'node_modules\ntree\nclone\n' })
  const git = 'git -c user.name=a -c user.email=a@example.com'
  const script = `git init && git add . && ${git} commit -m x && git clone . clone && git worktree add tree`
  expect((await exec(['sh', '-c', script], agent.project.root, agent.env)).code).toBe(0)
  agent.project.edit({ 'tree/src/login.ts': ['1', '2'] })
  return { ...agent, root: agent.project.root, tree: path.join(agent.project.root, 'tree') }
}

/** Keeps the tests of `tree` and `clone` out of the main checkout's. */
const OWN_TESTS = { 'vitest.config.mjs': "export default { test: { include: ['src/*.test.ts'] } }" }

test("the SDK's client gets the verdict, the failures and why, and runs tests", async () => {
  const { project, env, cli } = agentIn(CHAIN)
  const { client, call } = await connect(project.root, env)

  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([
    'verdict',
    'failures',
    'why',
    'run_tests',
  ])
  expect(await call('verdict')).toContain(`project: ${project.root}\nstale`)
  expect(await call('run_tests')).toMatch(/verdict: green\nLIVETEST .* passed=2/)
  expect(await call('why', { file: 'src/header.ts' })).toContain('src/layout.test.ts')

  await cli('start', '--detach')
  project.edit({ 'src/header.ts': ['+ 1', '+ 2'] })
  expect(await call('run_tests', { files: [path.join(project.root, 'src/header.ts')] })).toMatch(
    /verdict: red\nFAIL src\/layout/,
  )
  expect(await call('failures')).toMatch(/at src\/layout.test.ts:4[^]*expected 4 to be 3/)
  expect(await call('why', { file: 'nothing.ts' })).toMatch(/^error: There is no file/)
  expect(await call('run_tests', { files: 'a' })).toMatch(/^error: .*array/)
})

test('a file or a folder in a worktree gets the answer of that worktree', async () => {
  // A manifest below the top does not make a project of its folder.
  const { root, tree, env } = await repositoryOf({
    ...CHAIN,
    ...OWN_TESTS,
    'src/package.json': VITEST_PACKAGE,
  })
  const { call } = await connect(tempFolder(), { ...env, CLAUDE_PROJECT_DIR: root })
  const green = `project: ${root}\nThe project's verdict: green`
  const red = `project: ${tree}\nThe project's verdict: red`
  const login = path.join(tree, 'src/login.ts')

  expect(await call('run_tests')).toContain(green)
  const both = await call('run_tests', { files: ['src/login.ts', login] })
  for (const part of [green, red, `--root ${tree} ${tree}/src/login.test.ts`]) expect(both).toContain(part)
  expect(await call('run_tests', { folder: 'tree' })).toContain(red)
  expect(await call('run_tests', { folder: tree, files: ['src/login.ts'] })).toContain(red)
  expect(await call('verdict', { folder: 'tree/src' })).toContain(`project: ${tree}\nred`)
  expect(await call('failures', { folder: tree })).toContain('FAIL src/login.test.ts')
  expect(await call('why', { file: login })).toMatch(/^project: .*tree\n[^]*src\/layout.test.ts/)
  expect(await call('verdict', { folder: 'nothing' })).toMatch(/^error: There is no folder/)
})

test('a folder with its own config is its own project, unless it is out of reach', async () => {
  const configs = { 'livetest.config.json': '{}', 'inner/livetest.config.json': '{}' }
  const { root, env } = await repositoryOf({ ...CHAIN, ...configs, 'inner/package.json': VITEST_PACKAGE })
  const { call } = await connect(root, env)
  expect(await call('verdict', { folder: 'inner' })).toContain(`project: ${root}/inner\n`)
  for (const input of [{ files: ['clone/src/login.ts'] }, { folder: 'clone' }, { folder: tempFolder() }])
    expect(await call('run_tests', input)).toMatch(/^error: .* is not part of the project/)
})

test('with no repository, the folder above the project is out of reach', async () => {
  const { project, env } = agentIn({ 'app/package.json': VITEST_PACKAGE })
  const { call } = await connect(path.join(project.root, 'app'), env)
  expect(await call('verdict', { folder: '..' })).toMatch(/^error: .* is not part of the project/)
})

test('the server ends with its stdin', async () => {
  const { project, env } = agentIn({})
  expect(await exec([NODE, LIVETEST, 'mcp'], project.root, env)).toEqual({
    code: 0,
    stdout: '',
    stderr: '',
  })
})
