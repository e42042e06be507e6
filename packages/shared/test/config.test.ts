import { execFileSync } from 'node:child_process'
import { symlinkSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import path from 'node:path'
import { toJsonSchema } from '@valibot/to-json-schema'
import { format } from 'oxfmt'
import { describe, expect, test } from 'vitest'
import { depthFor } from '../src/config/depth.ts'
import { loadConfig } from '../src/config/load.ts'
import { configSchema } from '../src/config/schema.ts'
import { tempFolder } from './temp-folder.ts'

const JSON_FILE = 'livetest.config.json'
const configError = (message: string) => ({ code: 'config', message: expect.stringContaining(message) })

describe('loading', () => {
  test('gives the defaults without a file', async () => {
    const cwd = tempFolder()
    expect(await loadConfig({ cwd })).toStrictEqual({
      root: cwd,
      dependencyDepth: { default: 'transitive', overrides: {} },
      inputs: {},
      alwaysRun: [],
      selfCheck: { enabled: true, quietMs: 30_000 },
      watch: ['**'],
      ignore: [],
      useGitignore: true,
      debounce: { mode: 'idle', idleMs: 5, maxBatchWindowMs: 200 },
      runners: {},
      output: {
        logFile: '.livetest/run.log',
        statusFile: '.livetest/status.json',
        stdout: true,
        format: 'pretty',
        color: 'auto',
        logTailLines: 40,
      },
      server: { enabled: true, port: 0 },
      concurrency: availableParallelism(),
      logLevel: 'info',
    })
  })

  test('finds a file upward, with a BOM, CRLF, comments and a trailing comma', async () => {
    const root = tempFolder({
      [JSON_FILE]: '\uFEFF{\r\n// near\r\n"$schema": "x", "dependencyDepth": 0,\r\n}',
      'a/b/c.ts': '',
    })
    const config = await loadConfig({ cwd: path.join(root, 'a/b') })
    expect(config).toMatchObject({ root, file: path.join(root, JSON_FILE), dependencyDepth: { default: 0 } })
    expect(config).not.toHaveProperty('$schema')
  })

  test('an explicit file and root win, and the root is a real path', async () => {
    const cwd = tempFolder({ [JSON_FILE]: 'broken', 'ci/lt.json': '{"concurrency": 7}', 'app/a.ts': '' })
    symlinkSync(path.join(cwd, 'app'), path.join(cwd, 'link'), 'junction')
    const file = 'ci/lt.json'
    expect(await loadConfig({ cwd, file })).toMatchObject({ root: path.join(cwd, 'ci'), concurrency: 7 })
    expect(await loadConfig({ cwd, file, root: 'link' })).toMatchObject({ root: path.join(cwd, 'app') })
  })

  test('overrides merge into objects, replace lists, and their globs come last', async () => {
    const cwd = tempFolder({
      [JSON_FILE]: JSON.stringify({
        dependencyDepth: { default: 3, overrides: { 'src/**': 1, '**': 2 } },
        debounce: { mode: 'both', idleMs: 9 },
        ignore: ['a'],
      }),
    })
    const config = await loadConfig({
      cwd,
      overrides: {
        dependencyDepth: { overrides: { 'src/**': 'self' } },
        debounce: { mode: undefined, idleMs: 0 },
        ignore: ['b'],
      },
    })
    expect(config.debounce).toEqual({ mode: 'both', idleMs: 0, maxBatchWindowMs: 200 })
    expect(config.ignore).toEqual(['b'])
    expect(config.dependencyDepth.default).toBe(3)
    expect(depthFor(config.dependencyDepth)('src/a.ts').depth).toBe('self')
  })

  // In a process of its own, as Vitest replaces Node's module caches.
  test.each([
    ['livetest.config.mjs', 'commonjs', 'export default'],
    ['livetest.config.js', 'module', 'export default'],
    ['livetest.config.js', 'commonjs', 'module.exports ='],
    ['livetest.config.cjs', 'module', 'module.exports ='],
    ['livetest.config.cjs', 'module', 'exports.__esModule = true; exports.default ='],
  ])('an edited %s in a %s package is read again', (name, type, prefix) => {
    const cwd = tempFolder({ 'package.json': JSON.stringify({ type }) })
    const script = `
      import { writeFileSync } from 'node:fs'
      import { loadConfig } from ${JSON.stringify(new URL('../src/config/load.ts', import.meta.url))}
      for (const n of [11, 12]) {
        writeFileSync('${name}', '${prefix} { concurrency: ' + n + ' }')
        process.stdout.write((await loadConfig({ cwd: '.' })).concurrency + ' ')
      }`
    const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd })
    expect(output.toString()).toBe('11 12 ')
  })
})

