import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { claimProject } from '@livetest/shared/engine/owner.ts'
import { hash } from '@livetest/shared/hash.ts'
import { replaceFile } from '@livetest/shared/replace-file.ts'
import { readOwn } from '../json.ts'
import type { Account } from './account.ts'

/** What is remembered of one session of an agent. */
export interface Session {
  version: typeof VERSION
  startedAt: number
  wasReminded: boolean
  /** The latest events, by the hash of their payload, with the time of the answer. */
  answered: [payload: string, at: number][]
  /** The keys of the latest tool calls whose result has been given. */
  judged: string[]
  /** By the project's root. */
  accounts: Record<string, Account>
}

const VERSION = 1
const KEPT_MS = 30 * 24 * 3_600_000
const KEPT_EVENTS = 100
const RETRY_MS = 10

/** Outside any project: a session may work in several, may leave them with `cd`, and may run `git clean`. */
const folder = () =>
  path.join(process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache'), 'livetest/sessions')
const fileOf = (id: string) => path.join(folder(), hash(id), 'session.json')

export function readSession(id: string): Session {
  const stored = readOwn(fileOf(id))
  if (stored?.version === VERSION) return stored as unknown as Session
  return {
    version: VERSION,
    startedAt: Date.now(),
    wasReminded: false,
    answered: [],
    judged: [],
    accounts: {},
  }
}

/**
 * Lets one hook at a time work on a session, and saves what it did. A hook that is installed twice is started twice
 * with one payload: the twin that gets its turn second does nothing.
 */
export async function withSession<Answer>(
  id: string,
  payload: string,
  work: (session: Session) => Promise<Answer>,
): Promise<Answer | undefined> {
  const file = fileOf(id)
  const isNew = fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 }) !== undefined
  let release: (() => void) | undefined
  while (!(release = await claimProject(path.dirname(file)))) await setTimeout(RETRY_MS)
  try {
    if (isNew) forgetOldSessions()
    const session = readSession(id)
    const key = hash(payload)
    if (session.answered.some(([one, at]) => one === key && at > performance.timeOrigin)) return undefined
    const answer = await work(session)
    session.answered = [...session.answered.slice(-KEPT_EVENTS), [key, Date.now()]]
    session.judged = session.judged.slice(-KEPT_EVENTS)
    replaceFile(file, JSON.stringify(session))
    return answer
  } finally {
    release()
  }
}

function forgetOldSessions(): void {
  for (const own of fs.readdirSync(folder()).map((name) => path.join(folder(), name))) {
    const stat = fs.statSync(own, { throwIfNoEntry: false })
    if (stat && stat.mtimeMs < Date.now() - KEPT_MS) fs.rmSync(own, { recursive: true, force: true })
  }
}
