import type { TestProject } from 'vitest/node'
import { majorOf } from '../version.ts'
import { HEAP_FLAG } from '../worker/messages.ts'

type PoolOptions = Record<string, { execArgv?: string[] }>

/** Vitest 3 has one set of options for each pool; later versions have one for all. */
const poolOptionsOf = ({ config }: { config: object }) =>
  (config as { poolOptions?: PoolOptions }).poolOptions

/** Makes each of the project's workers load this file first. */
export function preload(project: TestProject, file: string): void {
  const flags = ['--require', file]
  if (majorOf(project.vitest) > 3) {
    const { execArgv, pool } = project.config
    // A thread refuses V8's flags.
    const isTunable = pool === 'forks' && !execArgv.some((flag) => /semi.space/.test(flag))
    project.config.execArgv = [...execArgv, ...(isTunable ? [HEAP_FLAG] : []), ...flags]
    return
  }
  // Only the root's options reach the pools.
  const { config } = project.vitest
  const all = ((config as { poolOptions?: PoolOptions }).poolOptions ??= {})
  for (const pool of ['forks', 'threads', 'vmForks', 'vmThreads']) {
    const execArgv = all[pool]?.execArgv ?? []
    if (!execArgv.includes(file)) all[pool] = { ...all[pool], execArgv: [...execArgv, ...flags] }
  }
}

/** The pool options that share no worker between test files, whatever their value. */
const NEVER_SHARES = /^(execArgv|(min|max)(Forks|Threads)|memoryLimit|useAtomics)$/

/** Whether each test file gets a worker of its own. An option or a value that we do not know may share one. */
export function isIsolated(project: TestProject): boolean {
  const { isolate, pool } = project.config
  const shares = ([key, value]: [string, unknown]) =>
    key === 'isolate' ? (value ?? true) !== true : Boolean(value) && !NEVER_SHARES.test(key)
  // Vitest 3's pools take `isolate` from the root, even for a project that does not extend it.
  const options = [project, project.vitest].flatMap((one) => Object.entries(poolOptionsOf(one)?.[pool] ?? {}))
  return isolate === true && !options.some(shares)
}
