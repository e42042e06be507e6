import type { BatchSummary, Trigger } from '../events.ts'
import { testKey } from '../ledger/types.ts'
import { plan as planFor } from '../plan/plan.ts'
import type { Plan, TestRef } from '../plan/types.ts'
import type { Echoes } from './echoes.ts'
import { noteEmptyRunners } from './empty-runners.ts'
import { finishRunners } from './finish.ts'
import { hashBeforeFirstRun } from './first-run.ts'
import type { Project } from './project.ts'
import { type Aim, questionFor } from './question.ts'
import type { PastRun } from './request.ts'
import { type RunContext, runTests } from './run.ts'
import { finishEntries, isOvertaken, lookAtInputs } from './settle.ts'
import { batchStartOf } from './settle-opaque.ts'
import { type RunOutcome, statusOf, totalsOf, verdictOf } from './summary.ts'
import { survey as surveyOf } from './survey.ts'

const NO_TESTS =
  "it finds no test file, or no test in any. Check which files the runner's own config includes."

export interface Order extends Aim {
  trigger: Trigger
  /** Someone waits for its line, so it has one even when nothing has changed. */
  isAwaited: boolean
  /** Exactly these run, because the user told the runner to run them. */
  only?: TestRef[]
  past?: PastRun
  updateSnapshots?: boolean
}

export interface BatchContext extends Omit<RunContext, 'batch'> {
  echoes: Echoes
}

export interface Batch {
  summary: BatchSummary
  /** The changed paths that it was for. */
  changed: string[]
  /** A newer save came first, so it has to be made up for. */
  isOvertaken: boolean
  /** Test keys: those that it should have settled and did not, and those that it left stale by choice. */
  owed: string[]
  held: string[]
  /** It ran a test file whose writes no trace shows. */
  isOpaque: boolean
}

