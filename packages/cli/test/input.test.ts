import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { version } from '../../../package.json'
import { VITEST_PACKAGE, checks, livetest, projectOf } from './cli.ts'

const COMMANDS = ['start', 'run', 'why', 'status', 'watch', 'stop', 'init', 'doctor', 'hook', 'mcp', 'tdd']

test('every command has a help, and is in the overall one', async () => {
  const project = projectOf({})
  const overall = await livetest(project, [])
  for (const name of COMMANDS) {
    expect(overall.stdout).toMatch(new RegExp(`^  ${name} `, 'm'))
    const help = await livetest(project, [name, '--help'])
    expect(help).toMatchObject({ code: 0, stdout: expect.stringContaining(`Usage: livetest ${name} `) })
  }
  expect(await livetest(project, ['--version'])).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' })
})

test.each([
  [['statsu'], 2, 'Unknown command "statsu". Did you mean "status"?'],
  [['constructor'], 2, 'Unknown command "constructor"'],
  [['run', '--forec'], 2, 'Unknown flag "--forec". Did you mean "--force"?'],
  [['run', '--force=no'], 2, '--force takes no value'],
  [['run', '--depth', '--force'], 2, '--depth needs a value'],
  [['run', '--depth', '-1'], 2, '--depth must be self, direct, transitive or a whole number'],
  [['start', '--idle-exit', 'soon'], 2, '--idle-exit must be a number'],
  [['why', '--format', 'svg', 'package.json'], 2, '--format must be one of text, json, mermaid'],
  [['why'], 2, 'takes exactly one <file>'],
  [['status', 'src'], 2, 'takes only flags'],
  [['run', 'gone.ts'], 2, 'There is no file "gone.ts"'],
  [['run', 'src'], 2, 'src is not a file'],
  [['why', '--root', 'src', 'package.json'], 2, 'package.json is outside the project'],
  [['run', '--root', 'nowhere'], 2, 'There is no folder "nowhere"'],
  [['run'], 1, 'No test runner found'],
  [['start', '--detach'], 1, 'No test runner found'],
  [['stop'], 4, 'No engine is running'],
  [['watch'], 4, 'No engine is running'],
])('%j exits %i with one line', async (args, code, cause) => {
  const exit = await livetest(projectOf({ 'src/a.ts': '' }), args)
  expect(exit).toEqual({ code, stdout: '', stderr: expect.stringMatching(/^livetest: .*\n$/) })
  expect(exit.stderr).toContain(cause)
})

test.each([['run'], ['status'], ['start', '--detach']])('%s exits 3 on a bad config', async (...args) => {
  const exit = await livetest(projectOf({ 'bad.json': '{ "debonce": {} }' }), [
    ...args,
    '--config',
    'bad.json',
  ])
  expect(exit).toEqual({
    code: 3,
    stdout: '',
    stderr: expect.stringMatching(/^livetest: Invalid config in .*bad.json: .*Did you mean "debounce"\?\n$/),
  })
})

test('a runner that is not installed is named, with no stack', async () => {
  const project = projectOf({ 'package.json': VITEST_PACKAGE })
  fs.rmSync(path.join(project.root, 'node_modules/vitest'))
  const { code, stdout } = await livetest(project, ['run'])
  expect(stdout).toMatch(/^livetest error: js: vitest is not installed.*\n(?! +at )[^]*status=errored /m)
  expect(code).toBe(1)
})

test('a hung test ends at timeoutMs', async () => {
  const { code, stdout } = await livetest(projectOf(checks({ 'a.check': 'hang' }, { timeoutMs: 200 })), [
    'run',
  ])
  expect(stdout).toMatch(/^livetest error: checks: .*timeoutMs.*\n/m)
  expect(stdout).toContain('status=errored')
  expect(code).toBe(1)
})

test('a path may be relative, absolute, through a link or after --', async () => {
  const project = projectOf(checks({ '-é a.check': 'pass', 'b.check': 'pass', 'sub/keep': '' }))
  fs.symlinkSync(project.root, path.join(project.root, 'sub/link'))
  for (const [cwd, given] of [
    ['.', '-é a.check'],
    ['sub', '../-é a.check'],
    ['sub', path.join(project.root, 'sub/link/-é a.check')],
  ]) {
    const { stdout } = await livetest(project, ['run', '--dry-run', '--json', '--', given!], { cwd })
    expect(JSON.parse(stdout).run).toMatchObject([{ file: '-é a.check' }])
  }
})
