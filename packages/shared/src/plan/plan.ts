import { testKey } from '../ledger/types.ts'
import type { Plan, PlannedTest, Reason, TestRef } from './types.ts'

/** What the planner needs to know of a test file. */
export interface Candidate extends TestRef {
  /** Why its last result no longer stands. Empty when it is fresh. */
  causes: Reason[]
  isFailing: boolean
  /** The changed paths that its last run rested on. */
  uses: string[]
  /**
   * `owed`: a batch that was cut short left it unrun. `held`: it was stale before this change.
   * `filtered`: the user's filter leaves it out. `forced`, `always`: its pass is not to be reused.
   */
  marks: Record<'owed' | 'held' | 'filtered' | 'forced' | 'always', boolean>
  /** Why its last run could not be traced. It is then marked `always`. */
  fault?: string
  durationMs: number
  timesFailed?: number
}

export interface Question {
  candidates: Candidate[]
  /** The paths that were saved, or that the caller named. */
  changed: string[]
  /** Those of them that were only named, and have not changed. */
  unchanged?: string[]
  /** Those of them whose code, as against comments and types, is no longer the same. */
  altered: string[]
  /** A verdict on the whole project is wanted, not only on what the changed paths reach. */
  isWhole: boolean
  /** How many hops from a changed file its tests are run. */
  hopsFrom(path: string): number
  /** The imports from the source file that a test imports or is named after, to a path. */
  chainTo(path: string, test: string): string[] | undefined
  /** The files that have to run beside these, since they share state. */
  companyOf?(running: TestRef[]): PlannedTest[]
}

/** Decides which test files run, in what order and why. */
export function plan(question: Question): Plan {
  const run: (PlannedTest & { rank: number[] })[] = []
  const reused: TestRef[] = []
  const deferred: PlannedTest[] = []

  for (const candidate of question.candidates) {
    const { runner, file, marks, causes, isFailing } = candidate
    const isWithin = (path: string) => {
      const hops = question.hopsFrom(path)
      return hops === Infinity || (question.chainTo(path, file)?.length ?? 1) - 1 <= hops
    }
    const reaching = question.changed.filter(
      (path) => candidate.uses.includes(path) || question.chainTo(path, file),
    )
    const near = reaching.filter(isWithin)
    const isStale = causes.length > 0
    const isCut = causes.every((cause) => cause.kind === 'code' && !isWithin(cause.path))

    const isDue =
      !marks.filtered &&
      (marks.always ||
        (marks.forced && (question.isWhole || near.length > 0)) ||
        ((isStale || isFailing) && (near.length > 0 || marks.owed)) ||
        (question.isWhole && (isFailing || !isCut)) ||
        // Nothing says how far off the cause is, so no depth can excuse it.
        (isStale && reaching.length === 0 && !marks.held))

    if (isDue) {
      const reason = reasonFor(candidate, near, question)
      run.push({
        runner,
        file,
        reason,
        rank: rankOf(candidate, reason),
      })
    } else if (isFailing) continue
    else if (isStale) deferred.push({ runner, file, reason: reasonFor(candidate, reaching, question) })
    else if (reaching.length > 0) reused.push({ runner, file })
  }

  const company = new Map((question.companyOf?.(run) ?? []).map((test) => [testKey(test), test]))
  for (const candidate of company.size > 0 ? question.candidates : []) {
    const test = company.get(testKey(candidate))
    if (test) run.push({ ...test, rank: rankOf(candidate, test.reason) })
  }

  run.sort((a, b) => a.rank.map((value, at) => value - b.rank[at]!).find(Boolean) ?? 0)
  const isLeftOut = (test: TestRef) => !company.has(testKey(test))
  const untested = run.length + deferred.length > 0 ? undefined : untestedBy(question)
  return {
    run: run.map(({ runner, file, reason }) => ({ runner, file, reason })),
    reused: reused.filter(isLeftOut),
    deferred: deferred.filter(isLeftOut),
    untested,
  }
}

/** Of all the reasons to run a file, the one that is nearest to what was just saved. */
function reasonFor(
  { file, causes, isFailing, marks, fault }: Candidate,
  saved: string[],
  question: Question,
): Reason {
  const changed = saved.filter((path) => !question.unchanged?.includes(path))
  const originOf = (reason: Reason) => (reason.kind === 'code' ? reason.origin : undefined)
  const isOld = (reason: Reason) =>
    Number(!('path' in reason && changed.includes(originOf(reason) ?? reason.path!)))
  const isIndirect = (reason: Reason) => Number(originOf(reason) !== undefined)
  const [nearest] = causes
    .map((cause) => (cause.kind === 'code' ? { ...cause, chain: question.chainTo(cause.path, file) } : cause))
    .toSorted(
      (a, b) =>
        isOld(a) - isOld(b) || isIndirect(a) - isIndirect(b) || distanceOf(a, file) - distanceOf(b, file),
    )
  if (nearest) return nearest
  if (isFailing) return { kind: 'failing', path: changed[0] }
  return marks.forced ? { kind: 'forced' } : { kind: 'always', ...(fault && { fault }) }
}

/** Nearest first. Among the equally near, those most likely to fail, and then the quickest to tell. */
function rankOf({ file, isFailing, timesFailed = 0, durationMs }: Candidate, reason: Reason): number[] {
  const entered = reason.kind === 'code' ? (reason.functions?.length ?? 0) : 0
  return [distanceOf(reason, file), isFailing ? 0 : 1, -entered, durationMs / (1 + timesFailed)]
}

/** For order alone. What is only a doubt comes after all that is known to be reached. */
function distanceOf(reason: Reason, test: string): number {
  if (reason.kind === 'code') return reason.path === test ? 0 : (reason.chain?.length ?? 1)
  if (reason.kind === 'data' || reason.kind === 'failing' || reason.kind === 'new') return 1
  return reason.kind === 'resolution' ? 1000 : 2000
}

function untestedBy({ candidates, changed, altered, isWhole }: Question): Plan['untested'] {
  if (candidates.length === 0) return 'not-loaded'
  if (isWhole || changed.length === 0) return undefined
  if (candidates.every(({ uses }) => uses.length === 0)) return 'not-loaded'
  return altered.length > 0 ? 'not-entered' : undefined
}
