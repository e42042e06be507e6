import fs from 'node:fs'
import path from 'node:path'
import { threadId } from 'node:worker_threads'
import { traceActivity } from '@livetest/shared/trace/activity.ts'
import { traceFunctions } from '@livetest/shared/trace/functions.ts'
import { quietly } from '@livetest/shared/trace/patch.ts'
import { traceMissedRequires } from '@livetest/shared/trace/requires.ts'
import { followWorker } from '../private/worker-life.ts'
import type { WorkerOptions, WorkerTrace } from './message.ts'
import { type Evaluated, loadedModules } from './modules.ts'

// Taken before any test can mock them.
const { writeFileSync, renameSync } = fs
const { pid } = process
const { stringify } = JSON

/** Runs in every Vitest worker before Vitest itself does. `preload` is the `--require` that brought it in. */
export function trace({ folder, countsFunctions }: WorkerOptions, preload: string): void {
  // A process that a test forks inherits these flags, and is not ours to trace.
  const flag = process.execArgv.indexOf(preload)
  if (flag > 0) process.execArgv.splice(flag - 1, 2)

  const activity = traceActivity()
  const missed = new Set<string>()
  const evaluated: Evaluated[] = []
  let functions: ReturnType<typeof traceFunctions> | undefined
  let isRecording = false
  let count = 0
  traceMissedRequires((name) => missed.add(name))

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
    evaluates(module) {
      countFunctions()
      record()
      evaluated.push(module)
    },
    finished(run) {
      const { texts, ...rest } = activity.take()
      const modules = loadedModules(evaluated, functions?.take(), texts)
      functions = undefined
      const message: WorkerTrace = { ...run, modules, activity: rest, missed: [...missed] }
      const file = path.join(folder, `${pid}-${threadId}-${count++}`)
      quietly(() => {
        writeFileSync(file, stringify(message))
        renameSync(file, `${file}.json`)
      })
    },
  })
}
