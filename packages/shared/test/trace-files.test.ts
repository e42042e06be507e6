import { describe, expect, test } from 'vitest'
import { IS_NODE_20, useTracer } from './traced-process.ts'

const { trace, run } = useTracer()
const files = { 'a.txt': 'a', 'b.txt': 'b', 'src/c.txt': 'c', 'src/deep/d.txt': 'd' }

describe.each([
  ['sync', `async (name, ...args) => fs[name + 'Sync'](...args)`],
  ['callback', `(name, ...args) => util.promisify(fs[name])(...args)`],
  ['promise', `(name, ...args) => fs.promises[name](...args)`],
])('%s calls', (_, call) => {
  const traceCalls = (body: string) =>
    trace(`const call = ${call}, attempt = (...args) => call(...args).catch(() => {}); ${body}`, files)

  test('reads, probes and listings, of missing paths too', async () => {
    const activity = await traceCalls(`
      await call('readFile', 'a.txt')
      await attempt('readFile', 'missing')
      for (const name of ['stat', 'lstat', 'access', 'realpath', 'readlink']) await attempt(name, name)
      await call('readdir', 'src')
      await (await call('opendir', 'src/deep')).close()
      await call('readdir', '.', { recursive: true })`)
    expect(activity).toMatchObject({
      read: ['a.txt', 'missing'],
      probed: expect.arrayContaining(['stat', 'lstat', 'access', 'realpath', 'readlink']),
      listed: expect.arrayContaining(['src', 'src/deep']),
      walked: ['.'],
      written: [],
    })
  })

  test('open goes by its flags', async () => {
    const activity = await traceCalls(`
      const { O_RDWR, O_WRONLY, O_CREAT } = fs.constants
      globalThis.kept = []
      for (const args of [['a.txt'], ['b.txt', 'r+'], ['log', 'a'], ['both', 'a+'], ['new', 'w+'],
        ['src/c.txt', O_RDWR], ['out', O_WRONLY | O_CREAT]]) kept.push(await call('open', ...args))`)
    expect(activity.read).toEqual(['a.txt', 'b.txt', 'both', 'src/c.txt'])
    expect(activity.written).toEqual(['new', 'b.txt', 'log', 'both', 'src/c.txt', 'out'])
  })

  test('a write hides later reads, and keeps earlier ones', async () => {
    const activity = await traceCalls(`
      await call('readFile', 'a.txt')
      await call('writeFile', 'a.txt', 'new')
      await call('writeFile', 'b.txt', 'new')
      await call('readFile', 'b.txt')
      await call('mkdir', 'out/deep', { recursive: true })
      await attempt('readFile', 'out/other')
      await call('readdir', await call('mkdtemp', 'tmp-'))
      await call('rm', 'src', { recursive: true })
      await attempt('stat', 'src/c.txt')`)
    expect(activity).toMatchObject({
      read: ['a.txt'],
      probed: [],
      listed: [],
      written: ['a.txt', 'b.txt', 'out', expect.stringMatching(/^tmp-.{6}$/), 'src'],
    })
  })

  test('a write to part of a file hides nothing', async () => {
    const activity = await traceCalls(`
      await call('appendFile', 'a.txt', 'more')
      await call('writeFile', 'b.txt', 'more', { flag: 'a' })
      await call('truncate', 'src/c.txt', 1)
      for (const file of ['a.txt', 'b.txt', 'src/c.txt']) await call('readFile', file)`)
    for (const used of [activity.read, activity.written])
      expect(used.toSorted()).toEqual(['a.txt', 'b.txt', 'src/c.txt'])
  })

  test("a file's permissions count as a read", async () => {
    const activity = await traceCalls(`
      ;(await call('stat', 'a.txt')).mode
      await attempt('access', 'b.txt', fs.constants.X_OK)
      await call('access', 'src/c.txt')`)
    expect(activity.read).toEqual(['a.txt', 'b.txt'])
  })

  test('what creates nothing hides nothing', async () => {
    const activity = await traceCalls(`
      await call('mkdir', 'src', { recursive: true })
      await attempt('mkdir', 'src')
      await attempt('rmdir', 'src')
      await attempt('writeFile', 'a.txt', '', { flag: 'wx' })
      await call('readFile', 'a.txt')
      await call('readFile', 'src/c.txt')`)
    expect(activity).toMatchObject({ read: ['a.txt', 'src/c.txt'], written: [] })
  })

  test('copies, moves and links rest on their source', async () => {
    const activity = await traceCalls(`
      await call('copyFile', 'a.txt', 'copy')
      await call('rename', 'b.txt', 'moved')
      await call('cp', 'src', 'tree', { recursive: true })
      await call('symlink', 'deep', 'src/link')`)
    expect(activity).toMatchObject({
      read: expect.arrayContaining(Object.keys(files)),
      walked: ['src', 'src/deep'],
      written: ['copy', 'b.txt', 'moved', 'tree', 'src/link'],
    })
  })

  test('a link to a folder rests on its files, through links and their loops, but not on packages', async () => {
    const activity = await trace(
      `const call = ${call}
      cp.execSync('ln -s ../../data src/deep/data && ln -s .. src/deep/up')
      await call('symlink', 'src', 'link')`,
      { ...files, 'data/e.txt': 'e', 'src/node_modules/f.js': '', 'src/.git/HEAD': '' },
    )
    expect(activity.read.toSorted()).toEqual(['src/c.txt', 'src/deep/d.txt', 'src/deep/data/e.txt'])
  })

  test("a file's size rests on its bytes, and its kind does not", async () => {
    const activity = await traceCalls(`
      const stats = await call('stat', 'a.txt')
      require('node:assert').deepEqual([stats.size, { ...stats }.size, ++stats.size, stats.size], [1, 1, 2, 2])
      ;(await call('lstat', 'src/c.txt', { bigint: true })).size
      ;(await call('stat', 'src')).size
      ;(await call('stat', 'b.txt')).isFile()`)
    expect(activity.read).toEqual(['a.txt', 'src/c.txt'])
  })

  test('copying into a folder does not hide what it held', async () => {
    const activity = await traceCalls(`
      await call('cp', 'src/deep', 'src/..', { recursive: true })
      await call('readFile', 'a.txt')`)
    expect(activity.read).toContain('a.txt')
  })
})

