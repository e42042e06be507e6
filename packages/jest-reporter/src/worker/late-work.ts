import { setImmediate, setTimeout } from 'node:timers/promises'

// In Jest's main process, what a test file has left running can still fail the run: Jest sets the exit code when it
// logs or imports after its tests, and an error that it throws ends the process.

export const LATE_WORK =
  'It logged, imported or set the exit code after its tests were done, so `jest --runInBand` exits with 1. Run that to see where, and await or cancel the work.'

/** After this long, Jest too says that it "did not exit". */
const PATIENCE_MS = 1000
const STEP_MS = 5

/** Timers, requests, connections and programs. A server that only listens does nothing by itself. */
const PENDING = /Timeout|Immediate|Req|Connect|TCPSocket|Process/

const pending = () => process.getActiveResourcesInfo().filter((kind) => PENDING.test(kind))

/** Milliseconds until the first timer fires. Only a diagnostic report tells that. */
function nextTimerIn(): number {
  const { libuv } = process.report.getReport() as {
    libuv: { type: string; is_active: boolean; is_referenced: boolean; firesInMsFromNow: number }[]
  }
  const timer = libuv.find(
    ({ type, is_active, is_referenced }) => type === 'timer' && is_active && is_referenced,
  )
  return timer?.firesInMsFromNow ?? 0
}

/** Call it before a test file. What it returns waits for the work that the file left, and says if that set the exit code. */
export function watchLateWork(): () => Promise<boolean> {
  const before = pending().length
  process.exitCode = undefined
  return async () => {
    const end = Date.now() + PATIENCE_MS
    while (!process.exitCode) {
      await setImmediate()
      const left = pending()
      if (left.length <= before) break
      const wait = Math.max(left.every((kind) => kind === 'Timeout') ? nextTimerIn() : 0, STEP_MS)
      if (Date.now() + wait > end) break
      await setTimeout(wait)
    }
    return Boolean(process.exitCode)
  }
}
