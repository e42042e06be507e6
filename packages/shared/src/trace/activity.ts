import { traceEnv, watchEnv } from './env.ts'
import { noteSqlite } from './modules.ts'
import { traceNetwork } from './network.ts'
import { type ObserveOptions, observe } from './observe.ts'
import { forgetThrown, traceFaults } from './patch.ts'
import { Recording } from './recording.ts'
import { traceTexts } from './texts.ts'
import type { Activity, Note } from './types.ts'

/** Records what the code in this thread does. */
export interface ActivityTracer {
  /** Forgets what was recorded for a test, and records from now on. */
  start(): void
  /** What has been recorded since the last `start`, and the source of each function that was turned into text. */
  take(): Activity & { texts: string[] }
  /** Does work of the worker itself, such as loading an environment, whose results later tests will meet too. */
  forWorker<Value>(work: () => Promise<Value>): Promise<Value>
  /** What the worker itself has done, there and before the first `start`, since this was last asked. */
  takeWorkers(): Activity
  /** For what a test does that no patch sees. */
  note: Note
  /** For a sandbox with an environment of its own: the stand-in to put in its place. */
  watchEnv<Env extends object>(env: Env): Env
  /** For a sandbox with a `Function.prototype` of its own. */
  traceTexts(functionPrototype: object): void
}

export interface TracerOptions extends Pick<ObserveOptions, 'isRunners'> {
  /** A private folder, for the logs of children. */
  folder: string
}

/** Installs the patches. Call it once, before any other code takes functions from Node's modules. */
export function traceActivity({ folder, isRunners }: TracerOptions): ActivityTracer {
  let workers = new Recording()
  let test: Recording | undefined
  let workerTasks = 0
  const texts = new Set<string>()
  /** Its connections, each with a way to ask whether the server is its own. */
  const connections = new Map<string, () => boolean>()
  const noteText = (text: string) => test && texts.add(text)

  const note: Note = (use, subject) => (test && workerTasks === 0 ? test : workers).note(use, subject)
  const env = observe({
    note,
    logFolder: () => folder,
    isRunners,
  })
  traceEnv(process, env)
  traceNetwork((what, isOwn) => {
    // One connection to another's server is enough, whoever has that address afterwards.
    if (connections.get(what)?.() !== false) connections.set(what, isOwn)
  })
  traceTexts(Function.prototype, noteText)

  return {
    note,
    start() {
      test = new Recording()
      texts.clear()
      connections.clear()
      forgetThrown()
    },
    take() {
      const recording = test ?? new Recording()
      for (const [what, isOwn] of connections) if (!isOwn()) recording.note('connected', what)
      noteSqlite(recording.note)
      return { ...activityOf(recording), texts: [...texts] }
    },
    async forWorker(work) {
      workerTasks++
      try {
        return await work()
      } finally {
        workerTasks--
      }
    },
    takeWorkers() {
      const activity = activityOf(workers)
      workers = new Recording()
      return activity
    },
    watchEnv: (given) => watchEnv(given, env),
    traceTexts: (functionPrototype) => traceTexts(functionPrototype, noteText),
  }
}

function activityOf(recording: Recording): Activity {
  const silent = recording.collect()
  const [program = silent] = recording.of('untraced', 'native')
  const opaque = program ?? recording.of('connected')[0]
  const [fault] = [...recording.of('fault'), ...traceFaults()]
  return {
    read: recording.of('read'),
    probed: recording.of('probed'),
    listed: recording.of('listed'),
    walked: recording.of('walked'),
    written: recording.of('written', 'changed'),
    env: [...recording.of('env'), ...(program ? [''] : [])],
    programs: recording.of('program'),
    missed: recording.of('missed'),
    ...(opaque && { opaque }),
    ...(program && { readsAnyFile: true }),
    ...(fault && { fault }),
  }
}
