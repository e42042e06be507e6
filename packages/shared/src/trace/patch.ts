type Callable = (...args: unknown[]) => unknown

/** Told how a call ended: with its result, or with its error. */
export type Ended = (succeeded: boolean, value: unknown) => void

/** Sees a call before it is made, and may ask to be told how it ends. */
export type Observer = (args: unknown[], self: unknown) => Ended | void

/** How a function delivers its result. */
export type Delivery = 'return' | 'callback' | 'promise'

const { apply, construct, get, set } = Reflect
const originals = new WeakMap<object, object>()
let observing = false

/** The function behind a patched one; any other function as it is. */
export function unpatched(fn: object): object {
  const original = originals.get(fn)
  return original ? unpatched(original) : fn
}

/**
 * Routes calls of `owner[key]`, with or without `new`, through `around`. A proxy keeps the name, length
 * and properties of the original. Does nothing if this version of Node lacks the function.
 */
export function intercept(
  owner: object,
  key: string,
  around: (call: (args: unknown[]) => unknown, args: unknown[], self: unknown) => unknown,
): void {
  const original: Callable | undefined = get(owner, key)
  if (typeof original !== 'function') return
  const proxy = new Proxy(original, {
    apply: (target, self, args) => around((given) => apply(target, self, given), args, self),
    construct: (target, args, subclass) =>
      around((given) => construct(target, given, subclass), args, undefined) as object,
  })
  originals.set(proxy, original)
  set(owner, key, proxy)
  if (original.prototype?.constructor === original) set(original.prototype, 'constructor', proxy)
}

/**
 * Shows each call of `owner[key]` to an observer. What the observer throws is dropped, and the
 * calls that it makes itself are not observed.
 */
export function patch(owner: object, key: string, observe: Observer, delivery: Delivery = 'return'): void {
  intercept(owner, key, (call, args, self) => {
    const ended = quietly(() => observe(args, self))
    if (typeof ended !== 'function') return call(args)
    return follow(call, args, delivery, (succeeded, value) => quietly(() => ended(succeeded, value)))
  })
}

/** Runs an observer's work so that it can neither throw nor be observed. */
export function quietly<T>(work: () => T): T | undefined {
  if (observing) return undefined
  observing = true
  try {
    return work()
  } catch {
    return undefined
  } finally {
    observing = false
  }
}

function follow(
  call: (args: unknown[]) => unknown,
  args: unknown[],
  delivery: Delivery,
  ended: Ended,
): unknown {
  const succeed = (value: unknown) => {
    ended(true, value)
    return value
  }
  const fail = (error: unknown) => {
    ended(false, error)
    throw error
  }
  try {
    if (delivery === 'return') return succeed(call(args))
    // The derived promise is returned, so that a rejection nobody handles is still reported.
    if (delivery === 'promise') return (call(args) as Promise<unknown>).then(succeed, fail)
    return call(args.map((arg) => (typeof arg === 'function' ? tapped(arg as Callable, ended) : arg)))
  } catch (error) {
    return fail(error)
  }
}

const tapped = (callback: Callable, ended: Ended): Callable =>
  function (this: unknown, ...results) {
    ended(!results[0], results[0] || results[1])
    return apply(callback, this, results)
  }