describe('errors', () => {
  test.each([
    ['{"debounse": {}}', 'debounse is not a known key. Did you mean "debounce"?'],
    ['{"depth": 1}', 'depth is not a known key. Did you mean "dependencyDepth"?'],
    ['{"server": {"address": 1}}', 'server.address is not a known key. Allowed: enabled, port'],
    [
      '{"runners": {"go": {"comand": "go"}}}',
      'runners.go.comand is not a known key. Did you mean "command"?',
    ],
    [
      '{"dependencyDepth": {"defualt": 1}}',
      'dependencyDepth.defualt is not a known key. Did you mean "default"?',
    ],
    [
      '{"dependencyDepth": "deep"}',
      'dependencyDepth must be "self", "direct", "transitive" or a whole number',
    ],
    ['{"dependencyDepth": 1.5}', 'dependencyDepth must be "self", "direct", "transitive" or a whole number'],
    ['{"dependencyDepth": {"overrides": {"a/*": -1}}}', 'dependencyDepth.overrides["a/*"] must be "self"'],
    ['{"dependencyDepth": {"overrides": {"": 1}}}', 'dependencyDepth.overrides[""] must not be empty'],
    ['{"dependencyDepth": {"overrides": [1]}}', 'dependencyDepth.overrides must be an object, not a list'],
    ['{"debounce": {"mode": "x"}}', 'debounce.mode must be one of "idle", "batch", "both", not "x"'],
    ['{"debounce": 5}', 'debounce must be an object (keys: mode, idleMs, maxBatchWindowMs), not 5'],
    ['{"server": {"port": 70000}}', 'server.port must be a whole number from 0 to 65535, not 70000'],
    ['{"output": {"logFile": true}}', 'output.logFile must be a path or false, not true'],
    ['{"watch": "src"}', 'watch must be a list of globs, not "src"'],
    ['{"ignore": ["a", ""], "watch": [1]}', 'watch[0] must be a string, not 1; ignore[1] must not be empty'],
    ['[]', 'the config must be an object, not a list'],
  ])('%s', async (content, problem) => {
    const cwd = tempFolder({ [JSON_FILE]: content })
    await expect(loadConfig({ cwd })).rejects.toMatchObject(
      configError(`Invalid config in ${path.join(cwd, JSON_FILE)}: ${problem}`),
    )
  })

  test.each([
    [{ [JSON_FILE]: '{\r\n "a": 1\r\n "b": 2}' }, '.json: invalid JSON at line 3, column 2 (comma expected)'],
    [{ [JSON_FILE]: '' }, '.json: invalid JSON at line 1, column 1 (value expected)'],
    [{ 'livetest.config.mjs': 'throw new Error("boom")' }, '.mjs: boom'],
    [{ 'livetest.config.mjs': 'export const watch = []' }, '.mjs: it has no default export'],
    [{ [JSON_FILE]: '{}', 'livetest.config.js': '' }, 'livetest.config.json and livetest.config.js'],
  ])('%j', async (files, problem) => {
    await expect(loadConfig({ cwd: tempFolder(files) })).rejects.toMatchObject(configError(problem))
  })

  test.each([
    [{ overrides: { concurrency: 0 } }, 'the livetest options: concurrency must be a whole number of 1'],
    [{ file: 'gone.json' }, 'gone.json: ENOENT'],
    [{ root: 'gone' }, 'gone as the root: ENOENT'],
  ])('options %j', async (options, problem) => {
    await expect(loadConfig({ cwd: tempFolder(), ...options })).rejects.toMatchObject(configError(problem))
  })
})

test('depth comes from the last matching glob, dot files included', () => {
  const depth = depthFor({
    default: 'transitive',
    overrides: { 'src/**': 'direct', './src/ui/**': 'self', '**/*.css': 3 },
  })
  expect(depth('lib/a.ts')).toStrictEqual({ depth: 'transitive', hops: Infinity })
  expect(depth('src/.hidden/a.ts')).toEqual({ depth: 'direct', hops: 1, override: 'src/**' })
  expect(depth('src/ui/a.ts')).toEqual({ depth: 'self', hops: 0, override: './src/ui/**' })
  expect(depth('src/ui/a.css')).toEqual({ depth: 3, hops: 3, override: '**/*.css' })
})

test('schema.json is up to date (`vitest run config -u` writes it)', async () => {
  const schema = {
    title: 'livetest config',
    // VS Code reads these two.
    allowComments: true,
    allowTrailingCommas: true,
    ...toJsonSchema(configSchema, { typeMode: 'output' }),
  }
  const { code } = await format('schema.json', JSON.stringify(schema, null, 2))
  await expect(code).toMatchFileSnapshot('../../../schema.json')
})
