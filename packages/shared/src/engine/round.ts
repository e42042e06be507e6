import type { FileReport, FileResult, Input } from '../adapter.ts'
import { messageOf } from '../errors.ts'
import type { LiveEvent } from '../events.ts'
import { withCode } from '../failure/with-code.ts'
import { entryOf } from '../ledger/entry.ts'
import { testKey } from '../ledger/types.ts'
import type { PlannedTest } from '../plan/types.ts'
import type { Progress } from '../progress.ts'
import { errored } from '../results.ts'
import { Company } from './company.ts'
import { Live } from './live.ts'
import type { Project } from './project.ts'
import type { PastRun } from './request.ts'
import { Findings } from './self-check/findings.ts'
import type { RunOutcome } from './summary.ts'

interface Context {
  project: Project
  batch: string
  emit(event: LiveEvent): void
  signal: AbortSignal
  past?: PastRun
  updateSnapshots?: boolean
  /** The files of the batch's earlier round. */
  repeats: ReadonlySet<string>
  /** Gets each result that no further round is known to replace. */
  tell(result: FileResult): void
}

export interface Round {
  outcome: RunOutcome
  /** Why some traces cannot be trusted. */
  faults: Set<string>
  /** The files that a self-check saw fail, and that have passed with no change. */
  flaky: string[]
  /** The files that turned out to share state with these, and should have run beside them. */
  missing: PlannedTest[]
}

/** Hands some test files to their runner once, and enters each result in the ledger as it comes. */
export async function runRound(context: Context, runner: string, tests: PlannedTest[]): Promise<Round> {
  const { project, past } = context
  const source = project.runners[runner]!
  const outcome: RunOutcome = { runner, results: [], recorded: [], finished: [], end: 'finished', errors: [] }
  const waiting = new Map(tests.map((test) => [test.file, test]))
  const startedAt = past?.startedAt ?? Date.now()
  const recording: Promise<void>[] = []
  const faults = new Set<string>()
  const company = new Company(project, runner, tests, context.repeats)
  const findings = new Findings(project, runner, tests)

  const own = project.runnerInputs[runner]!
  const record = async (test: PlannedTest, given: FileReport) => {
    const key = testKey(test)
    await own.update()
    const { finding, report: widened } = findings.apply(test, given)
    let report = own.addTo(widened)
    if (report.trace?.fault) faults.add(report.trace.fault)
    const programs = await project.index.closureOf(report.trace?.programs ?? []).catch(() => {
      report = { ...report, trace: undefined }
      return []
    })
    // A follower cannot say how the file was run, so the real runner will not reuse this result.
    if (source.isFollower) project.tests.get(key)!.setup = ''
    const { setup = '', inputs = [] } = project.tests.get(key) ?? {}
    const declared = inputs.map((glob): Input => `glob:${glob.replace(/^\.\//, '')}`)
    const more = [...declared, ...programs.map((file): Input => `file:${file}`)]
    const entry = entryOf(project, report, {
      test,
      setup,
      startedAt,
      more,
    })
    // What it wrote in the earlier round, perhaps under a random name, is its output too.
    if (context.repeats.has(test.file))
      entry.written = [...new Set([...entry.written, ...(project.ledger.entries.get(key)?.written ?? [])])]
    company.enter(own.attachTo({ ...entry, finding }), report.trace?.sharing)
    for (const { module } of report.trace?.modules ?? [])
      project.index.setCompiled(module.file, module.imports)
    outcome.recorded.push(key)
    // The event for a snapshot that it has just written must not pass for a save.
    if (entry.written.some((path) => !project.isOutput(path))) project.recount()
    if (!entry.opaque) project.judge.one(key)
  }

  const { timeoutMs } = project.config.runners[runner] ?? {}
  const silence = new AbortController()
  const timer = timeoutMs === undefined ? undefined : setTimeout(() => silence.abort(), timeoutMs)
  const signal = AbortSignal.any([context.signal, silence.signal])
  const live = new Live({ ...context, runner, maxLines: project.config.output.logTailLines })
  const progress = (one: Progress) => live.hear(one)
  const report = (given: FileReport) => {
    const report = { ...given, result: withCode(project.disk, given.result, startedAt) }
    const { result, partial } = report
    const test = waiting.get(result.file)
    if (!test || signal.aborted) return
    waiting.delete(test.file)
    live.finish(test.file)
    timer?.refresh()
    project.running.delete(testKey(test))
    outcome.results.push(result)
    outcome.finished.push(testKey(test))
    if (result.status === 'errored') outcome.errors.push(`${test.file}: ${result.failures[0]?.message}`)
    const isKnownBetter = past && !past.isSelfCheck && isTracedAndFresh(project, testKey(test))
    const isWanted = findings.accepts(test, result) && !partial && !isKnownBetter
    const recorded = isWanted || result.status !== 'passed' ? record(test, report) : Promise.resolve()
    const tell = () => company.isTrue(test.file) && findings.isProven(test.file) && context.tell(result)
    // Only its entry shows whether it ran in the right company.
    recording.push(report.trace?.sharing ? recorded.then(() => void tell()) : recorded)
    if (!report.trace?.sharing) tell()
  }

  let fault: string | undefined
  try {
    const lastTook = (test: PlannedTest) => project.ledger.entries.get(testKey(test))?.result.durationMs ?? 0
    const durations = new Map(tests.map((test) => [test.file, lastTook(test)]))
    const order = findings.order()
    const { updateSnapshots } = context
    const asked = order ? { files: order } : { files: [...waiting.keys()], durations, updateSnapshots }
    if (!signal.aborted) outcome.end = await (past ?? source).run({ ...asked, signal, report, progress })
  } catch (error) {
    fault = messageOf(error)
  }
  clearTimeout(timer)
  live.close()
  const unreported = [...waiting.values()]
  // A report that comes after the end counts for nothing.
  waiting.clear()
  const first = unreported[0]?.file
  if (context.signal.aborted) [outcome.end, fault] = ['cancelled', undefined]
  else if (silence.signal.aborted)
    fault = `timed out: ${first ?? 'the runner'} did not finish in ${timeoutMs} ms (timeoutMs)`
  else if (first !== undefined && outcome.end === 'finished') fault ??= `gave no result for ${first}`

  if (fault !== undefined) {
    outcome.errors.push(`${runner}: ${fault}`)
    // No pass may outlive a run that went wrong. With no file to blame, that goes for all of them.
    await Promise.all(recording)
    for (const test of unreported.length > 0 ? unreported : tests)
      recording.push(record(test, { result: errored(test.file, fault) }))
  }
  await Promise.all(recording)
  // What teardown has used is known only now.
  await own.update()
  own.attachToAll(outcome.recorded)
  const all = findings.missing()
  return { outcome, faults, flaky: findings.flaky, missing: all.length > 0 ? all : company.missing() }
}

/** Such an entry says more than an untraced pass, which may even have come from a runner's stale cache. */
const isTracedAndFresh = ({ ledger, causes }: Project, key: string) =>
  !causes.has(key) && Object.keys(ledger.entries.get(key)?.modules ?? {}).length > 0
