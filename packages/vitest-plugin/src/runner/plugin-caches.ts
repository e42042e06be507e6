import { hash } from '@livetest/shared/hash.ts'
import type { RunnerRecord } from '@livetest/shared/trace/runner-record.ts'
import type { DevEnvironment, Plugin } from 'vite'

/** Whether Vite, Vitest or one of Vite's official plugins has made it. */
export const isBuiltIn = ({ name }: Plugin): boolean =>
  /^(vite|vitest|builtin|native):|^(alias|vitest|livetest)$/.test(name)

type Handler = (this: unknown, ...args: unknown[]) => unknown
type Around = (call: () => unknown, args: unknown[]) => unknown

/** Environments share a plugin, and one that is passed in from outside the config outlives a restart. */
const arounds = new WeakMap<Handler, Around>()

/** Routes the calls of a plugin's hook through `around`, in place of any earlier one. */
export function wrapHook(plugin: Plugin, name: 'resolveId' | 'transform', around: Around): void {
  const hook = plugin[name] as Handler | { handler: Handler } | undefined
  const handler = typeof hook === 'object' ? hook.handler : hook
  if (!handler) return
  if (arounds.has(handler)) return void arounds.set(handler, around)
  const wrapped: Handler = function (...args) {
    return arounds.get(wrapped)!.call(this, () => handler.apply(this, args), args)
  }
  arounds.set(wrapped, around)
  Reflect.set(plugin, name, typeof hook === 'object' ? { ...hook, handler: wrapped } : wrapped)
}

/**
 * Notices a plugin that answers from a cache of its own. Vitest sends no hot updates, which is when such a plugin would
 * drop it, so its old answer would pass for the module's new code. The runner then has to restart.
 */
export class PluginCaches {
  readonly #record: RunnerRecord
  /** Files that have changed, and that no plugin has read since. */
  readonly #unread = new Set<string>()

  constructor(record: RunnerRecord, environments: Iterable<DevEnvironment>) {
    this.#record = record
    const plugins = new Set([...environments].flatMap((environment) => environment.plugins))
    for (const plugin of plugins) if (!isBuiltIn(plugin)) this.#checkTransforms(plugin)
  }

  noteChange(file: string): void {
    this.#unread.add(file)
  }

  /** A file that plugins read for a module, and that has changed, has to be read again. */
  checkReads(before: Iterable<string>, now: Iterable<string>): void {
    for (const file of now) this.#unread.delete(file)
    for (const file of before) if (this.#unread.has(file)) this.#record.isOutdated = true
  }

  /** Other code has to give another result. One that is the same by chance costs only the restart. */
  #checkTransforms(plugin: Plugin): void {
    const last = new Map<string, { input: string; output: string }>()
    wrapHook(plugin, 'transform', async (call, [code, id]) => {
      const result = await call()
      if (!result) return result
      const { code: compiled = result, map } = result as { code?: unknown; map?: unknown }
      const now = { input: hash(String(code)), output: hash(JSON.stringify([compiled, map])) }
      const before = last.get(String(id))
      if (before && before.input !== now.input && before.output === now.output) this.#record.isOutdated = true
      last.set(String(id), now)
      return result
    })
  }
}