test('paths of every form, against the real working folder', async () => {
  const { read } = await trace(
    `const { href, protocol, hostname, pathname } = require('node:url').pathToFileURL('b.txt')
    fs.readFileSync(Buffer.from('a.txt'))
    fs.readFileSync({ href, protocol, hostname, pathname })
    process.chdir('src')
    process.cwd = () => '/mocked'
    fs.readFileSync('c.txt')`,
    files,
  )
  expect(read).toEqual(['a.txt', 'b.txt', 'src/c.txt'])
})

test('streams, blobs, named imports and native readers', async () => {
  const activity = await trace(
    `await require('node:stream/promises').pipeline(fs.createReadStream('a.txt'), fs.createWriteStream('out'))
    await fs.openAsBlob('b.txt')
    ;(await import('node:fs')).existsSync('asked')
    fs.realpathSync.native('src')
    process.loadEnvFile()
    try { process.dlopen({}, 'addon.node') } catch {}`,
    { ...files, '.env': 'A=1' },
  )
  expect(activity).toMatchObject({
    read: ['a.txt', 'b.txt', '.env', 'addon.node'],
    probed: ['asked', 'src'],
    written: ['out'],
  })
})

test.skipIf(IS_NODE_20)('a glob walks from its static base', async () => {
  const { walked } = await trace(
    `fs.globSync('src/**/*.txt')
    await Array.fromAsync(fs.promises.glob(['deep/d*', '../{a,b}.txt'], { cwd: 'src' }))`,
    files,
  )
  expect(walked).toEqual(['src', 'src/deep', '.'])
})

test('start begins and clears the record; take leaves it', async () => {
  const probed = await run(`
    const tracer = traceActivity(), { existsSync } = require('node:fs')
    const steps = [() => existsSync('a'), tracer.start, () => existsSync('b'), () => {}, tracer.start]
    return steps.map((step) => (step(), tracer.take().probed))`)
  expect(probed).toEqual([[], [], ['b'], ['b'], []])
})
