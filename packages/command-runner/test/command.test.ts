import fs from 'node:fs'
import path from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { writeFiles } from '../../shared/test/temp-folder.ts'
import { expand, groupsOf } from '../src/placeholders.ts'
import { runnerWith } from './support.ts'

const ECHO = { 'echo.cjs': 'console.log(JSON.stringify(process.argv.slice(2)))' }
const TESTS = { ...ECHO, '-a.t': '', 'x/$(b) {dir}.t': '', 'x/c.t': '' }

describe('test files', () => {
  test('come from testMatch, without what git or the config ignores', async () => {
    const files = {
      '.gitignore': 'out',
      'livetest.config.json': '{"ignore":["old/**"]}',
      'a.t': '',
      'out/b.t': '',
      'old/c.t': '',
    }
    const { root, runner } = await runnerWith(files, { testMatch: ['**/*.t'] })
    expect(await runner.list()).toMatchObject([{ file: 'a.t' }])
    writeFiles(root, { 'd.t': '' })
    await runner.invalidate([{ path: 'd.t', kind: 'added' }])
    expect(await runner.list()).toMatchObject([{ file: 'a.t' }, { file: 'd.t' }])
  })

  test('come from testPatterns, with their subjects', async () => {
    const names = [
      'a.c',
      'a_test.c',
      '[id] (é)/b.c',
      '[id] (é)/b_test.c',
      'src/d.c',
      'spec/deep/d.spec.c',
      'src/untested.c',
    ]
    const testPatterns = ['{dir}/{name}_test.c', 'spec/**/{name}.spec{ext}']
    const { runner } = await runnerWith(Object.fromEntries(names.map((name) => [name, ''])), { testPatterns })
    expect(await runner.list()).toMatchObject([
      { file: '[id] (é)/b_test.c', subjects: ['[id] (é)/b.c'] },
      { file: 'a_test.c', subjects: ['a.c'] },
      { file: 'spec/deep/d.spec.c', subjects: ['src/d.c'] },
    ])
  })

  test('are otherwise one, named after a manifest, which no graph narrows', async () => {
    const { run } = await runnerWith({ ...ECHO, Makefile: '' }, { args: ['echo.cjs'], graph: 'any' })
    expect(await run()).toMatchObject([
      { result: { file: 'Makefile', status: 'passed' }, trace: { opaqueTo: ['**'] } },
    ])
  })
})

describe('arguments', () => {
  test.each([
    ['{file}', [['./-a.t'], ['./x/$(b) {dir}.t'], ['./x/c.t']]],
    ['{files}', [['./-a.t', './x/$(b) {dir}.t', './x/c.t']]],
    ['{dir}', [['.'], ['./x']]],
    ['--only={name}', [['--only=-a'], ['--only=$(b) {dir}'], ['--only=c']]],
    ['{other} *', [['{other} *']]],
  ])('%s', async (arg, runs) => {
    const results = await (
      await runnerWith(TESTS, { testMatch: ['**/*.t'], args: ['echo.cjs', arg] })
    ).results()
    expect(results.flatMap(({ output }) => (output ? [JSON.parse(output)] : []))).toEqual(runs)
    expect(results.map(({ status }) => status)).toEqual(['passed', 'passed', 'passed'])
  })

  test('a name is never passed as a flag', () => {
    expect(() => expand(['{name}'], ['-a.t'], '.', '')).toThrow('would be read as a flag')
  })

  test('each file is passed once, as a path that leads to it', async () => {
    const file = fc
      .array(fc.stringMatching(/^[-@a $&{}é]{1,3}$/), { minLength: 1, maxLength: 3 })
      .map((parts) => parts.join('/'))
    const property = fc.property(
      fc.uniqueArray(file),
      fc.constantFrom('{file}', '{files}'),
      fc.constantFrom('.', 'a', 'b/c'),
      (files, arg, cwd) => {
        const passed = groupsOf([arg], files, cwd).flatMap((group) => expand([arg], group, cwd, ''))
        expect(passed.map((one) => path.posix.join(cwd, one))).toEqual(files)
        expect(passed.every((one) => one.startsWith('.'))).toBe(true)
      },
    )
    await fc.assert(property, { seed: 1 })
  })
})