/** The whole loop, once: survey, plan, run, check again, sum up. Nothing, when the changes matter to no one. */
export async function runBatch(context: BatchContext, order: Order): Promise<Batch | undefined> {
  const { project, signal, emit, echoes } = context
  const startedAt = order.past?.startedAt ?? Date.now()

  hashBeforeFirstRun(project)
  const survey = await surveyOf(project, order.named)
  const changed = [...new Set([...survey.changes.map(({ path }) => path), ...order.named])]
  const wantsTeardown = order.isWhole && order.trigger === 'request'
  const planner = order.planner ?? planFor
  const plan = order.only
    ? exactly(project, order.only)
    : await planner(await questionFor(project, survey, { ...order, wantsTeardown }), project)
  // With a runner that cannot list its files, no one knows that no test loads the change.
  if (survey.errors.size > 0) plan.untested = undefined
  const isCalledFor = plan.run.some(({ reason }) => reason.kind !== 'always')
  const isByTests =
    order.trigger === 'self-check'
      ? !survey.changes.some((change) => project.isSave(change))
      : changed.every((path) => project.isOutput(path))
  if (!order.isAwaited && !isCalledFor && isByTests) return undefined

  const start = batchStartOf(project, startedAt)
  const count = (project.ledger.counters.get('batch') ?? 0) + 1
  project.ledger.counters.set('batch', count)
  const id = `batch-${count}`
  for (const test of plan.run) project.running.set(testKey(test), test.reason)
  if (survey.changes.length > 0) emit({ type: 'watch.change', changes: survey.changes })
  emit({ type: 'batch.started', batch: id, trigger: order.trigger, changed, plan })
  const edited = plan.run.filter(({ file, reason }) => reason.kind === 'new' || changed.includes(file))
  project.inlineSnapshots.remember(edited.map(({ file }) => file))
  const { past, updateSnapshots } = order
  const outcomes = await runPlan({ ...context, batch: id, past, updateSnapshots }, plan)
  project.running.clear()
  const isFinal = !order.only && (!project.isWatching || wantsTeardown)
  const teardown = await finishRunners(project, outcomes, { isFinal, signal })

  const recorded = outcomes.flatMap((outcome) => outcome.recorded)
  // A verdict on the whole project also vouches for every pass that it left alone.
  const kept = order.isWhole
    ? [...project.tests.keys()].filter((key) => !project.causes.has(key))
    : plan.reused.map(testKey)
  const vouched = [...recorded, ...kept]
  // An event may be late or lost. A caller gets a look at everything, unless it has only just had one.
  if (order.trigger === 'idle' || order.trigger === 'batch') lookAtInputs(project, vouched)
  else if (plan.run.length + teardown.tornDown.length > 0 || !project.disk.wasJustSeen) project.disk.look()
  project.absorb()
  finishEntries(project, recorded, teardown.tornDown, start)
  noteEmptyRunners(project)
  const isLate = signal.aborted || (!order.only && !echoes.isLooping && isOvertaken(project, vouched))

  const errors = [
    ...[...survey.errors].map(([name, error]) => `${name}: ${error}`),
    ...(order.isWhole && !order.only ? [...project.empty].map((name) => `${name}: ${NO_TESTS}`) : []),
    ...outcomes.flatMap((one) => one.errors),
    ...teardown.errors,
  ]
  const ran = statusOf(outcomes)
  const status = errors.length > 0 ? 'errored' : isLate ? 'cancelled' : plan.untested ? 'skipped' : ran
  const finished = new Set(outcomes.flatMap((outcome) => outcome.finished))
  const planned = new Set([...plan.run.map(testKey), ...finished])
  const isLeftOut = (test: TestRef) => !planned.has(testKey(test))
  const isPassing = (key: string) => project.ledger.entries.get(key)?.result.status === 'passed'
  const restless = recorded.filter((key) => project.causes.has(key) && (isLate || isPassing(key)))
  const unrecorded = [...finished].filter((key) => !recorded.includes(key))
  // A name filter has left these as stale as they were.
  const unproven = ran === 'passed' ? unrecorded.filter((key) => project.causes.has(key)) : []
  const summary: BatchSummary = {
    id,
    status,
    ...totalsOf(
      outcomes.flatMap(({ results }) => results),
      Date.now() - startedAt,
    ),
    reused: plan.reused.filter(isLeftOut).length,
    deferred:
      plan.deferred.filter(isLeftOut).length + unproven.length + (echoes.isLooping ? restless.length : 0),
    // A pass that was not recorded leaves its file red.
    failing: project
      .failing()
      .filter((entry) => !planned.has(testKey(entry)) || unrecorded.includes(testKey(entry))).length,
    verdict: verdictOf(project),
    failures: outcomes.flatMap(({ runner, results }) =>
      results.flatMap(({ file, failures }) => failures.map((failure) => ({ ...failure, runner, file }))),
    ),
    errors,
  }
  const owed = [...restless, ...(signal.aborted ? [...planned].filter((key) => !finished.has(key)) : [])]
  // What waits only for a broken runner runs as soon as that works again.
  const held = [
    ...plan.deferred.filter(({ runner }) => !survey.errors.has(runner)).map(testKey),
    ...unrecorded,
  ]
  const isOpaque = recorded.some((key) => project.ledger.entries.get(key)?.opaque)
  return { summary, changed, isOvertaken: isLate, owed, held, isOpaque }
}

function exactly({ tests }: Project, only: TestRef[]): Plan {
  const run = only
    .filter((test) => tests.has(testKey(test)))
    .map((test) => ({ reason: { kind: 'forced' as const }, ...test }))
  return { run, reused: [], deferred: [], untested: run.length === 0 ? 'not-loaded' : undefined }
}

/** Runs the runners, at most `concurrency` at once, beginning with the one that has the nearest test. */
async function runPlan(context: RunContext, plan: Plan): Promise<RunOutcome[]> {
  const queue = [...new Set(plan.run.map(({ runner }) => runner))]
  const outcomes: RunOutcome[] = []
  const work = async () => {
    for (let name = queue.shift(); name !== undefined; name = queue.shift()) {
      outcomes.push(
        await runTests(
          context,
          name,
          plan.run.filter(({ runner }) => runner === name),
        ),
      )
    }
  }
  await Promise.all(Array.from({ length: Math.min(queue.length, context.project.config.concurrency) }, work))
  return outcomes
}
