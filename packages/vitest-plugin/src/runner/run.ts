import type { FileReport, RunEnd, RunRequest } from '@livetest/shared/adapter.ts'
import { toProjectPath } from '@livetest/shared/paths.ts'
import { errored, mergeReports } from '@livetest/shared/results.ts'
import type { RunnerTestFile } from 'vitest'
import type { TestSpecification, Vitest } from 'vitest/node'
import { isNarrowed } from '../private/filters.ts'
import { isCancelling } from '../private/scheduling.ts'
import { countSnapshots } from '../private/snapshots.ts'
import type { WorkerTrace } from '../worker/messages.ts'
import { describeError } from './failures.ts'
import type { GlobalHooks } from './global-hooks.ts'
import type { Live } from './live.ts'
import type { Mailbox } from './mailbox.ts'
import { resultOf } from './results.ts'
import { type TraceParts, traceFor } from './traces.ts'

export interface RunParts extends TraceParts {
  vitest: Vitest
  mailbox: Mailbox
  globalHooks: GlobalHooks
}

export interface Run extends Pick<RunRequest, 'signal' | 'report'> {
  specs: TestSpecification[]
  /** Has Vitest run them. */
  start(): Promise<unknown>
  /** How long cancelled tests get to clean up before their workers are killed. */
  graceMs(): number
  live?: Live
}

/** Follows one Vitest run, and reports each file with its trace as soon as its worker has finished. */
export async function followRun(parts: RunParts, run: Run): Promise<RunEnd> {
  const { vitest, root, mailbox } = parts
  const { specs, signal } = run
  const taskOf = (spec: TestSpecification) =>
    vitest.state.idMap.get(spec.taskId) as RunnerTestFile | undefined
  const earlier = new Set(specs.map(taskOf))
  const waiting = new Set(specs)
  const reports = new Map<TestSpecification, FileReport>()
  const charged = new Set<unknown>()
  const reporting: Promise<void>[] = []
  const snapshots = countSnapshots(vitest)
  const errors = () =>
    vitest.config.dangerouslyIgnoreUnhandledErrors ? [] : vitest.state.getUnhandledErrors()
  const pathOf = (error: unknown) => (error as { VITEST_TEST_PATH?: string } | null)?.VITEST_TEST_PATH

  const deliver = (spec: TestSpecification, report: FileReport) => {
    reports.set(spec, report)
    const all = specs.filter(({ moduleId }) => moduleId === spec.moduleId).map((one) => reports.get(one))
    if (all.every((one) => one !== undefined)) run.report(all.reduce(mergeReports))
  }
  const finish = (spec: TestSpecification, worker?: WorkerTrace) => {
    const task = taskOf(spec)
    if (signal.aborted || !task || earlier.has(task) || !hasEnded(task)) return
    // A cancel skips the tests that had not begun, and the file then looks as if it had passed.
    const isCut = isCancelling(vitest)
    const own = errors().filter((error) => pathOf(error) === spec.moduleId)
    const result = { ...resultOf(root, task, own), snapshots: snapshots.get(task.filepath) }
    if (isCut && result.status === 'passed' && (result.counts.skipped > 0 || result.counts.passed === 0))
      return
    waiting.delete(spec)
    run.live?.finish(task, result)
    for (const error of own) charged.add(error)
    const partial = isNarrowed(spec) || isCut
    reporting.push(traceFor(parts, spec, worker).then((trace) => deliver(spec, { result, trace, partial })))
  }

  const stopListening = mailbox.listen((worker) => {
    parts.record.addWorkers(worker.own, worker.startedAt)
    parts.globalHooks.noteTest(worker.activity)
    const isOwn = ({ project, moduleId, pool }: TestSpecification) =>
      project.name === worker.project && worker.files.includes(moduleId) && pool !== 'typescript'
    for (const spec of [...waiting].filter(isOwn)) finish(spec, worker)
  })
  const stopCancelling = cancelOnAbort(vitest, run)
  try {
    await run.start()
  } finally {
    stopListening()
    await stopCancelling()
  }
  run.live?.drain()
  for (const spec of waiting) finish(spec)
  await Promise.all(reporting)

  if (isCancelling(vitest)) {
    const { bail } = vitest.config
    const failed = [...reports.values()].reduce((sum, { result }) => sum + result.counts.failed, 0)
    return bail && failed >= bail ? 'bailed' : 'interrupted'
  }
  // These name no file, or came after their file was reported.
  const stray = errors().filter((error) => !charged.has(error))
  const cause = [...new Set(stray.map(describeError))].join('\n')
  if (stray.length > 0 && (waiting.size === 0 || waiting.size === specs.length)) throw new Error(cause)
  for (const spec of waiting) {
    deliver(spec, {
      result: errored(toProjectPath(root, spec.moduleId), cause || 'Vitest gave no result for it.'),
    })
  }
  return 'finished'
}

const hasEnded = ({ result, mode }: RunnerTestFile) =>
  result ? result.state !== 'run' && result.state !== 'queued' : mode === 'skip' || mode === 'todo'

/**
 * Vitest's first cancel lets the running tests end; a second kills their workers, even one stuck in a loop.
 * It is repeated, since Vitest forgets a cancel that comes while it prepares the run.
 */
function cancelOnAbort(vitest: Vitest, run: Run): () => Promise<unknown> {
  const cancels: Promise<void>[] = []
  let timer: NodeJS.Timeout | undefined
  const cancel = (againMs: number) => {
    cancels.push(vitest.cancelCurrentRun('keyboard-input'))
    timer = setTimeout(() => cancel(20), againMs)
  }
  const abort = () => cancel(run.graceMs())
  if (run.signal.aborted) abort()
  else run.signal.addEventListener('abort', abort)
  return () => {
    run.signal.removeEventListener('abort', abort)
    clearTimeout(timer)
    return Promise.allSettled(cancels)
  }
}
