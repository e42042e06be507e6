import type { Runner } from '../adapter.ts'
import type { Config, Depth } from '../config/types.ts'
import type { Question } from '../plan/plan.ts'
import type { Plan, TestRef } from '../plan/types.ts'
import type { Project } from './project.ts'
import type { Aim } from './question.ts'

/** What a caller wants a verdict on. */
export interface Request {
  /** Cover only the tests that these files reach. Without it, the whole project. */
  files?: string[]
  /** Reuse no pass. */
  force?: boolean
  /** In place of the configured depth. */
  depth?: Depth
  /** Run exactly these, because the user told the runner to. */
  only?: TestRef[]
  /** With `only`: their run is already over, and is only to be recorded. */
  past?: PastRun
  /** @internal With `only`: their runners update their snapshots. */
  updateSnapshots?: boolean
  /** @internal Plans in place of the usual planner. It is called again if the batch is overtaken. */
  planner?: Planner
}

export type Planner = (question: Question, project: Project) => Promise<Plan>

/** A run that the engine had no part in. It left no traces. */
export interface PastRun extends Pick<Runner, 'run'> {
  startedAt: number
  /** @internal It is a self-check's, which does have traces, and which the ledger's results must give way to. */
  isSelfCheck?: boolean
}

/** A verdict on the whole project reaches past the configured depth, unless the caller sets one. */
export function aimOf(
  config: Config,
  { files = [], force = false, depth, planner }: Request,
): Omit<Aim, 'owed' | 'held'> {
  const isWhole = files.length === 0
  const configured = isWhole ? undefined : config.dependencyDepth
  return {
    named: files,
    asked: files,
    isWhole,
    isForced: force,
    planner,
    depth: depth === undefined ? configured : { default: depth, overrides: {} },
  }
}
