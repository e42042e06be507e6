import childProcess from 'node:child_process'
import fs from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { isDeepStrictEqual, promisify } from 'node:util'
import { describe, expect, onTestFinished, test } from 'vitest'
import { beginRecord, runGlobalHook, unrecorded, within } from '../src/trace/runner-tracer.ts'
import { tempFolder } from './temp-folder.ts'

// The patches stay in this file's process. They record only inside a scope, so Vitest's own work is left out.

// Under `npm run dev` livetest already watches `process.env`, and would be the caller of each listing.
Reflect.defineProperty(process, 'env', { value: { ...process.env }, writable: true })

const FILES = { 'a.txt': 'a', 'b.txt': 'b', 'src/c.txt': 'c', 'src/deep/d.txt': 'd' }

const begin = () => beginRecord({ isScopedOnly: true, isRunners: () => false })

/** What a runner's record holds once a plugin has done this work. */
async function traceOf(work: (at: (file: string) => string) => unknown, files: Record<string, string> = {}) {
  const root = tempFolder({ ...FILES, ...files })
  const record = begin()
  await within(record.note, () => work((file) => path.join(root, file)))
  const { uses, written, opaque, fault } = record.take(root)
  expect(fault).toBeUndefined()
  const inputs = uses.map(({ input }) => input).toSorted()
  const isVariable = (input: string) => input.startsWith('env:')
  return { paths: inputs.filter((one) => !isVariable(one)), env: inputs.filter(isVariable), written, opaque }
}

type Call = (name: string, ...args: unknown[]) => Promise<any>

describe.each<[string, Call]>([
  ['sync', async (name, ...args) => Reflect.get(fs, `${name}Sync`)(...args)],
  ['callback', (name, ...args) => promisify(Reflect.get(fs, name))(...args)],
  ['promise', (name, ...args) => Reflect.get(fs.promises, name)(...args)],
])('%s calls', (_, call) => {
  test('reads, probes and listings are inputs, of missing paths too', async () => {
    const { paths } = await traceOf(async (at) => {
      expect(await call('readFile', pathToFileURL(at('a.txt')), 'utf8')).toBe('a')
      await expect(call('readFile', Buffer.from(at('missing')))).rejects.toThrow('ENOENT')
      await call('access', at('b.txt'))
      await call('readdir', at('src'))
      await call('readdir', at('src/deep'), { recursive: true })
    })
    expect(paths).toEqual(['file:a.txt', 'file:missing', 'list:src', 'probe:b.txt', 'tree:src/deep'])
  })

  test("a file's size or permissions depend on the file, and its kind does not", async () => {
    const { paths } = await traceOf(async (at) => {
      expect((await call('stat', at('a.txt'))).size).toBe(1)
      expect((await call('stat', at('b.txt'))).isFile()).toBe(true)
      await call('access', at('src/c.txt'), fs.constants.R_OK)
    })
    expect(paths).toEqual(['file:a.txt', 'file:src/c.txt', 'probe:a.txt', 'probe:b.txt'])
  })

  test('what it has written is no input, unless the old content can show', async () => {
    const { paths, written } = await traceOf(async (at) => {
      await call('writeFile', at('a.txt'), 'new')
      await call('appendFile', at('b.txt'), 'more')
      await call('mkdir', at('out/deep'), { recursive: true })
      await call('rm', at('src'), { recursive: true })
      for (const file of ['a.txt', 'b.txt']) await call('readFile', at(file))
      await call('readdir', at('out/deep'))
    })
    expect({ paths, written }).toEqual({ paths: ['file:b.txt'], written: ['a.txt', 'b.txt', 'out', 'src'] })
  })

  test('a write that fails hides no later read', async () => {
    const { paths, written } = await traceOf(async (at) => {
      await expect(call('writeFile', at('a.txt'), '', { flag: 'wx' })).rejects.toThrow('EEXIST')
      await call('readFile', at('a.txt'))
    })
    expect({ paths, written }).toEqual({ paths: ['file:a.txt', 'probe:a.txt'], written: [] })
  })

  test('copies, moves and links depend on their source', async () => {
    const { paths, written } = await traceOf(async (at) => {
      await call('copyFile', at('a.txt'), at('copy'))
      await call('rename', at('b.txt'), at('moved'))
      await call('symlink', 'src', at('link'))
    })
    expect(paths).toEqual(['file:a.txt', 'file:b.txt', 'file:src/c.txt', 'file:src/deep/d.txt', 'tree:src'])
    expect(written).toEqual(['copy', 'b.txt', 'moved', 'link'])
  })
})

