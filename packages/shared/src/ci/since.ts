import fs from 'node:fs'
import picomatch from 'picomatch'
import type { Project } from '../engine/project.ts'
import { chainsIn } from '../graph/distances.ts'
import { keyOf } from '../ledger/types.ts'
import { STATE_FOLDER, isInstalled } from '../paths.ts'
import type { Plan, PlannedTest, Reason } from '../plan/types.ts'

/** Set in a ledger that lacks results only because `--since` left those files out. */
const GAPS = 'since-gaps'

/** Files that tools load by their name. */
const LOADED_BY_NAME = /(^|\/)(__mocks__\/|[^/]*\.config\.[^/]*$|\.[^/]*rc\.[^/]*$)/

/** Code that can reach a source file without an import that the graph reads. A false match only costs time. */
const REACHES_FURTHER = new RegExp(
  [
    /\b(import|require)\s*\((?!\s*(["'])[^"'\n]*\2\s*[,)]|\))(?!\s*\n\s*\w+,)/,
    /import\.meta\.glob|require\.(context|resolve)|createRequire|(require|import)(Actual|Mock)|FromModule|-environment\s+\./,
    /["'](node:)?(fs|fs\/promises|fs-extra|child_process|worker_threads|execa|tinyexec|zx)["']|new Worker\b/,
    /\b(importlib|__import__|pkgutil|runpy|subprocess|multiprocessing|pytest_plugins|importorskip|os\.system|read_text)\b/,
    /(?<![.\w])(open|exec)\(|\b(patch|setattr)\(\s*["']/,
  ]
    .map(({ source }) => source)
    .join('|'),
)

/**
 * Narrows a plan to what these changes reach. A ledger knows better than git what is stale, so this only leaves
 * out files that have no result, and only where there is no whole ledger.
 */
export async function narrowTo(changes: string[], plan: Plan, project: Project): Promise<Plan> {
  const { entries, counters } = project.ledger
  if (entries.size > 0 && !counters.has(GAPS)) return plan
  const isIgnored = picomatch([...project.config.ignore, `${STATE_FOLDER}/**`], { dot: true })
  const tests = plan.run.filter(({ reason }) => reason.kind === 'new')
  await project.index.read([...project.tests.values()].map(({ file }) => file))
  const changed = changes.filter(
    (path) => project.index.isImported(path) || project.isTest(path) || !isIgnored(path),
  )
  const reasonFor = await judge(project, changed, new Set(tests.map(({ runner }) => runner)))

  const run: PlannedTest[] = []
  const left: PlannedTest[] = []
  const always = new Set([...project.tests.values()].filter((test) => test.alwaysRun).map(({ file }) => file))
  for (const test of plan.run) {
    const reason = test.reason.kind !== 'new' || always.has(test.file) ? test.reason : reasonFor(test)
    if (reason) run.push({ ...test, reason })
    else left.push(test)
  }
  if (left.length > 0) counters.set(GAPS, 1)
  else counters.delete(GAPS)
  return { ...plan, run, deferred: [...plan.deferred, ...left] }
}

/** Gives why the changes may reach a test file, by the import graph alone. */
async function judge(
  project: Project,
  changed: string[],
  runners: Set<string>,
): Promise<(test: PlannedTest) => Reason | undefined> {
  const { index, disk, tree, tests } = project
  const [first] = changed
  if (first === undefined) return () => undefined
  const isCode = (file: string) => index.owns(file) && disk.state(file).kind === 'file' && !isInstalled(file)
  const loaded = new Set(await index.closureOf([...tests.values()].map(({ file }) => file)))
  const stray = changed.find((path) => !loaded.has(path) || !isCode(path))
  if (stray !== undefined) return () => ({ kind: 'new', path: stray })

  const isBlind = (file: string) =>
    isCode(file) &&
    (index.importsOf(file).unresolved.length > 0 ||
      REACHES_FURTHER.test(fs.readFileSync(disk.absolute(file), 'utf8')))
  const named = [...tree.files].filter((file) => LOADED_BY_NAME.test(file))
  /** By runner, a change that may reach all of its tests. */
  const common = new Map<string, string | undefined>()
  for (const name of runners) {
    const preloads = await project.runners[name]!.preloads?.()
    const closure = new Set(await index.closureOf([...(preloads ?? []), ...named].filter(isCode)))
    const isUnknown = !preloads || [...closure].some(isBlind)
    common.set(name, changed.find((path) => closure.has(path)) ?? (isUnknown ? first : undefined))
  }

  const blind = new Set([...loaded].filter(isBlind).flatMap((file) => [...index.reachOf(file).keys()]))
  const chains = changed.map((path) => ({ path, chainFrom: chainsIn(index.reachOf(path)) }))
  return ({ runner, file }) => {
    const nearest =
      chains.find(({ path }) => path === file) ?? chains.find(({ chainFrom }) => chainFrom(file))
    if (nearest) return { kind: 'code', path: nearest.path, chain: nearest.chainFrom(file) }
    const declared = tests.get(keyOf(runner, file))?.inputs ?? []
    const path =
      common.get(runner) ??
      (blind.has(file) ? first : changed.find((one) => picomatch.isMatch(one, declared, { dot: true })))
    return path === undefined ? undefined : { kind: 'new', path }
  }
}
