import { expect, test } from 'vitest'
import { useTracer } from './traced-process.ts'

const { trace, compare, run } = useTracer()

test('single reads count, of missing variables too', async () => {
  const { env } = await trace(`
    process.env.PATH; 'IN' in process.env; Object.hasOwn(process.env, 'OWN')
    process.env.ONLY_SET = '1'
    process.env = { ...process.env }
    process.env.REPLACED
    Object.defineProperty(process, 'env', { value: {} })
    process.env.DEFINED`)
  expect(env).toEqual(['PATH', 'IN', 'OWN', '', 'REPLACED', 'DEFINED'])
})

test.each([
  '({ ...env })',
  'Object.assign({}, env)',
  'Object.entries(env)',
  'JSON.stringify(env)',
  'structuredClone(env)',
  'for (const name in env) if (Object.hasOwn(env, name)) env[name]',
])('%s counts as the whole environment, and does not take back a single read', async (copy) => {
  const { env } = await trace(`const { env } = process; env.PATH; ${copy}`)
  expect(env.filter((name) => name !== 'toJSON')).toEqual(['PATH', ''])
})

test("Node's own copy for a child does not count", async () => {
  const { env } = await trace(`cp.spawnSync(process.execPath, ['-e', '0'])`)
  expect(env).not.toContain('')
})

test.each([
  ['Object.keys(process.env).filter(key => {\n  return /^debug_/i.test(key);\n})', 'debug_*'],
  ['Object.keys(process.env).filter(function(e){return/^debug_/i.test(e)})', 'debug_*'],
  ["Object.keys(process.env).filter((name) => name.startsWith('APP_'))", 'APP_*'],
  ["Object.keys(process.env).filter((name) => name.startsWith('APP_') || name.endsWith('_URL'))", ''],
  ["Object.keys(process.env).filter((name) => !name.startsWith('APP_'))", ''],
])('%s can show %j', async (listing, variables) => {
  const { env } = await trace(listing)
  expect(env.filter((name) => !(name in process.env))).toEqual([variables])
})

test("a sandbox's environment and functions are traced", async () => {
  const activity = await run(`
    const vm = require('node:vm'), tracer = traceActivity()
    const context = vm.createContext({ env: tracer.watchEnv({}) })
    tracer.traceTexts(vm.runInContext('Function.prototype', context))
    tracer.start()
    vm.runInContext('env.INSIDE; String(() => 1)', context)
    return tracer.take()`)
  expect(activity).toMatchObject({ env: ['INSIDE'], texts: ['() => 1'] })
})

const uses = {
  'setting and deleting': `
    process.env.TZ = 'Asia/Tokyo'; process.env.TZ = 'Asia/Kolkata'
    process.env.N = 1; process.env.N = 2; process.env.GONE = 1; delete process.env.GONE
    Object.defineProperty(process.env, 'D', { value: 3, writable: true, enumerable: true, configurable: true })
    Object.create(process.env).CHILD = 1
    return [new Date(0).getHours(), process.env.N, process.env.D, 'GONE' in process.env, 'CHILD' in process.env]`,
  'replacing and restoring': `
    const before = process.env
    Object.defineProperty(process, 'env', { value: { A: 1 } })
    const seen = process.env.A
    process.env = before
    return [seen, process.env === before]`,
  inspecting: `
    for (const name in process.env) delete process.env[name]
    process.env.A = '1'
    return [util.inspect(process.env), util.inspect({ env: process.env }), String(process.env)]`,
  cloning: `
    process.env.A = '1'
    const value = { list: [process.env], map: new Map([[1, process.env]]), set: new Set([process.env]) }
    value.self = value
    const copy = structuredClone(value)
    let error
    try { structuredClone([() => {}]) } catch ({ name }) { error = name }
    return [structuredClone(process.env).A, copy.list[0].A, copy.map.get(1).A, [...copy.set][0].A, copy.self === copy, error]`,
  'sending to a thread': `
    const { Worker } = require('node:worker_threads')
    process.env.A = '1'
    const worker = new Worker(\`
      const { parentPort, workerData } = require('node:worker_threads')
      parentPort.once('message', (env) => parentPort.postMessage([process.env.A, workerData.env.A, env.A]))\`,
      { eval: true, env: process.env, workerData: { env: process.env } })
    worker.postMessage(process.env)
    return require('node:events').once(worker, 'message')`,
}

test.each(Object.entries(uses))('%s works as it does untraced', async (_, body) => {
  const [plain, traced] = await compare(body)
  expect(traced).toEqual(plain)
})
