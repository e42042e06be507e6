import path from 'node:path'
import { CONFIG_FILES } from '@livetest/shared/config/files.ts'
import { folderWith } from '@livetest/shared/config/upward.ts'
import { messageOf } from '@livetest/shared/errors.ts'
import { inline } from '@livetest/shared/report/text.ts'
import { GUARD_FILE } from '../guard/config.ts'
import { writeState } from '../guard/state.ts'
import { type Project, projectAt } from '../project.ts'
import { isInReach } from '../reach.ts'
import { promptReminder, remindersRootOf, startReminder } from '../reminders.ts'
import type { StartEngine } from '../results/engine.ts'
import { clip } from '../results/words.ts'
import { newAccount } from './account.ts'
import { afterWrite } from './after.ts'
import { beforeWrite, promptSubmit, sessionStart } from './before.ts'
import { type Call, type EventName, type Payload, parsePayload } from './payload.ts'
import { type Session, readSession, withSession } from './session.ts'
import { beforeStop } from './stop.ts'
import { type Answer, type Visit, unknownLine } from './visit.ts'

const HANDLERS: Record<EventName, (visit: Visit) => Promise<Answer>> = {
  SessionStart: sessionStart,
  UserPromptSubmit: promptSubmit,
  PreToolUse: beforeWrite,
  PostToolUse: afterWrite,
  PostToolUseFailure: afterWrite,
  PostToolBatch: afterWrite,
  Stop: beforeStop,
}

const REMINDERS: Partial<Record<EventName, typeof promptReminder>> = {
  SessionStart: startReminder,
  UserPromptSubmit: promptReminder,
}

const MAX_CHARS = 1990

/** The JSON object that answers a hook's payload, if there is anything to say. It never throws. */
export async function answerHook(text: string, start: StartEngine): Promise<object | undefined> {
  let payload: Payload | undefined
  try {
    payload = parsePayload(text)
    return payload && outputOf(payload.event, await answersTo(payload, text, start))
  } catch (error) {
    const reason = payload ? messageOf(error) : `the hook's input is wrong: ${messageOf(error)}`
    const isOptedIn = await recordFault(payload?.cwd ?? process.cwd(), reason).catch(() => true)
    if (payload) return outputOf(payload.event, [failOpen(payload.event, unknownLine(reason))])
    return isOptedIn ? { systemMessage: unknownLine(reason) } : undefined
  }
}

/** Records that the tests did not run, and says whether the folder is in a project that has opted in. */
async function recordFault(folder: string, reason: string): Promise<boolean> {
  const root = await reachedProjectAt(folder).then(
    (project) => project?.root,
    () => folderWith([GUARD_FILE], folder),
  )
  if (root) writeState(root, { ran: false, reason, red: false, tail: [] })
  return root !== undefined
}

async function answersTo(payload: Payload, text: string, start: StartEngine): Promise<Answer[]> {
  const { event, cwd } = payload
  const remind = REMINDERS[event]
  const remindersRoot = remind && remindersRootOf(cwd)
  const places = await placesOf(payload)
  const warnings = event === 'PostToolUse' ? payload.calls.flatMap(outOfReach) : []
  if (places.length === 0 && !remindersRoot) return warnings

  const work = async (session: Session) => {
    const isAfter = HANDLERS[event] === afterWrite
    const isJudged = ({ key }: Call) => isAfter && key !== undefined && session.judged.includes(key)
    const visits = places
      .filter(({ calls }) => calls.length === 0 || !calls.every(isJudged))
      .map((place) => ({
        ...place,
        payload,
        start,
        account: (session.accounts[place.project.root] ??= newAccount()),
      }))
    if (isAfter) session.judged.push(...payload.calls.flatMap(({ key }) => key ?? []))
    const answers = await Promise.all(visits.map(HANDLERS[event]))
    // A reminder is not worth an error.
    const reminder = remindersRoot && (await remind(remindersRoot, session).catch(() => undefined))
    return [...answers, { context: reminder }]
  }
  return (await withSession(payload.session, text, work)) ?? []
}

const optInOf = (folder: string) => folderWith([GUARD_FILE, ...CONFIG_FILES], folder)

/** Nothing of a project out of reach is read. */
async function reachedProjectAt(folder: string): Promise<Project | undefined> {
  const root = optInOf(folder)
  return root !== undefined && isInReach(root) ? projectAt(folder) : undefined
}

/** Silence after an edit there could be taken for green. */
function outOfReach({ file }: Call): Answer[] {
  const root = file && optInOf(path.dirname(file))
  if (!root || isInReach(root)) return []
  return [
    {
      context: unknownLine(
        `${inline(root)} is not part of the project that the user opened. Run its tests yourself.`,
      ),
    },
  ]
}

/** An edit concerns its file's project. Any other event concerns the current one, and each that the session has been in. */
async function placesOf({ session, cwd, calls }: Payload): Promise<Pick<Visit, 'project' | 'calls'>[]> {
  const places = new Map<string, { project: Project; calls: Call[] }>()
  for (const call of calls.length > 0 ? calls : [undefined]) {
    const folders = call?.file
      ? [path.dirname(call.file)]
      : [cwd, ...Object.keys(readSession(session).accounts)]
    for (const project of await Promise.all([...new Set(folders)].map(reachedProjectAt))) {
      if (!project) continue
      if (!places.has(project.root)) places.set(project.root, { project, calls: [] })
      if (call) places.get(project.root)!.calls.push(call)
    }
  }
  return [...places.values()]
}

/** Nothing is refused on account of a fault. Before a write, the hook after it will tell. */
function failOpen(event: EventName, line: string): Answer {
  if (event === 'PreToolUse' || event === 'UserPromptSubmit') return {}
  return event === 'Stop' ? { notice: line } : { context: line }
}

function outputOf(hookEventName: EventName, answers: Answer[]): object | undefined {
  const all = (key: keyof Answer) =>
    answers.flatMap((answer) => (answer[key] ? clip(answer[key], MAX_CHARS) : [])).join('\n')
  const [additionalContext, reason, systemMessage] = [all('context'), all('refusal'), all('notice')]
  if (reason && hookEventName === 'Stop') return { decision: 'block', reason }
  // There is never an "allow": it would skip the user's own permission prompt.
  if (reason)
    return {
      hookSpecificOutput: { hookEventName, permissionDecision: 'deny', permissionDecisionReason: reason },
    }
  if (additionalContext) return { hookSpecificOutput: { hookEventName, additionalContext } }
  return systemMessage ? { systemMessage } : undefined
}
