import { AsyncLocalStorage } from 'node:async_hooks'
import type { Runner } from '../adapter.ts'
import { privateFolder } from '../private-folder.ts'
import { type Caller, callers } from './callers.ts'
import { watchEnv } from './env.ts'
import { observe } from './observe.ts'
import { type RecordOptions, RunnerRecord } from './runner-record.ts'
import type { Note } from './types.ts'

// A runner's own process is traced like a test. All that it does is recorded, unless it is work that livetest follows
// more exactly or repeats in each batch, such as finding the test files. That work runs in a scope of its own.

const UNRECORDED: Note = () => {}

export interface RunnerTracerOptions extends RecordOptions {
  /** Whether a call with this stack comes from the runner's own code alone. */
  isRunners(stack: Caller[]): boolean
  /** Record only inside scopes. For a runner that watches and schedules by itself. */
  isScopedOnly?: boolean
}

interface State {
  scopes: AsyncLocalStorage<Note | undefined>
  options?: RunnerTracerOptions
  record?: RunnerRecord
  firstEnv?: NodeJS.ProcessEnv
}

/** On the global object, since a config may load this module more than once. */
const state = ((globalThis as Record<symbol, State | undefined>)[Symbol.for('livetest.runner')] ??= {
  scopes: new AsyncLocalStorage(),
})

const noteNow = () =>
  state.scopes.getStore() ?? (state.options!.isScopedOnly ? UNRECORDED : state.record!.note)

/** Begins a new record. Call it before the runner loads its config. */
export function beginRecord(options: RunnerTracerOptions): RunnerRecord {
  const isFirst = state.record === undefined
  state.options = options
  state.record = new RunnerRecord(options)
  if (isFirst) {
    state.firstEnv = { ...process.env }
    install(options)
  }
  return state.record
}

/** `undefined` before the first `beginRecord`. */
export const currentRecord = (): RunnerRecord | undefined => state.record

/** The environment as it was when the first record began. */
export const environmentAtFirstRecord = (): NodeJS.ProcessEnv | undefined => state.firstEnv

/** Sends what this work does, now and in its callbacks, to `note` in place of the record. */
export const within = <Result>(note: Note, work: () => Result): Result => state.scopes.run(note, work)

export const unrecorded = <Result>(work: () => Result): Result => within(UNRECORDED, work)

/** Leaves any scope. */
export const recorded = <Result>(work: () => Result): Result => state.scopes.run(undefined, work)

/** The same runner, with every call outside the record: its own scopes say what counts. */
export const outsideRecord = (runner: Runner): Runner =>
  Object.fromEntries(
    Object.entries(runner).map(([name, method]: [string, (...args: unknown[]) => unknown]) => [
      name,
      (...args: unknown[]) => unrecorded(() => method(...args)),
    ]),
  ) as unknown as Runner

/** Runs global set-up or teardown. One that sets an exit code fails the user's own command, and so throws here. */
export async function runGlobalHook(record: RunnerRecord, hook: () => Promise<unknown>): Promise<void> {
  const before = process.exitCode
  process.exitCode = undefined
  try {
    await within(record.noteSetUp, hook)
    if (process.exitCode) throw new Error(`It set the exit code to ${String(process.exitCode)}.`)
  } finally {
    process.exitCode ||= before
  }
}

function install({ isRunners }: RunnerTracerOptions): void {
  const isForeign = (stack: Caller[]) => noteNow() === UNRECORDED || isRunners(stack)
  const env = observe({
    note: (use, subject) => noteNow()(use, subject),
    logFolder: () => (isForeign(callers()) ? undefined : privateFolder()),
    isRunners: isForeign,
  })
  process.env = watchEnv(process.env, env)
}
