import type { Change, Input, Runner, TestFile } from '../adapter.ts'
import { asConfigured } from '../declared.ts'
import { didNotLoad } from '../ledger/entry.ts'
import { modulesOf, outdatedModules, recompile } from '../ledger/modules.ts'
import { type Compiled, keyOf } from '../ledger/types.ts'
import { isInstalled, isSettingsName, packagesFolderOf, parentOf } from '../paths.ts'
import { forgetLeftovers } from './company.ts'
import type { Project } from './project.ts'

/** A runner that is outdated again as soon as it has started gets this many starts. Its results then stay stale. */
const MAX_STARTS = 3

/**
 * Brings a runner, its list of test files and its modules in the ledger up to date with the disk. `moved` are the only
 * inputs that can have changed. Returns the modules whose code is no longer the same, by id, as they were before.
 */
export async function syncRunner(
  project: Project,
  name: string,
  changes: Change[],
  moved?: ReadonlySet<Input>,
): Promise<Map<string, Compiled>> {
  const { ledger, uncompiled } = project
  const runner = project.runners[name]
  const outdated = new Map<string, Compiled>()
  const markOutdated = (modules: Map<string, Compiled>) => {
    for (const [id, compiled] of modules) {
      if (!outdated.has(id)) outdated.set(id, compiled)
      uncompiled.add(keyOf(name, id))
      ledger.revise(name, id)
    }
  }
  markOutdated(outdatedModules(project, name, moved))
  if (!runner || runner.isFollower) {
    setTests(
      project,
      name,
      runner ? await followedTests(project, name, runner) : recordedTests(project, name),
    )
    return new Map()
  }

  const own = project.runnerInputs[name]!
  // It may hold a module whose file was written before the engine first looked at it.
  const told = new Set(changes.map(({ path }) => path))
  const unsettled = [...outdated.values()]
    .filter(({ file, compiledAt }) => compiledAt === undefined && !told.has(file))
    .map(({ file }): Change => ({ path: file, kind: 'touched' }))
  const altered = new Set<string>()
  let scanned: string[] = []
  await own.update()
  for (let start = 1; start <= MAX_STARTS && (start === 1 || own.isOutdated()); start++) {
    if (own.isOutdated() || own.isBroken || (start === 1 && changes.some(isRepackaged))) await own.restart()
    await runner.invalidate([...(await changesFor(project, runner, changes)), ...unsettled])
    setTests(project, name, (await runner.list()).map(asConfigured(project.config, name)))
    scanned = own.withChangedScans(name, moved)
    if (scanned.length > 0) markOutdated(modulesOf(ledger, name))
    for (const id of outdated.size > 0 ? await recompile(project, name, runner, outdated) : [])
      altered.add(id)
    await own.update()
  }
  own.renewScans(scanned)

  const isEmpty = ![...project.tests.values()].some((test) => test.runner === name && !test.isFinalCheck)
  if (isEmpty && !(await runner.passesWithNoTests?.())) project.empty.add(name)
  else project.empty.delete(name)
  for (const id of ledger.revised.get(name) ?? []) {
    const compiled = ledger.modules.get(keyOf(name, id))
    if (compiled) project.index.setCompiled(compiled.file, compiled.imports)
  }
  for (const key of uncompiled) if (key.startsWith(keyOf(name, ''))) uncompiled.delete(key)
  return new Map([...altered].map((id) => [id, outdated.get(id)!]))
}

/** A runner keeps what it has learnt from an installed package's manifest, and where it has found each package. */
const isRepackaged = ({ path, kind }: Change) =>
  kind === 'changed'
    ? isInstalled(path) && isSettingsName(path)
    : kind !== 'touched' && !!packagesFolderOf(path)

/** Whether a path that git ignores could be what an import is looking for, such as a `dist/` that is built again. */
export const mayBeImported = (project: Project, file: string): boolean =>
  project.ignored.topOf(file) !== undefined && project.isSource(file)

/** A build or a development server writes much where git ignores it, and each new file costs a runner time. */
async function changesFor(project: Project, runner: Runner, changes: Change[]): Promise<Change[]> {
  const isBuried = (change: Change) =>
    (project.ignored.topOf(change.path) ?? change.path) !== change.path && !project.inputs.isUsed(change)
  const added = changes
    .filter((change) => change.kind === 'added' && isBuried(change))
    .map(({ path }) => path)
  const wanted = new Set(added.length > 0 ? await runner.testsAmong?.(added) : [])
  if (added.length > 0 && project.failing().some(didNotLoad))
    for (const file of added) if (mayBeImported(project, file)) wanted.add(file)
  return changes.filter(
    (change) => !isBuried(change) || wanted.has(change.path) || project.isTest(change.path),
  )
}

const followedTests = async (project: Project, name: string, runner: Runner) =>
  [...(await runner.list()), ...recordedTests(project, name)].map(asConfigured(project.config, name))

/** With its runner away, a test file is known only from the ledger, and cannot run. */
function recordedTests({ ledger, disk }: Project, runner: string): TestFile[] {
  return [...ledger.entries.values()]
    .filter((entry) => entry.runner === runner && disk.state(entry.file).kind === 'file')
    .map(({ file, setup }) => ({ file, setup, filtered: true }))
}

function setTests(project: Project, runner: string, listed: TestFile[]): void {
  const { tests, judge, ledger, disk, tree, index } = project
  const keys = new Set(listed.map(({ file }) => keyOf(runner, file)))
  for (const table of [tests, ledger.entries]) {
    for (const [key, test] of table) {
      if (test.runner !== runner || keys.has(key)) continue
      table.delete(key)
      judge.forget(key)
      if ('result' in test) forgetLeftovers(project, test)
    }
  }
  for (const [position, test] of listed.entries()) {
    const key = keyOf(runner, test.file)
    // Where git ignores test files, a new one beside them must still be seen.
    if (!tests.has(key) && !tree.files.has(test.file)) disk.names(parentOf(test.file))
    if (test.subjects) index.setCompiled(test.file, test.subjects)
    tests.set(key, { ...test, runner, position })
  }
}
