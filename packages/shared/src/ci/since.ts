import fs from 'node:fs'
import picomatch from 'picomatch'
import type { Project } from '../engine/project.ts'
import { chainsIn } from '../graph/distances.ts'
import { keyOf, testKey } from '../ledger/types.ts'
import { STATE_FOLDER, isInstalled } from '../paths.ts'
import type { Plan, PlannedTest, Reason } from '../plan/types.ts'

/** The ledger's counter for a test file that lacks a result only because `--since` left it out. */
const gapOf = (test: PlannedTest) => keyOf('since-gap', testKey(test))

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
 * out files that have no result, and only where there is no ledger or it left them out before.
 */
export async function narrowTo(changes: string[], plan: Plan, project: Project): Promise<Plan> {
  const { entries, counters } = project.ledger
  const tests = plan.run.filter(
    (test) =>
      test.reason.kind === 'new' &&
      !test.reason.isFinalCheck &&
      !project.tests.get(testKey(test))?.alwaysRun &&
      (entries.size === 0 || counters.has(gapOf(test))),
  )
  if (tests.length === 0) return plan
  const changed = changes.filter((path) => !path.startsWith(`${STATE_FOLDER}/`))
  const reasonFor = await judge(project, changed, new Set(tests.map(({ runner }) => runner)))

  const run: PlannedTest[] = []
  const left: PlannedTest[] = []
  const open = new Set(tests)
  for (const test of plan.run) {
    const reason = open.has(test) ? reasonFor(test) : test.reason
    if (reason) run.push({ ...test, reason })
    else left.push(test)
  }
  for (const test of run) counters.delete(gapOf(test))
  for (const test of left) counters.set(gapOf(test), 1)
  return { ...plan, run, deferred: [...plan.deferred, ...left] }
}

/** Gives why the changes may reach a test file, by the import graph alone. */
async function judge(
  project: Project,
  changed: string[],
  runners: Set<string>,
): Promise<(test: PlannedTest) => Reason | undefined> {
  const { index, disk, tree, tests } = project
  const isIgnored = picomatch(project.config.ignore, { dot: true })
  const first = changed.find((path) => !isIgnored(path)) ?? changed[0]
  if (first === undefined) return () => undefined
  const isCode = (file: string) => index.owns(file) && disk.state(file).kind === 'file' && !isInstalled(file)
  const loaded = new Set(await index.closureOf([...tests.values()].map(({ file }) => file)))
  const stray = changed.find((path) => (loaded.has(path) ? !isCode(path) : !isIgnored(path)))
  if (stray !== undefined) return () => ({ kind: 'new', path: stray })

  // What is not watched, such as a `dist/` that git ignores, may be built from any source.
  const isBlind = (file: string) =>
    (!tree.files.has(file) && !isInstalled(file)) ||
    (isCode(file) &&
      (index.importsOf(file).unresolved.length > 0 ||
        REACHES_FURTHER.test(fs.readFileSync(disk.absolute(file), 'utf8'))))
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
