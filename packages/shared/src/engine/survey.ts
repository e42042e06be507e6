import type { Change } from '../adapter.ts'
import { messageOf } from '../errors.ts'
import { Impact } from '../ledger/impact.ts'
import { type Entry, keyOf } from '../ledger/types.ts'
import { noteEmptyRunners } from './empty-runners.ts'
import type { Project } from './project.ts'
import { mayBeImported, syncRunner } from './sync-runner.ts'

/** What a set of changes has done to the project. */
export interface Survey {
  /** The changes to files that are source, tests or someone's input. */
  changes: Change[]
  /** By `testKey`: the changed or named paths that the test file's last run rested on. */
  uses: Map<string, string[]>
  /** The files whose code, as against comments and types, is no longer the same. */
  altered: string[]
  /** A file has appeared that a failed import may have been looking for, or a module compiles again. */
  mayFixImport: boolean
  /** For each runner that could not answer, and for the import graph, why. */
  errors: Map<string, string>
}

/** Takes the backlog to the runners and the ledger, so that `project.causes` is true of the disk again. */
export async function survey(project: Project, named: string[] = []): Promise<Survey> {
  project.absorb()
  const all = project.backlog
  project.backlog = []
  project.index.invalidate(all)
  const real = all.filter(({ kind }) => kind !== 'touched')
  const impact = new Impact(project, [...real, ...named.map((path) => ({ path, kind: 'changed' as const }))])
  const wasTest = new Set(real.map(({ path }) => path).filter((path) => project.isTest(path)))

  const moved = project.inputs.reachedByAll(all)
  const thorough = new Set(project.behind.keys())
  const altered: string[] = []
  let isRepaired = false
  const errors = new Map<string, string>()
  const surveyRunner = async (name: string) => {
    const changes = [...(project.behind.get(name) ?? []), ...all]
    try {
      for (const [id, { file, inputs, outline }] of await syncRunner(
        project,
        name,
        changes,
        thorough.has(name) ? undefined : moved,
      )) {
        impact.addAltered(name, id, inputs)
        altered.push(file)
        isRepaired ||= !outline && project.ledger.modules.get(keyOf(name, id))?.outline !== undefined
      }
      if (name in project.runners) project.behind.delete(name)
    } catch (error) {
      project.behind.set(name, changes)
      errors.set(name, messageOf(error))
    }
  }
  await Promise.all([...new Set([...Object.keys(project.runners), ...thorough])].map(surveyRunner))
  project.recount()
  if (thorough.size > 0) project.judge.all()
  else project.judge.after(moved)
  dropOutdatedChecks(project)
  noteEmptyRunners(project)

  const paths = [...new Set([...real.map(({ path }) => path), ...named])]
  const isFolder = ({ path, kind }: Change) =>
    kind === 'added' &&
    project.disk.state(path).kind === 'folder' &&
    project.tree.covers(path) &&
    !named.includes(path)
  const folders = new Set(real.filter(isFolder).map(({ path }) => path))
  const uses = new Map<string, string[]>()
  for (const [key, test] of project.tests) {
    const entry = project.ledger.entries.get(key)
    const used = entry ? impact.on(entry) : paths.filter((path) => path === test.file)
    const isDoubted =
      entry?.opaque && (project.causes.has(key) || entry.result.status !== 'passed' || named.length > 0)
    // A red file whose program writes where git ignores it must not start its own next run.
    const isNews = (path: string) =>
      project.causes.has(key) || named.includes(path) || !project.isOutput(path)
    const unseen = isDoubted
      ? paths.filter((path) => project.opacity.covers(path, entry.opaque) && isNews(path))
      : []
    const both = unseen.length > 0 ? [...new Set([...used, ...unseen])] : used
    const isNew = (path: string) => !entry || !folders.has(path) || isNewTo(project, entry, path)
    uses.set(key, both.filter(isNew))
  }

  const used = new Set([...uses.values()].flat())
  const matters = ({ path }: Change) =>
    used.has(path) ||
    project.isTest(path) ||
    wasTest.has(path) ||
    (project.isSource(path) && project.tree.covers(path) && !project.isOutput(path))
  const hasAdded = real.some(
    (change) => change.kind === 'added' && (matters(change) || mayBeImported(project, change.path)),
  )
  return { changes: real.filter(matters), uses, altered, mayFixImport: hasAdded || isRepaired, errors }
}

/** A plugin may make a folder before the first test, as pytest-benchmark does: the run has then seen it already. */
function isNewTo({ inputs }: Project, entry: Entry, folder: string): boolean {
  // Its program may have failed for want of it.
  if (entry.opaque && entry.result.status !== 'passed') return true
  const reached = inputs.reachedBy({ path: folder, kind: 'added' }).filter((input) => input in entry.inputs)
  return inputs.changedOf(entry.inputs, reached).length > 0
}

/** A check of the whole run holds, red or green, only for as long as every result of its runner does. */
function dropOutdatedChecks({ tests, causes, ledger, judge }: Project): void {
  const stale = new Set([...causes.keys()].map((key) => tests.get(key)?.runner))
  for (const [key, { runner, isFinalCheck }] of tests)
    if (isFinalCheck && stale.has(runner) && ledger.entries.delete(key)) judge.one(key)
}
