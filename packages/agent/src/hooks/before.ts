import { setTimeout } from 'node:timers/promises'
import { objectionTo } from '../guard/objection.ts'
import { readPhase } from '../guard/state.ts'
import type { Result } from '../results/result.ts'
import { livetestCommand } from '../shell.ts'
import { type Answer, type Visit, commandFor, record, recordState, resultFor, unknownLine } from './visit.ts'

// Whatever fails before the agent's first write of a turn is not its doing.

/** The user is waiting at these two. A baseline that takes longer is left to the first write. */
const START_PATIENCE_MS = 5000
const PROMPT_PATIENCE_MS = 500

/** SessionStart: gets the engine going, and says only what is wrong. */
export async function sessionStart(visit: Visit): Promise<Answer> {
  const { guard } = visit.project
  const error = (await openTurn(visit, START_PATIENCE_MS))?.error
  const phase = guard && readPhase(guard.root)
  const lines = [
    ...(error === undefined ? [] : [unknownLine(error), `For the fix, run: ${commandFor(visit, 'doctor')}`]),
    ...(guard && phase === 'refactor'
      ? [
          `livetest: the TDD guard is in its refactor phase. To end that, run: ${livetestCommand(visit.payload.cwd, guard.root, ['tdd', 'red'])}`,
        ]
      : []),
  ]
  return { context: lines.join('\n') }
}

/** UserPromptSubmit: the user may have edited since the last turn. */
export async function promptSubmit(visit: Visit): Promise<Answer> {
  if (visit.account.stage !== 'working') await openTurn(visit, PROMPT_PATIENCE_MS)
  return {}
}

/** PreToolUse: the last moment for a baseline, and the guard's say. */
export async function beforeWrite(visit: Visit): Promise<Answer> {
  const { account, calls, project, payload } = visit
  const baseline = ['new', 'opening'].includes(account.stage) && (await resultFor(visit))
  if (baseline) record(visit, baseline, true)
  account.stage = 'working'
  const file = calls[0]?.file
  const objection = async () => file && objectionTo(file, project, payload.cwd)
  if (!(await objection())) return {}
  // The user may have written a failing test since the last hook. The account waits for the hook that will tell of it.
  const latest = !baseline && (await resultFor(visit))
  if (latest) recordState(project, latest)
  return { refusal: await objection() }
}

async function openTurn(visit: Visit, patienceMs: number): Promise<Result | undefined> {
  const { account, project } = visit
  // A session starts again when its history is compacted, in the middle of the agent's work.
  const isFresh = account.stage !== 'working'
  if (isFresh) account.stage = 'opening'
  // A command cannot go on in the background, as the engine does.
  if (project.guard?.command) return undefined
  const result = await Promise.race([resultFor(visit), setTimeout(patienceMs, undefined)])
  if (result && isFresh) {
    record(visit, result, true)
    if (result.verdict !== 'unknown') account.stage = 'resting'
  }
  return result
}
