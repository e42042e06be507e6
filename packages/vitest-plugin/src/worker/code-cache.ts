import fs from 'node:fs'
import path from 'node:path'
import vm from 'node:vm'
import { hash } from '@livetest/shared/hash.ts'
import { quietly } from '@livetest/shared/trace/patch.ts'

// Taken before any test can mock them.
const { readFileSync, writeFileSync, renameSync } = fs

/** A smaller module compiles faster than its cache is read. */
const MIN_LENGTH = 3000

/** V8's bytecode for the project's modules, passed from worker to worker. It saves more than tracing costs. */
export class CodeCache {
  readonly #folder: string
  readonly #missed = new Map<string, { script: vm.Script; key: string }>()

  constructor(folder: string) {
    this.#folder = folder
  }

  compile(code: string, options: vm.ScriptOptions): vm.Script {
    if (code.length < MIN_LENGTH) return new vm.Script(code, options)
    const file = path.join(this.#folder, `${hash(options.filename ?? '')}.code`)
    // V8 checks only the length of the source, so each cache leads with the hash of its own.
    const key = hash(code)
    const stored = quietly(() => readFileSync(file))
    const isCurrent = stored?.toString('latin1', 0, key.length) === key
    const script = new vm.Script(code, {
      ...options,
      cachedData: isCurrent ? stored.subarray(key.length) : undefined,
    })
    if (!isCurrent || script.cachedDataRejected) this.#missed.set(file, { script, key })
    return script
  }

  /**
   * Collects the bytecode of what had none, and returns the way to store it. Call it before coverage is taken:
   * that marks functions as reported, and a cache with such marks would hide them from the next worker's trace.
   */
  collect(writer: string): () => void {
    const caches = [...this.#missed].map(([file, { script, key }]) => ({
      file,
      key,
      data: script.createCachedData(),
    }))
    this.#missed.clear()
    return () =>
      quietly(() => {
        for (const { file, key, data } of caches) {
          writeFileSync(`${file}-${writer}`, Buffer.concat([Buffer.from(key), data]))
          renameSync(`${file}-${writer}`, file)
        }
      })
  }
}
