import path from 'node:path'
import type { Input, Trace } from '@livetest/shared/adapter.ts'
import { enteredFunctions } from '@livetest/shared/outline/entered.ts'
import type { Use } from '@livetest/shared/outline/types.ts'
import { toProjectPath } from '@livetest/shared/paths.ts'
import type { NativeSettings } from '@livetest/shared/trace/native-settings.ts'
import type { RunnerRecord } from '@livetest/shared/trace/runner-record.ts'
import { inputFilter, traceOf } from '@livetest/shared/trace/to-inputs.ts'
import type { TestProject, TestSpecification } from 'vitest/node'
import { isIsolated } from '../private/preload.ts'
import { majorOf } from '../version.ts'
import type { LoadedModule, WorkerTrace } from '../worker/messages.ts'
import { triggersOf } from './inputs.ts'
import { withoutQuery } from './module-ids.ts'
import type { Described, Modules } from './modules.ts'

/** Why the project's workers cannot tell which functions a test file entered. */
export function coarsenessOf(project: TestProject): string | undefined {
  const { pool, browser, experimental } = project.config
  const { coverage } = project.vitest.config
  if (browser.enabled) return 'it runs in a browser'
  if (pool !== 'forks' && pool !== 'threads') return `it runs in the ${pool} pool`
  if (!isIsolated(project)) return 'isolate is off'
  if (experimental?.viteModuleRunner === false) return "Vite's module runner is off"
  return coverage.enabled && coverage.provider !== 'istanbul'
    ? `${coverage.provider} coverage is on`
    : undefined
}

/** What a browser can fetch from Vite's server without importing it. */
const DATA_FILES: Input = 'glob:**/!(*.?([cm])[jt]s?(x)|*.vue|*.svelte)'

export interface TraceParts {
  root: string
  modules: Modules
  settings: NativeSettings
  record: RunnerRecord
}

/** What a test file's run rested on, from its worker's trace if it left one, and from Vite. */
export async function traceFor(
  parts: TraceParts,
  spec: TestSpecification,
  worker?: WorkerTrace,
): Promise<Trace> {
  const { root, modules, settings } = parts
  const { project, moduleId } = spec
  const settingsFor = (files: string[]) => [
    ...settings.inputsFor(root, [path.join(project.config.root, 'package.json'), ...files]),
    ...triggersOf(project.vitest, root),
  ]
  if (spec.pool === 'typescript') {
    const inputs = [...settingsFor([moduleId]), 'glob:**/*.?([cm])ts?(x)' as const]
    return { modules: [], inputs, opaque: 'is type-checked' }
  }

  const coarse = coarsenessOf(project) ?? (worker?.isShared ? 'its worker runs other files too' : undefined)
  const environment = worker?.environment ?? 'client'
  const seen = worker?.modules ?? []
  // A shared worker's trace holds other files' modules too, and a sandbox's holds none.
  const isExact = seen.length > 0 && isIsolated(project) && !worker?.isShared
  const loaded = isExact ? withQueries(project, environment, seen) : graphOf(modules, spec, environment, seen)
  const described = await Promise.all(loaded.map(({ id }) => modules.describe(project, environment, id)))

  const activity = worker && traceOf(root, worker.activity, inputFilter(root))
  const files = loaded.map(({ id }) => withoutQuery(id)).filter((file) => path.isAbsolute(file))
  const unbuilt = loaded.filter((_, at) => !described[at]).map(({ id }) => withoutQuery(id))
  const inputs: Input[] = [
    ...(activity?.inputs ?? [DATA_FILES]),
    ...settingsFor(files),
    ...unbuilt
      .filter((file) => path.isAbsolute(file))
      .map((file): Input => `file:${toProjectPath(root, file)}`),
    ...(described.some((one) => one?.isOpenEnded) ? ['name:' as const] : []),
  ]
  const isBlind = worker ? !isExact && coarse === undefined : !project.config.browser.enabled
  const isNative = project.config.experimental?.viteModuleRunner === false
  const isUnbounded = !isExact && described.some((one) => one?.isOpenEnded)
  const doubt =
    isBlind || isNative ? 'left no trace' : isUnbounded ? 'imports a name that it computes' : undefined
  return {
    ...activity,
    modules: described.flatMap((one, at) =>
      one ? [{ module: one.module, entered: useOf(one, loaded[at]!) }] : [],
    ),
    inputs,
    opaque: activity?.opaque ?? doubt,
    coarse,
    isLoadedByPackage: described.some((one) => one?.loadsProject) || undefined,
  }
}

function useOf({ spans }: Described, { scripts, offset, isText }: LoadedModule): Use {
  if (isText) return 'text'
  if (!scripts) return 'all'
  const entered = scripts.flatMap(({ unentered, dormant }) =>
    enteredFunctions(spans, unentered, offset).filter((index) => {
      const { bodyStart, end } = spans[index]!
      return !dormant.some(([from, to]) => from < bodyStart + offset && end + offset <= to)
    }),
  )
  return [...new Set(entered)]
}

/** Vitest 3 runs `a.ts?raw` under the name `a.ts`. Vite's graph says which forms of a file these modules import. */
function withQueries(project: TestProject, environment: string, seen: LoadedModule[]): LoadedModule[] {
  if (majorOf(project.vitest) > 3) return seen
  const graph = project.vite.environments[environment]?.moduleGraph
  const files = new Set(seen.map(({ id }) => id))
  const forms = [...files]
    .flatMap((file) => [...(graph?.getModulesByFile(file) ?? [])])
    .filter(
      ({ importers }) => importers.size === 0 || [...importers].some(({ file }) => files.has(file ?? '')),
    )
  return [
    ...seen,
    ...forms.flatMap(({ id }) => (id?.includes('?') ? [{ id, offset: 0, isText: false }] : [])),
  ]
}

/**
 * Every module that Vite knows the test file and the set-up files to import, and those that the worker
 * loaded by some other way, such as a manual mock.
 */
function graphOf(
  modules: Modules,
  { project, moduleId }: TestSpecification,
  environment: string,
  seen: LoadedModule[],
): LoadedModule[] {
  const graph = project.vite.environments[environment]?.moduleGraph
  const isTest = new Set(project.vitest.state.getFiles().map(({ filepath }) => filepath))
  const strays = [...(graph?.idToModuleMap.values() ?? [])].filter(
    ({ importers, file }) => importers.size === 0 && !isTest.has(file ?? ''),
  )
  const starts = [moduleId, ...project.config.setupFiles].flatMap((file) => [
    ...(graph?.getModulesByFile(file) ?? []),
  ])
  const nodes = new Set([...starts, ...strays])
  for (const node of nodes) for (const next of node.importedModules) nodes.add(next)
  const texts = new Set(seen.filter(({ isText }) => isText).map(({ id }) => id))
  return [...nodes].flatMap(({ id }) =>
    id && modules.wasCompiled(project, environment, id) ? [{ id, offset: 0, isText: texts.has(id) }] : [],
  )
}
