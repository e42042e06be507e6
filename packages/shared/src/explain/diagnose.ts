import fs from 'node:fs'
import type { Check } from '../adapter.ts'
import type { Project } from '../engine/project.ts'
import { survey } from '../engine/survey.ts'
import { messageOf } from '../errors.ts'
import { didNotLoad } from '../ledger/entry.ts'
import { splitInput } from '../ledger/inputs.ts'
import { parentOf } from '../paths.ts'
import { count } from '../report/text.ts'

/** A check, and what it is about: a runner's name, or a part of the set-up. */
export interface NamedCheck extends Check {
  subject: string
}

export interface Diagnosis {
  checks: NamedCheck[]
  /** Source files that no test imports or has been seen to use. Empty until every test file has run. */
  unreached: string[]
}

const INOTIFY_LIMIT = '/proc/sys/fs/inotify/max_user_watches'
/** Source files that no test is meant to reach. */
const TOOLING = /\.d\.[cm]?ts$|(^|\/)(\.[^/]+|[^/]+\.config\.[^/]+|setup\.py|noxfile\.py)$/

/** Asks each runner whether it can run, and looks for what would keep a save from being tested. */
export async function diagnose(project: Project): Promise<Diagnosis> {
  const surveying = survey(project)
  // While the runners start. A failure comes up again below.
  project.index.read(project.graphFiles()).catch(() => {})
  const { errors } = await surveying
  const checks: NamedCheck[] = []
  for (const [subject, runner] of Object.entries(project.runners)) {
    const own = (await runner.check?.().catch(() => [])) ?? []
    const files = [...project.tests.values()].filter((test) => test.runner === subject).length
    const error = errors.get(subject)
    if (error === undefined) {
      const fix = files > 0 ? undefined : "Check which files the runner's own config includes."
      own.push({ level: files > 0 ? 'ok' : 'warn', message: count(files, 'test file'), fix })
    } else if (!own.some(({ level }) => level === 'fault')) {
      own.push({
        level: 'fault',
        message: messageOf(error),
        fix: 'Make it run by itself, or name the runners that you want under "runners".',
      })
    }
    checks.push(...own.map((check) => ({ ...check, subject })))
  }
  checks.push({ subject: 'watcher', ...watcherCheck(project) })
  const unknown = reachCheck(project)
  if (unknown) checks.push({ subject: 'sources', ...unknown })
  return { checks, unreached: unknown || errors.size > 0 ? [] : await unreachedIn(project) }
}

function watcherCheck({ tree }: Project): Check {
  const folders = new Set([...tree.files].map(parentOf)).size
  const message = `${count(tree.files.size, 'file')} in ${count(folders, 'folder')}`
  const limit = fs.existsSync(INOTIFY_LIMIT) ? Number(fs.readFileSync(INOTIFY_LIMIT, 'utf8')) : Infinity
  // The limit is for all of a user's programs, and an editor watches the same folders.
  if (folders * 2 < limit) return { level: 'ok', message }
  return {
    level: 'warn',
    message: `${message}, and the system allows ${limit} watches in all`,
    fix: 'Raise it with `sudo sysctl fs.inotify.max_user_watches=524288`, or add folders to "ignore".',
  }
}

/** Imports alone miss what a framework loads by name, such as Django's models: only a run shows that. */
function reachCheck({ tests, ledger }: Project): Check | undefined {
  const unknown = [...tests].filter(([key, { isFinalCheck }]) => {
    const entry = ledger.entries.get(key)
    return !isFinalCheck && (!entry || didNotLoad(entry))
  })
  if (unknown.length === 0) return undefined
  return {
    level: 'ok',
    message: `not checked for files that no test reaches, as ${count(unknown.length, 'test file')} must run first`,
  }
}

async function unreachedIn(project: Project): Promise<string[]> {
  const { index, inputs, ledger, opacity, tests, tree } = project
  const reached = new Set(await index.closureOf([...tests.values()].map(({ file }) => file)))
  for (const { file } of ledger.modules.values()) reached.add(file)
  const used = new Set(project.allInputs())
  for (const input of used) reached.add(splitInput(input)[1])
  const untraced = [...tests].flatMap(
    ([key, { isFinalCheck }]) => (!isFinalCheck && ledger.entries.get(key)?.opaque) || [],
  )
  const runsTests = (path: string) =>
    reached.has(path) ||
    inputs.reachedBy({ path, kind: 'changed' }).some((input) => used.has(input)) ||
    untraced.some((opaque) => opacity.covers(path, opaque))
  return [...tree.files]
    .filter((file) => project.isSource(file) && !TOOLING.test(file) && !runsTests(file))
    .toSorted()
}
