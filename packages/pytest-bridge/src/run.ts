import path from 'node:path'
import type { FileReport, RunEnd } from '@livetest/shared/adapter.ts'
import { toProjectPath } from '@livetest/shared/paths.ts'
import type { Progress } from '@livetest/shared/progress.ts'
import { clipText, errored } from '@livetest/shared/results.ts'
import type { Listing } from './listing.ts'
import { Live } from './live.ts'
import type { Message } from './messages.ts'
import type { Modules } from './modules.ts'
import type { Reports } from './reports.ts'
import type { Sessions } from './sessions.ts'

/** pytest has no limit of its own, and a test that hangs must not hold the verdict for ever. */
const DEFAULT_TIMEOUT_MS = 120_000
/** Of `timeoutMs`. The engine's own timer is the last resort: it cannot name the test, or go on with the rest. */
const TIMEOUT_SHARE = 0.9

export interface Run {
  root: string
  listing: Listing
  sessions: Sessions
  modules: Modules
  reports: Reports
  timeoutMs?: number
  updateSnapshots?: boolean
  signal: AbortSignal
  report(report: FileReport): void
  progress(progress: Progress): void
}

/** Runs the files in one session. When one takes its session down, the others get another. */
export async function runFiles(run: Run, files: string[]): Promise<RunEnd> {
  const waiting = new Set(files.map((file) => path.resolve(run.root, file)))
  const passedOver: string[] = []
  const heard = new Set<string>()
  while (waiting.size > 0 && !run.signal.aborted)
    if (await runSession(run, waiting, passedOver, heard)) return 'bailed'
  return 'finished'
}

/**
 * Takes at least one file out of `waiting`, or adds one to `passedOver` whose import took the session down, unless it
 * is aborted or returns true, for a bail.
 */
async function runSession(
  run: Run,
  waiting: Set<string>,
  passedOver: string[],
  heard: Set<string>,
): Promise<boolean> {
  const { root, listing, sessions, modules, signal, timeoutMs } = run
  let current: Extract<Message, { type: 'began' }> | undefined
  let cause: string | undefined
  let hasBailed = false
  let hasEnded = false

  const limit = timeoutMs === undefined ? DEFAULT_TIMEOUT_MS : Math.round(timeoutMs * TIMEOUT_SHARE)
  const late = new AbortController()
  const timer = setTimeout(() => late.abort(), limit)
  const bridge = await sessions.take(listing.python, signal)
  const kill = () => sessions.kill(bridge)
  for (const one of [signal, late.signal]) one.addEventListener('abort', kill)
  if (signal.aborted || late.signal.aborted) kill()

  const live = new Live(run, waiting, heard)
  const { updateSnapshots } = run
  bridge.send({ type: 'run', files: [...waiting], passedOver, updateSnapshots, known: modules.hashes() })
  for (let message = await bridge.next(); !signal.aborted; message = await bridge.next()) {
    live.hear(message)
    if (message.type === 'began') {
      current = message
      if (timeoutMs === undefined) timer.refresh()
    } else if (message.type === 'modules') {
      modules.addAll(message.modules)
    } else if (message.type === 'report') {
      timer.refresh()
      waiting.delete(message.file)
      run.report(run.reports.of(message, listing.listed, listing.common))
    } else if (message.type === 'bailed') hasBailed = true
    else if (message.type === 'broken') cause = message.failure.message
    else if (message.type === 'ended') {
      hasEnded = true
      if (waiting.size === 0 || hasBailed) break
      cause ??= `pytest stopped with exit code ${message.status}`
    } else if (message.type === 'exited') {
      if (late.signal.aborted)
        cause = `It timed out after ${limit} ms (${timeoutMs ? 'timeoutMs' : 'set timeoutMs for more'})`
      cause ??= message.cause
      break
    }
  }
  live.close()
  clearTimeout(timer)
  signal.removeEventListener('abort', kill)
  if (hasEnded) sessions.release(bridge)
  if (signal.aborted || hasBailed) return hasBailed

  if (current && current.test === undefined && !hasEnded && !passedOver.includes(current.file)) {
    passedOver.push(current.file)
    if (!waiting.has(current.file)) return false
  }
  const culprit = current && waiting.has(current.file) ? current : undefined
  const text = clipText(`${cause}${culprit?.test ? ` in ${culprit.test}` : ''}${bridge.output}`)
  for (const file of culprit ? [culprit.file] : waiting) {
    waiting.delete(file)
    run.report({ result: errored(toProjectPath(root, file), text) })
  }
  return false
}
