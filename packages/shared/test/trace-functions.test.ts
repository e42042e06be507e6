import { expect, test } from 'vitest'
import type { Script } from '../src/trace/functions.ts'
import { useTracer } from './traced-process.ts'

const { run, trace, compare } = useTracer()
const source = `function used() {}\nfunction unused() {}\nused()\n`
const files = { 'early.cjs': 'exports.run = () => {}', 'a.cjs': source, 'b.mjs': source }

test('says which scripts loaded and which functions were not entered', async () => {
  const scripts: Script[] = await run(
    `const early = require('./early.cjs'), functions = traceFunctions()
    early.run(); require('./a.cjs'); await import('./b.mjs')
    return functions.take()`,
    files,
  )
  const named = (name: string) => scripts.find(({ url }) => url.endsWith(name))
  const unentered = [source.indexOf('function unused'), source.indexOf('\nused')]
  expect(named('a.cjs')).toMatchObject({ loaded: true, unentered })
  expect(named('b.mjs')).toMatchObject({ loaded: true, unentered })
  expect(named('early.cjs')?.loaded).toBe(false)
  expect(scripts.filter(({ url }) => !url || url.startsWith('node:'))).toEqual([])
})

test("another's coverage is left whole, and scripts can still be listed", async () => {
  const result = await run(
    `const functions = traceFunctions()
    const session = new (require('node:inspector/promises').Session)()
    session.connect()
    await session.post('Profiler.enable')
    await session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true })
    require('./a.cjs')
    const gaveUp = functions.take() === undefined
    const { result } = await session.post('Profiler.takePreciseCoverage')
    const counts = result.find(({ url }) => url.endsWith('a.cjs')).functions.map((f) => f.ranges[0].count)
    return { gaveUp, counts }`,
    files,
  )
  expect(result).toEqual({ gaveUp: true, counts: [1, 1, 0] })
})

test('gives up after v8.takeCoverage', async () => {
  const body = `const functions = traceFunctions(); require('node:v8').takeCoverage(); return !functions.take()`
  expect(await run(body)).toBe(true)
})

test('records each source text once, and no native one', async () => {
  const { texts } = await trace('const f = () => 1; f.toString(); `${f}`; String(Math.max)')
  expect(texts).toEqual(['() => 1'])
})

test('patched functions look untouched', async () => {
  const [plain, traced] = await compare(`
    const { Worker } = require('node:worker_threads')
    const functions = [fs.readFile, fs.exists, fs.realpathSync, fs.realpathSync.native, cp.execSync,
      Worker, structuredClone, Object.defineProperty, Function.prototype.toString]
    return [
      functions.map((f) => [f.name, f.length, String(f), util.inspect(f), Reflect.ownKeys(f).map(String)]),
      Object.getOwnPropertyDescriptor(fs, 'readFile'),
      Worker.prototype.constructor === Worker,
      await util.promisify(fs.exists)('.'),
      await new Promise((resolve) => {
        process.once('unhandledRejection', ({ code }) => resolve(code))
        fs.promises.unlink('missing')
      }),
    ]`)
  expect(traced).toEqual(plain)
})

test('an observer cannot throw into the caller, nor observe itself', async () => {
  const result = await run(`
    const owner = { double: (n) => n * 2 }, seen = []
    patch(owner, 'double', ([n]) => { seen.push(n); owner.double(0); throw new Error('before') })
    patch(owner, 'double', () => () => { throw new Error('after') })
    return [owner.double(2), seen]`)
  expect(result).toEqual([4, [2]])
})
