import path from 'node:path'
import type { AggregatedResult } from '@jest/test-result'
import { STATE_FOLDER } from '@livetest/shared/paths.ts'
import { intercept } from '@livetest/shared/trace/patch.ts'
import type { Jest, ProjectConfig } from './packages.ts'

// A watch plugin can only empty a run, which still clears the screen, asks git and prints "No tests found".
// Nor can it tell Jest's keys of results that came from elsewhere. Both need the hooks' other end.

interface Emitter {
  onFileChange(event: { projects: { config: ProjectConfig }[] }): void
  onTestRunComplete(run: object): void
}

export interface WatchMode {
  /** Makes `u` available, or takes it away. */
  setSnapshotFailure(failure: boolean): void
}

/** Thrown between Jest's update of its file lists and the run that would follow. */
const NO_RUN = Symbol('no run')

const isOwnWriting = (change: unknown) =>
  (change as { eventsQueue?: { filePath: string }[] }).eventsQueue?.every(({ filePath }) =>
    filePath.split(path.sep).includes(STATE_FOLDER),
  )

/** Stops Jest from running on a save. `isFailing` then decides, by absolute path, what `f` runs. */
export function takeOverSaves(jest: Jest, isFailing: (file: string) => boolean): WatchMode {
  const patched = new WeakSet<object>()
  const once = (target: object) => !patched.has(target) && patched.add(target)
  let emitter: Emitter | undefined
  let isSave = false
  let hasSnapshotFailure = false

  const catchSaves = (config: ProjectConfig) => {
    const { prototype } = jest('jest-haste-map').default.getStatic(config)
    if (!once(prototype)) return
    intercept(prototype, 'emit', (call, args) => {
      // Jest drops an open prompt at any change, and status.json changes after each batch.
      if (args[0] === 'change' && isOwnWriting(args[1])) return true
      isSave = args[0] === 'change'
      try {
        return call(args)
      } catch (error) {
        if (error !== NO_RUN) throw error
        return true
      } finally {
        isSave = false
      }
    })
  }

  intercept(jest('jest-watcher').JestHook.prototype, 'getEmitter', (call, args) => {
    emitter = call(args) as Emitter
    if (!once(emitter)) return emitter
    intercept(emitter, 'onFileChange', (tell, [event]) => {
      tell([event])
      for (const { config } of (event as Parameters<Emitter['onFileChange']>[0]).projects) catchSaves(config)
      if (isSave) throw NO_RUN
    })
    intercept(emitter, 'onTestRunComplete', (tell, [given]) => {
      tell([given])
      const run = given as AggregatedResult
      hasSnapshotFailure = run.snapshot.failure
      // Jest next reduces the results to a frozen table of failed files. Its prototype can stay alive.
      const failing = new Proxy({}, { get: (_, file) => isFailing(String(file)) })
      Object.defineProperty(run.testResults, 'reduce', {
        configurable: true,
        value: () => (Reflect.deleteProperty(run.testResults, 'reduce'), Object.create(failing)),
      })
    })
    return emitter
  })

  return {
    setSnapshotFailure(failure) {
      if (failure === hasSnapshotFailure) return
      const run = jest('@jest/test-result').makeEmptyAggregatedTestResult()
      run.snapshot.failure = failure
      emitter?.onTestRunComplete(run)
    },
  }
}
