import type { AdapterContext, Check, Module, RunEnd, Runner } from '../adapter.ts'
import { runAside } from './aside.ts'
import type { Method } from './messages.ts'
import { PATIENCE_MS, RunnerProcess } from './process.ts'

/**
 * A runner in a process of its own, started at the first call. After a crash, or a call that threw, the next
 * batch gets a new process, so that nothing half done is left to be trusted. Each one starts with `env`.
 */
export function remoteRunner(module: string, context: AdapterContext, env: NodeJS.ProcessEnv): Runner {
  let current: RunnerProcess | undefined
  const ending = new Set<Promise<void>>()

  const retire = () => {
    const old = current
    current = undefined
    if (!old) return
    const timer = setTimeout(() => old.kill(), PATIENCE_MS)
    const ended = old.ended.then(() => {
      clearTimeout(timer)
      ending.delete(ended)
    })
    ending.add(ended)
    old.release()
  }
  const live = () =>
    current && !current.isDead ? current : (current = new RunnerProcess(module, context, env))
  const call = async <Value>(method: Method, argument?: unknown) => {
    const process = live()
    try {
      return await process.call<Value>(method, argument)
    } catch (error) {
      if (current === process) retire()
      throw error
    }
  }

  return {
    open() {
      try {
        live()
      } catch {
        // The first call tries again, and tells why.
      }
    },
    async invalidate(changes) {
      if ((await call('invalidate', changes)) !== 'restart') return
      retire()
      await call('invalidate', [])
    },
    trace: async () => (current && !current.isDead ? call('trace') : undefined),
    async restart() {
      retire()
      // Its teardown must not undo the set-up of the next.
      await Promise.all(ending)
    },
    list: () => call('list'),
    testsAmong: async (files) => (await call<string[] | undefined>('testsAmong', files)) ?? [],
    passesWithNoTests: async () => (await call('passesWithNoTests')) === true,
    finish: () => call('finish'),
    compile: async (ids) => (await call<Module[] | undefined>('compile', ids)) ?? [],
    preloads: () => call('preloads'),
    check: async () => (await call<Check[] | undefined>('check')) ?? [],
    async warm(ids) {
      if (current && !current.isDead) await current.call('warm', ids)
    },
    async run({ signal, report, progress, ...request }) {
      const process = live()
      let timer: NodeJS.Timeout | undefined
      const abort = () => {
        process.send({ type: 'abort' })
        timer = setTimeout(() => process.kill(), PATIENCE_MS)
      }
      process.onReport = report
      process.onProgress = progress
      signal.addEventListener('abort', abort)
      try {
        return await call<RunEnd>('run', request)
      } finally {
        signal.removeEventListener('abort', abort)
        clearTimeout(timer)
      }
    },
    async runAside(request) {
      const setUp = current && !current.isDead ? await call('lendSetUp') : undefined
      return runAside({ module, context, env, setUp }, request)
    },
    async close() {
      retire()
      await Promise.all(ending)
    },
  }
}
