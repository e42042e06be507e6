import { types } from 'node:util'
import { MessagePort } from 'node:worker_threads'
import { envBehind } from './env.ts'
import { intercept, quietly } from './patch.ts'

/**
 * V8 refuses to clone a proxy, so a clone that fails on a watched environment is tried again with the
 * real one. A port also carries `workerData`, and the messages of workers and broadcast channels.
 */
export function keepEnvCloneable(listed: () => void): void {
  const retry = (call: (args: unknown[]) => unknown, args: unknown[]) => {
    try {
      return call(args)
    } catch (error) {
      const value = quietly(() => (holdsEnv(args[0]) ? withRealEnv(args[0]) : undefined))
      if (!value) throw error
      listed()
      return call(args.with(0, value))
    }
  }
  intercept(globalThis, 'structuredClone', retry)
  intercept(MessagePort.prototype, 'postMessage', retry)
}

function holdsEnv(value: unknown, seen = new Set<object>()): value is object {
  if (typeof value !== 'object' || value === null || seen.has(value)) return false
  if (envBehind(value)) return true
  seen.add(value)
  const parts = types.isMap(value) || types.isSet(value) ? [...value] : Object.values(value)
  return parts.some((part) => holdsEnv(part, seen))
}

/** Copies only the containers on the way to an environment: the rest may be ports or buffers to transfer. */
function withRealEnv(value: unknown, copies = new Map<object, object>()): unknown {
  if (!holdsEnv(value)) return value
  const known = envBehind(value) ?? copies.get(value)
  if (known) return known
  const real = (part: unknown) => withRealEnv(part, copies)
  const remember = <Copy extends object>(copy: Copy) => {
    copies.set(value, copy)
    return copy
  }
  if (types.isMap(value)) {
    const copy = remember(new Map())
    for (const [key, part] of value) copy.set(real(key), real(part))
    return copy
  }
  if (types.isSet(value)) {
    const copy = remember(new Set())
    for (const part of value) copy.add(real(part))
    return copy
  }
  const copy = remember(Array.isArray(value) ? [] : {})
  for (const [key, part] of Object.entries(value)) Reflect.set(copy, key, real(part))
  return copy
}
