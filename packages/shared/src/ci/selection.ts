import type { FileResult } from '../adapter.ts'
import type { Project } from '../engine/project.ts'
import type { Planner } from '../engine/request.ts'
import { testKey } from '../ledger/types.ts'
import { plan as planFor } from '../plan/plan.ts'
import { changedSince } from './git.ts'
import { type Shard, type Split, splitOf } from './shard.ts'
import { narrowTo } from './since.ts'

export interface Choice {
  /** A git ref. With no ledger, run only what the changes since its merge base with HEAD may reach. */
  since?: string
  shard?: Shard
}

/** Plans one run, and keeps what its reports need to know of that. */
export class Selection {
  project: Project | undefined
  split: Split | undefined
  /** By `testKey`, the results that the ledger vouched for before the run. */
  vouched: Map<string, FileResult> | undefined
  readonly #changes: string[] | undefined
  readonly #shard: Shard | undefined

  /** Asks git at once, so that a wrong ref starts no runner, and what tests write is no change. */
  constructor(root: string, { since, shard }: Choice) {
    this.#changes = since === undefined ? undefined : changedSince(root, since)
    this.#shard = shard
  }

  readonly planner: Planner = async (question, project) => {
    this.project = project
    this.vouched ??= new Map([...project.ledger.entries].map(([key, { result }]) => [key, result]))
    for (const key of project.causes.keys()) this.vouched.delete(key)

    const whole = planFor(question)
    const plan = this.#changes ? await narrowTo(this.#changes, whole, project) : whole
    const shard = this.#shard
    if (!shard) return plan
    // A later batch of this run has other durations, and must keep to the first split.
    this.split ??= splitOf(project, plan.run, shard.count)
    const others = new Set(this.split.shares.filter((_, at) => at !== shard.index - 1).flat())
    return {
      ...plan,
      run: plan.run.filter((test) => !others.has(testKey(test))),
      deferred: [...plan.deferred, ...plan.run.filter((test) => others.has(testKey(test)))],
    }
  }
}
