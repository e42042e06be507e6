import type { Graph } from '../adapter.ts'
import { depthFor } from '../config/depth.ts'
import type { Project } from '../engine/project.ts'
import { survey } from '../engine/survey.ts'
import { chainsIn } from '../graph/distances.ts'
import { inputsIn } from '../ledger/inputs.ts'
import { type Entry, keyOf, testKey } from '../ledger/types.ts'
import { type Candidate, plan } from '../plan/plan.ts'
import type { Reason } from '../plan/types.ts'
import { isExport } from '../report/function-names.ts'
import type { Explanation, TestExplanation } from './types.ts'

const NO_MARKS = { owed: false, held: false, filtered: false, forced: false, always: false }

/** Puts a change to all of this file to the real planner. */
export async function explain(project: Project, graphs: Graph[], file: string): Promise<Explanation> {
  const { index, ledger, tests } = project
  const sources = project.graphFiles()
  // The graph is read while the runners start.
  const [{ uses, errors }] = await Promise.all([survey(project, [file]), index.read(sources)])
  await index.read([...tests.values()].map((test) => test.file))
  const reach = index.reachOf(file)
  const chainOf = chainsIn(reach)
  const { depth, hops, override } = depthFor(project.config.dependencyDepth)(file)

  const candidates = [...tests].flatMap(([key, { runner, file: test }]): Candidate[] => {
    const entry = ledger.entries.get(key)
    // With no trace to go by, the graph stands in.
    const isImported = chainOf(test) !== undefined
    const built = entry && builtFrom(project, entry, file)
    if (!(built || uses.get(key)?.includes(file) || (!entry && isImported))) return []
    const causes: Reason[] = [
      built ? { kind: 'code', path: built, origin: file } : causeFor(project, file, entry, isImported),
    ]
    return [
      {
        runner,
        file: test,
        causes,
        isFailing: false,
        uses: [file],
        marks: NO_MARKS,
        durationMs: entry?.result.durationMs ?? 0,
      },
    ]
  })
  const chainTo = (_: string, test: string) => chainOf(test)
  const { run, deferred } = plan({
    candidates,
    changed: [file],
    altered: [],
    isWhole: false,
    hopsFrom: () => hops,
    chainTo,
  })

  const reached = new Set(candidates.map(testKey))
  const unloaded = [...tests.values()].filter((test) => !reached.has(testKey(test)) && chainOf(test.file))
  const leftOut = [...deferred, ...unloaded].map(({ runner, file: test }, at) => ({
    runner,
    file: test,
    why: at < deferred.length ? ('depth' as const) : ('not-loaded' as const),
    chain: chainOf(test),
  }))
  return {
    file,
    runners: [...new Set([...run, ...leftOut].map(({ runner }) => runner))],
    depth,
    override,
    impacted: [...reach]
      .filter(([one]) => one === file || !project.isTest(one))
      .map(([one, way]) => ({
        file: one,
        hops: way.hops,
        via: way.hops > 1 ? way.next : undefined,
        isWithinDepth: way.hops <= hops,
      })),
    run: run.map((test) => {
      const entry = ledger.entries.get(testKey(test))
      const own = modulesOf(project, entry).filter((module) => module.file === file)
      const isCounted = own.length > 0 && own.every(({ entered }) => entered)
      const calls = isCounted ? [...new Set(own.flatMap(({ entered }) => entered!))] : undefined
      const hasFunctions = own.some(({ functions }) => functions > 0)
      return { ...test, entered: calls?.length, calls: hasFunctions ? calls : undefined, isTraced: !!entry }
    }),
    leftOut,
    unresolved: sources.flatMap((one) =>
      index.importsOf(one).unresolved.map((specifier) => ({ file: one, specifier })),
    ),
    tests: [...tests].filter(([, test]) => test.file === file).map(([key]) => explainTest(project, key)),
    warnings: [
      ...[...errors].map(([name, error]) => `${name}: ${error}`),
      ...graphs.flatMap((graph) => graph.limit?.() ?? []),
    ],
  }
}

/** A file that the run loaded and that is compiled with this one, as a component is with an SCSS partial. */
function builtFrom({ ledger }: Project, entry: Entry, file: string): string | undefined {
  const modules = Object.keys(entry.modules).flatMap(
    (id) => ledger.modules.get(keyOf(entry.runner, id)) ?? [],
  )
  if (file === entry.file || modules.some((module) => module.file === file)) return undefined
  return modules.find(({ inputs }) => `file:${file}` in inputs)?.file
}

function causeFor(project: Project, path: string, entry: Entry | undefined, isImported: boolean): Reason {
  const isUsed =
    entry &&
    (project.inputs.expand(inputsIn(entry.inputs)).includes(`file:${path}`) ||
      modulesOf(project, entry).some(({ file }) => file === path))
  if (entry?.opaque && !isUsed && !isImported) return { kind: 'opaque', why: entry.opaque.why }
  return isImported || project.isSource(path)
    ? { kind: 'code', path }
    : { kind: 'data', path, use: isUsed ? 'read' : 'declared' }
}

/** As against the getters that a compiler writes for exports. */
const isWritten = (name: string) => !isExport(name)

function modulesOf(
  { ledger }: Project,
  entry: Entry | undefined,
): NonNullable<TestExplanation['last']>['modules'] {
  return Object.entries(entry?.modules ?? {}).map(([id, [outline, use]]) => {
    const names = ledger.outlines.get(outline)?.functions.map(([name]) => name) ?? []
    return {
      file: ledger.modules.get(keyOf(entry!.runner, id))?.file ?? id,
      functions: names.filter(isWritten).length,
      entered: Array.isArray(use) ? use.map((at) => names[at]!).filter(isWritten) : undefined,
    }
  })
}

function explainTest(project: Project, key: string): TestExplanation {
  const { runner, file } = project.tests.get(key)!
  const entry = project.ledger.entries.get(key)
  const last = entry && {
    status: entry.result.status,
    reason: entry.reason,
    modules: modulesOf(project, entry).filter((module) => module.file !== file),
    inputs: project.inputs.expand(inputsIn(entry.inputs)),
    opaque: entry.opaque?.why,
    coarse: entry.coarse,
  }
  return { runner, file, causes: project.causes.get(key) ?? [], last }
}