test('work outside the record is left out, in its callbacks too', async () => {
  const { paths } = await traceOf(async (at) => {
    await unrecorded(() => fs.promises.readFile(at('a.txt')).then(() => fs.readdirSync(at('src'))))
    fs.readFileSync(at('b.txt'))
  })
  expect(paths).toEqual(['file:b.txt'])
})

describe('require', () => {
  test('a module that loads depends on its file and its name', async () => {
    const { paths } = await traceOf((at) => createRequire(at('config.js'))('./rates.json'), {
      'rates.json': '{}',
    })
    expect(paths).toEqual(expect.arrayContaining(['file:rates.json', 'name:rates']))
  })

  test('one that is missing depends on the places where it could appear', async () => {
    const { paths } = await traceOf((at) => {
      for (const name of ['./local', 'optional-plugin'])
        expect(() => createRequire(at('config.js'))(name)).toThrow('Cannot find module')
    })
    expect(paths).toEqual(
      expect.arrayContaining(['name:local', 'probe:local.js', 'probe:node_modules/optional-plugin']),
    )
  })
})

describe('the environment', () => {
  /** Runs the code as the project's own config, since the tracer reads the source of a listing. */
  async function variablesOf(code: string) {
    const config = path.join(
      tempFolder({ 'config.cjs': `module.exports = () => {\n${code}\n}` }),
      'config.cjs',
    )
    const load = createRequire(config)(config)
    // From a promise, so that this file and the variables that it names are not on the stack.
    return (await traceOf(() => Promise.resolve().then(load))).env
  }

  test.each([
    [`process.env.SHOP; 'PORT' in process.env`, ['env:PORT', 'env:SHOP']],
    [`process.env.TERM`, ['env:TERM']],
    [`Object.keys(process.env).filter((name) => name.startsWith('APP_'))`, ['env:APP_*']],
  ])('%s depends on %j', async (code, variables) => {
    expect(await variablesOf(code)).toEqual(variables)
  })

  test('a copy depends on all of it, and on the variables of a terminal that its code names', async () => {
    expect(await variablesOf('const { NO_COLOR } = { ...process.env }')).toEqual(['env:', 'env:NO_COLOR'])
  })

  test('it can still be cloned, which depends on all of it', async () => {
    const plain = { ...process.env }
    const holding = (env: object) => ({ list: [env], map: new Map([[1, env]]), set: new Set([env]) })
    let copy: unknown
    const { env } = await traceOf(() => (copy = structuredClone(holding(process.env))))
    expect(env).toContain('env:')
    // A failure must not print the environment.
    expect(isDeepStrictEqual(copy, holding(plain))).toBe(true)
    expect(() => structuredClone([() => {}])).toThrow('could not be cloned')
  })
})

describe('processes', () => {
  test.each<[string, (cwd: string) => unknown]>([
    ['spawnSync', (cwd) => childProcess.spawnSync('cat', ['a.txt'], { cwd }).stdout],
    ['execSync', (cwd) => childProcess.execSync('cat a.txt', { cwd })],
    ['exec', async (cwd) => (await promisify(childProcess.exec)('cat a.txt', { cwd })).stdout],
    ['execFile', async (cwd) => (await promisify(childProcess.execFile)('cat', ['a.txt'], { cwd })).stdout],
  ])('another program, started by %s, runs as usual and is untraced', async (_, start) => {
    const { opaque } = await traceOf(async (at) => expect(String(await start(at('.')))).toBe('a'))
    expect(opaque).toBe('has a config or a plugin that starts a process (cat)')
  })

  test('one that is started outside the record does not count', async () => {
    const { opaque } = await traceOf((at) => unrecorded(() => childProcess.execSync('ls', { cwd: at('.') })))
    expect(opaque).toBeUndefined()
  })
})

describe('a global hook', () => {
  test('is recorded as set-up', async () => {
    const seed = path.join(tempFolder(FILES), 'a.txt')
    const record = begin()
    await runGlobalHook(record, () => fs.promises.readFile(seed))
    expect([record.setUpFiles(), record.ownFiles()]).toEqual([[seed], []])
  })

  test('fails if it sets an exit code, but not for one that was set before', async () => {
    onTestFinished(() => void (process.exitCode = undefined))
    await expect(runGlobalHook(begin(), async () => (process.exitCode = 3))).rejects.toThrow('exit code to 3')
    await runGlobalHook(begin(), async () => {})
    expect(process.exitCode).toBe(3)
  })
})
