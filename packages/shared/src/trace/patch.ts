type Callable = (...args: unknown[]) => unknown

/** Told how a call ended: with its result, if it succeeded. */
export type Ended = (succeeded: boolean, value: unknown) => void

/** Sees a call before it is made, and may ask to be told how it ends. */
export type Observer = (args: unknown[], self: unknown) => Ended | void

/** How a function delivers its result. */
export type Delivery = 'return' | 'callback' | 'promise'

const { apply, construct, get, set } = Reflect
const originals = new WeakMap<object, object>()
let observing = false

/** What makes the traces of this thread incomplete: functions that could not be patched, and observers that threw. */
const missing = new Set<string>()
const thrown = new Set<string>()

/** The faults so far, each as a clause: `readFile is missing`. */
export const traceFaults = (): string[] => [...missing, ...thrown]

/** A new trace begins, which an observer that threw earlier does not spoil. */
export const forgetThrown = (): void => thrown.clear()

/** Reports a private member that is not as the tracer needs it. */
export const noteMissing = (member: string): void => void missing.add(`${member} is missing`)

/** The function behind a patched one; any other function as it is. */
export function unpatched(fn: object): object {
  const original = originals.get(fn)
  return original ? unpatched(original) : fn
}

/**
 * Routes calls of `owner[key]`, with or without `new`, through `around`. A proxy keeps the name, length
 * and properties of the original. A function that is missing is a fault.
 */
export function intercept(
  owner: object,
  key: string,
  around: (call: (args: unknown[]) => unknown, args: unknown[], self: unknown) => unknown,
): void {
  const original: Callable | undefined = get(owner, key)
  if (typeof original !== 'function') return noteMissing(key)
  const proxy = new Proxy(original, {
    apply: (target, self, args) => around((given) => apply(target, self, given), args, self),
    construct: (target, args, subclass) =>
      around((given) => construct(target, given, subclass), args, undefined) as object,
  })
  originals.set(proxy, original)
  set(owner, key, proxy)
  if (original.prototype?.constructor === original) set(original.prototype, 'constructor', proxy)
}

/** Shows each call of `owner[key]` to an observer. The calls that the observer makes itself are not observed. */
export function patch(owner: object, key: string, observe: Observer, delivery: Delivery = 'return'): void {
  intercept(owner, key, (call, args, self) => {
    if (observing) return call(args)
    let ended: Ended | void
    try {
      ended = unobserved(() => observe(args, self))
    } catch (error) {
      // Arguments that Node refuses too have used nothing.
      ended = (succeeded) => {
        if (succeeded) throw error
      }
    }
    if (typeof ended !== 'function') return call(args)
    return follow(call, args, delivery, (succeeded, value) => guarded(key, () => ended(succeeded, value)))
  })
}

/** Whether the tracer's own code is running. */
export const isObserving = (): boolean => observing

/** Does work of our own, which no observer sees. */
export function unobserved<T>(work: () => T): T {
  const wasObserving = observing
  observing = true
  try {
    return work()
  } finally {
    observing = wasObserving
  }
}

/** Runs the observer of `name`. If it throws, the traced code goes on, and the trace has a fault. */
export function guarded<T>(name: string, work: () => T): T | undefined {
  try {
    return unobserved(work)
  } catch (error) {
    thrown.add(`tracing ${name} failed: ${(error as Error | undefined)?.message}`)
    return undefined
  }
}

/** Does work of our own whose failure costs only time. */
export function quietly<T>(work: () => T): T | undefined {
  try {
    return unobserved(work)
  } catch {
    return undefined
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
  let hasThrown = true
  try {
    const result = call(
      delivery === 'callback'
        ? args.map((arg) => (typeof arg === 'function' ? tapped(arg as Callable, ended) : arg))
        : args,
    )
    hasThrown = false
    if (delivery === 'return') return succeed(result)
    // The derived promise is returned, so that a rejection nobody handles is still reported.
    return delivery === 'promise' ? (result as Promise<unknown>).then(succeed, fail) : result
  } finally {
    // No `catch`: Node would show our line in place of the one that threw.
    if (hasThrown) ended(false, undefined)
  }
}

const tapped = (callback: Callable, ended: Ended): Callable =>
  function (this: unknown, ...results) {
    ended(!results[0], results[0] || results[1])
    return apply(callback, this, results)
  }
