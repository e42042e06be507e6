import { patch } from './patch.ts'

/** Adds to the number of times that a variable was read; a negative change takes reads back. */
type CountRead = (name: string, change: 1 | -1) => void

export interface EnvObserver {
  count: CountRead
  /** The names were asked for, as they are for any copy. */
  listed(): void
}

const { defineProperty, get, getOwnPropertyDescriptor, has, ownKeys, set } = Reflect
const envByProxy = new WeakMap<object, object>()

/** The environment behind one of our proxies; undefined for any other object. */
export const envBehind = (value: object): object | undefined => envByProxy.get(value)

/** Keeps `owner.env` watched, whatever object is put there. */
export function traceEnv(owner: { env: object }, observer: EnvObserver): void {
  const proxies = new WeakMap<object, object>()
  let current: unknown
  const assign = (env: unknown) => {
    current = env
    if (typeof env !== 'object' || env === null || envBehind(env)) return
    if (!proxies.has(env)) proxies.set(env, watchEnv(env, observer))
    current = proxies.get(env)
  }
  const read = () => current
  const install = () => {
    const descriptor = getOwnPropertyDescriptor(owner, 'env')
    if (!descriptor?.writable) return
    assign(descriptor.value)
    defineProperty(owner, 'env', { get: read, set: assign })
  }
  install()
  // Defining a value over an accessor would leave it read-only and unwatched: step aside for the call.
  patch(Object, 'defineProperty', (args) => {
    if (args[0] !== owner || args[1] !== 'env') return undefined
    if (getOwnPropertyDescriptor(owner, 'env')?.get === read) {
      defineProperty(owner, 'env', { value: current, writable: true })
    }
    return install
  })
}

/**
 * A stand-in for an environment that counts reads of single variables. A copy looks like a listing and
 * then a read of every name in order. The listing stands for those, so they are taken back at the last name.
 */
export function watchEnv<Env extends object>(env: Env, { count, listed }: EnvObserver): Env {
  let checks = sweep([], count)
  let values = sweep([], count)
  const proxy: Env = new Proxy(env, {
    ownKeys(target) {
      listed()
      const keys = ownKeys(target)
      const names = keys.filter((key) => typeof key === 'string')
      checks = sweep(names, count)
      values = sweep(names, count)
      return keys
    },
    getOwnPropertyDescriptor(target, key) {
      if (typeof key === 'string') checks.read(key)
      return getOwnPropertyDescriptor(target, key)
    },
    get(target, key) {
      if (typeof key === 'string' && values.read(key)) checks.takeBack()
      return get(target, key)
    },
    has(target, key) {
      if (typeof key === 'string') count(key, 1)
      return has(target, key)
    },
    // With the proxy as receiver, Node's own setter, which coerces and applies TZ, would be passed by.
    set: (target, key, value, receiver) => set(target, key, value, receiver === proxy ? target : receiver),
  })
  envByProxy.set(proxy, env)
  return proxy
}

/** Follows one pass over a listing, in which a name may be read several times in a row. */
function sweep(names: string[], count: CountRead) {
  const held: string[] = []
  let next = 0
  const takeBack = () => {
    for (const name of held.splice(0)) count(name, -1)
  }
  /** Counts a read, and says whether it completed the pass. */
  const read = (name: string): boolean => {
    count(name, 1)
    if (name === names[next - 1]) held.push(name)
    if (name !== names[next]) return false
    held.push(name)
    if (++next < names.length) return false
    takeBack()
    return true
  }
  return { read, takeBack }
}
