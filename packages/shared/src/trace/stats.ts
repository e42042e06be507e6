import fs from 'node:fs'
import { toAbsolute } from './absolute-paths.ts'
import { type Observer, intercept, isObserving, patch, unobserved } from './patch.ts'
import type { Note } from './types.ts'

const { defineProperty, get, getPrototypeOf } = Reflect

/** A build tool such as `tsc -b` compares times, and reads no source while its output is newer. */
const TELLING = ['size', 'mode', 'mtime', 'mtimeMs', 'mtimeNs', 'ctime', 'ctimeMs']

/** They read the mode, but only for the kind of file. */
const KIND_CHECKS = ['File', 'Directory', 'SymbolicLink', 'BlockDevice', 'CharacterDevice', 'FIFO', 'Socket']

/**
 * Counts a file as read when its size, mode or time is taken from a `stat`. Most callers want only the kind, and must not
 * come to depend on the bytes.
 */
export function traceStats(note: Note): void {
  const observe: Observer = ([given]) => {
    const file = toAbsolute(given)
    return (succeeded, result) => {
      const stats = result as fs.Stats | undefined
      if (!succeeded || file === undefined || !stats?.isFile()) return
      for (const key of TELLING.filter((one) => Object.hasOwn(stats, one))) {
        let value: unknown = get(stats, key)
        defineProperty(stats, key, {
          get: () => (isObserving() || note('read', file), value),
          set: (given: unknown) => (value = given),
        })
      }
    }
  }
  for (const name of ['stat', 'lstat']) {
    patch(fs, `${name}Sync`, observe)
    patch(fs, name, observe, 'callback')
    patch(fs.promises, name, observe, 'promise')
  }
  // `Stats` and `BigIntStats` share a base, and Node 20 has a second `isFile` on `Stats` itself.
  const own = fs.Stats.prototype
  for (const key of KIND_CHECKS.map((kind) => `is${kind}`)) {
    for (const owner of [getPrototypeOf(own)!, ...(Object.hasOwn(own, key) ? [own] : [])])
      intercept(owner, key, (call, args) => unobserved(() => call(args)))
  }
}
