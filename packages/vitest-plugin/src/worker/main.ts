import fs from 'node:fs'
import module from 'node:module'
import path from 'node:path'
import vm from 'node:vm'
import { threadId } from 'node:worker_threads'
import { traceActivity } from '@livetest/shared/trace/activity.ts'
import { traceFunctions } from '@livetest/shared/trace/functions.ts'
import { quietly } from '@livetest/shared/trace/patch.ts'
import { followWorker } from '../private/worker-life.ts'
import { isVitests } from '../vitest-files.ts'
import { CodeCache } from './code-cache.ts'
import { Journal } from './journal.ts'
import { HEAP_FLAG, type WorkerOptions, type WorkerTrace } from './messages.ts'
import { type Evaluated, loadedModules } from './modules.ts'

// Taken before any test can mock them.
const { writeFileSync, renameSync } = fs
const { pid } = process
const { stringify } = JSON

/** Node 22 and later. */
const compileCache = module as { enableCompileCache?(): unknown; flushCompileCache?(): void }

/** Runs in every Vitest worker before Vitest itself does. `preload` is the `--require` that brought it in. */
export function trace({ folder, countsFunctions, journal: kept }: WorkerOptions, preload: string): void {
  // A process that a test forks would inherit these flags.
  for (const flags of [['--require', preload], [HEAP_FLAG]]) {
    const last = process.execArgv.lastIndexOf(flags.at(-1)!)
    if (last >= 0) process.execArgv.splice(last + 1 - flags.length, flags.length)
  }
  // It would blur the user's own V8 coverage.
  if (countsFunctions) compileCache.enableCompileCache?.()

  const startedAt = Date.now()
  const activity = traceActivity({ folder: path.join(folder, 'children'), isRunners: isVitests })
  const cache = new CodeCache(path.join(folder, 'code'))
  const journal = kept && new Journal(path.join(folder, 'journals'), kept === 'output')
  const evaluated: Evaluated[] = []
  let functions: ReturnType<typeof traceFunctions> | undefined
  let isRecording = false
  let count = 0

  const countFunctions = () => {
    if (countsFunctions && count === 0) functions ??= traceFunctions()
  }
  // Nothing is ever cleared: a worker that runs several files carries state from each into the next.
  const record = () => {
    if (!isRecording) activity.start()
    isRecording = true
  }

  followWorker({
    started: countFunctions,
    sandboxed: record,
    enters: (scope) => quietly(() => journal?.follow(scope)),
    compiles(module, options) {
      countFunctions()
      record()
      evaluated.push(module)
      return functions ? cache.compile(module.code, options) : new vm.Script(module.code, options)
    },
    finished(run) {
      journal?.close()
      const { texts, ...rest } = activity.take()
      const isShared = count > 0 || run.files.length > 1
      const name = `${pid}-${threadId}-${count++}`
      const storeCode = cache.collect(name)
      const scripts = functions?.take()
      if (scripts) storeCode()
      const modules = loadedModules(evaluated, scripts, texts)
      functions = undefined
      // Vitest's own modules read many variables, to learn which CI or agent runs them.
      const own = { ...activity.takeWorkers(), env: [] }
      const message: WorkerTrace = { ...run, modules, activity: rest, own, startedAt, isShared }
      const file = path.join(folder, name)
      quietly(() => {
        writeFileSync(file, stringify(message))
        renameSync(file, `${file}.json`)
        // Before version 5, Vitest kills a worker with no time for this.
        compileCache.flushCompileCache?.()
      })
    },
  })
}