describe('the process', () => {
  test('gives its failure to all who shared it, and has it counted once', async () => {
    const files = {
      'a.t': '',
      'my b.t': '',
      'fail.cjs': 'console.error("at my b.t:3:7: no"); process.exit(3)',
    }
    expect(
      await (await runnerWith(files, { testMatch: ['*.t'], args: ['fail.cjs'] })).results(),
    ).toMatchObject([
      {
        file: 'my b.t',
        status: 'failed',
        counts: { failed: 1 },
        failures: [{ place: { file: 'my b.t', line: 3, column: 7 } }],
      },
      { file: 'a.t', status: 'failed', counts: { failed: 0 } },
    ])
  })

  test('is errored when a signal ends it', async () => {
    const { results } = await runnerWith(ECHO, { args: ['-e', 'process.kill(process.pid, "SIGKILL")'] })
    expect(await results()).toMatchObject([{ status: 'errored' }])
  })

  test.each([undefined, 'go'])('has only the end of its output kept (preset %s)', async (adapter) => {
    const flood =
      'const s = Buffer.alloc(1e6, 120); let n = 100; const go = () => n-- ? process.stdout.write(s, go) : console.log("\\nend"); go(); process.exitCode = 1'
    const { results } = await runnerWith(
      { 'a_test.go': '' },
      { adapter, command: process.execPath, args: ['-e', flood] },
    )
    const [{ output }] = await results()
    expect(output).toMatch(/^x{1000,16000}\nend\n$/)
  })

  test.each(['abort', 'close', 'exit'])('leaves no child behind on %s', async (how) => {
    const parent = `require('child_process').spawn(process.execPath, ['child.cjs'], { stdio: 'inherit' })
      setInterval(() => require('fs').existsSync('exit') && process.exit(), 10)`
    const child = `require('fs').writeFileSync('pid', String(process.pid)); setTimeout(() => {}, 60000)`
    const { root, runner, run } = await runnerWith(
      { 'parent.cjs': parent, 'child.cjs': child },
      { args: ['parent.cjs'] },
    )
    const abort = new AbortController()
    const running = run(abort.signal)
    const pid = await vi.waitUntil(
      () => fs.existsSync(`${root}/pid`) && Number(fs.readFileSync(`${root}/pid`, 'utf8')),
      20_000,
    )
    if (how === 'abort') abort.abort()
    else if (how === 'close') await runner.close()
    else writeFiles(root, { exit: '' })
    expect(await running).toHaveLength(how === 'exit' ? 1 : 0)
    await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow('ESRCH'), 20_000)
  })

  test.each([
    ['no-such-tool', 'was not found on PATH. Install it'],
    ['make test', 'the rest in "args"'],
    ['./echo.cjs', 'is not executable'],
  ])('that cannot start says why: %s', async (command, why) => {
    const { run, runner } = await runnerWith(ECHO, { command })
    await expect(run()).rejects.toThrow(why)
    expect(await runner.check!()).toMatchObject([{ level: 'fault', fix: expect.any(String) }])
  })
})

test('check shows the command and the version', async () => {
  const env = { PATH: path.dirname(process.execPath) }
  const { runner } = await runnerWith(ECHO, {
    command: 'node',
    args: ['a b', '{file}'],
    env,
    testMatch: ['*.t'],
  })
  expect(await runner.check!()).toMatchObject([
    { level: 'ok', message: `node "a b" {file} (${process.version})` },
    { level: 'warn' },
  ])
})

test('setup changes with the program', async () => {
  const { root, runner } = await runnerWith({ tool: '#!/bin/sh' }, { command: './tool' })
  fs.chmodSync(`${root}/tool`, 0o755)
  const before = await runner.list()
  expect(await runner.list()).toEqual(before)
  writeFiles(root, { tool: '#!/bin/sh\nexit 1' })
  expect(await runner.list()).not.toEqual(before)
})

test.each([
  [{}, { opaqueTo: ['**'], inputs: ['env:'] }],
  [{ match: ['*.c'] }, { opaqueTo: ['*.c', '**/*.t'], inputs: ['env:'] }],
  [{ graph: 'any' }, { opaqueTo: [], inputs: ['env:', 'name:'], programs: ['a.t', 'a.c'] }],
])('what a pass rests on, with %j', async (options, trace) => {
  const { run } = await runnerWith(
    { 'a.c': '', 'a.t': '' },
    { args: ['{file}'], testPatterns: ['{dir}/{name}.t'], ...options },
  )
  expect(await run()).toMatchObject([{ trace }])
})
