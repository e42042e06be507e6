import { syncBuiltinESMExports } from 'node:module'
import { type Caller, callers } from './callers.ts'
import { keepEnvCloneable } from './env-cloning.ts'
import { listedVariables } from './env-listings.ts'
import type { EnvObserver } from './env.ts'
import { traceFiles } from './files.ts'
import { traceModules } from './modules.ts'
import { guarded, isObserving } from './patch.ts'
import { type LogFolder, traceProcesses } from './processes.ts'
import { traceStats } from './stats.ts'
import type { Note } from './types.ts'

export interface ObserveOptions {
  note: Note
  logFolder: LogFolder
  /** Whether a listing of the environment with this stack is the test runner's own, and so shows it to no test. */
  isRunners?(stack: Caller[]): boolean
}

/**
 * Installs the patches that every traced thread has: a test's, its children's, and the runner's own. Call it once,
 * before any other code takes functions from Node's modules. Returns the observer for the thread's environments.
 */
export function observe({ note, logFolder, isRunners }: ObserveOptions): EnvObserver {
  const listed = () => {
    const stack = callers()
    for (const variables of isRunners?.(stack) ? [] : listedVariables(stack)) note('env', variables)
  }
  traceFiles(note)
  traceStats(note)
  traceModules(note)
  traceProcesses(note, logFolder)
  keepEnvCloneable(() => note('env', ''))
  syncBuiltinESMExports()
  return {
    count: (name, change) => isObserving() || name === '' || note(change > 0 ? 'env' : 'env-undone', name),
    listed: () => isObserving() || guarded('process.env', listed),
  }
}
