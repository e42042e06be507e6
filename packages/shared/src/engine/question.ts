import { depthFor } from '../config/depth.ts'
import type { Config } from '../config/types.ts'
import { messageOf } from '../errors.ts'
import { chainsIn } from '../graph/distances.ts'
import { didNotLoad } from '../ledger/entry.ts'
import { companyOf } from '../ledger/sharing.ts'
import type { Candidate, Question } from '../plan/plan.ts'
import type { Reason } from '../plan/types.ts'
import type { Project } from './project.ts'
import type { Planner } from './request.ts'
import type { Survey } from './survey.ts'

/** What a batch is for, beside the changes that it finds. */
export interface Aim {
  /** Paths to treat as changed: those that a caller named, and those of a batch that was cut short. */
  named: string[]
  /** Those that a caller named. */
  asked?: string[]
  isWhole: boolean
  isForced: boolean
  /** A caller wants what the runners' own commands would say, global teardown included. */
  wantsTeardown?: boolean
  /** Absent: no depth holds anything back. */
  depth?: Config['dependencyDepth']
  /** Test keys: those that a batch cut short left unrun, and those that were stale before. */
  owed: ReadonlySet<string>
  held: Pick<ReadonlySet<string>, 'has'>
  planner?: Planner
}

/** Past this many changed files, as after a branch switch, their chains tell nothing and cost much. */
const MAX_FOLLOWED = 100

/**
 * The test files whose imports have to be read from the source. To cut at a depth takes every import, and so does
 * telling whether a change reaches a file that is held back. For the rest a trace decides, and the imports that
 * their runner has reported give the order and the reasons.
 */
export function graphRoots(
  { tests, ledger, index, causes }: Project,
  { depth, held }: Pick<Aim, 'depth' | 'held'>,
): string[] {
  const isCut =
    depth && [depth.default, ...Object.values(depth.overrides)].some((one) => one !== 'transitive')
  const roots: string[] = []
  for (const [key, { file, subjects }] of tests) {
    const isUnreported = ledger.entries.has(key) && (subjects !== undefined || !index.isCompiled(file))
    if (isCut || isUnreported || (causes.has(key) && held.has(key))) roots.push(file)
  }
  return roots
}

/** Gathers what the planner needs to know. */
export async function questionFor(project: Project, survey: Survey, aim: Aim): Promise<Question> {
  const paths = [...new Set([...survey.changes.map(({ path }) => path), ...aim.named])]
  const isFlood = paths.length > MAX_FOLLOWED
  const changed = isFlood ? [] : paths
  const isWhole = aim.isWhole || isFlood

  const causing = [...project.causes.values()]
    .flat()
    .flatMap((cause) => (cause.kind === 'code' ? cause.path : []))
  // When all that is stale runs anyway, the graph only words the reasons, and the imports that runners have
  // reported will do for that. Reading it can take longer than the tests.
  const isKnown = (path: string) => project.isTest(path) || project.index.isImported(path)
  const canSkip = isWhole && !aim.depth && [...changed, ...causing].every(isKnown)
  if (changed.length + causing.length > 0 && !canSkip) {
    await project.index
      .read(graphRoots(project, aim))
      .catch((error: unknown) => survey.errors.set('the import graph', messageOf(error)))
  }
  const chains = new Map<string, ReturnType<typeof chainsIn>>()
  const chainTo = (path: string, test: string) => {
    if (!chains.has(path) && (chains.size < MAX_FOLLOWED || changed.includes(path))) {
      chains.set(path, chainsIn(project.index.reachOf(path)))
    }
    return chains.get(path)?.(test)
  }
  const depthOf = aim.depth && depthFor(aim.depth)
  const hopsFrom = (path: string) => depthOf?.(path).hops ?? Infinity

  const candidates = [...project.tests].map(
    ([key, { runner, file, filtered, alwaysRun, isFinalCheck }]): Candidate => {
      const entry = project.ledger.entries.get(key)
      const isFailing = entry !== undefined && entry.result.status !== 'passed'
      const isOwn = (path: string) =>
        !project.causes.has(key) && entry?.written.includes(path) && !aim.named.includes(path)
      const uses = survey.uses.get(key)!.filter((path) => !isOwn(path))
      // What a file that did not load was missing is in no trace.
      const mayLoadNow = survey.mayFixImport && isFailing && didNotLoad(entry)
      const marks = {
        owed: aim.owed.has(key) || mayLoadNow,
        held: aim.held.has(key),
        filtered: filtered === true || survey.errors.has(runner) || (isFinalCheck === true && !aim.isWhole),
        forced: aim.isForced,
        always: alwaysRun === true || entry?.fault !== undefined,
      }
      const lacksTeardown =
        aim.wantsTeardown &&
        entry?.teardownOwedBy !== undefined &&
        !project.runnerInputs[runner]?.owesTeardown(entry)
      const causes: Reason[] = project.causes.get(key) ?? (lacksTeardown ? [{ kind: 'teardown' }] : [])
      return {
        runner,
        file,
        causes,
        isFailing,
        uses,
        marks,
        fault: entry?.fault,
        durationMs: entry?.result.durationMs ?? 0,
        timesFailed: entry?.timesFailed,
      }
    },
  )
  return {
    candidates,
    changed,
    unchanged: aim.asked?.filter((path) => !survey.changes.some((change) => change.path === path)),
    altered: survey.altered,
    isWhole,
    hopsFrom,
    chainTo,
    companyOf: (running) => companyOf(project, running),
  }
}
