import type { AdapterContext, Graph, GraphAdapter, Runner } from '@livetest/shared/adapter.ts'
import type { Config } from '@livetest/shared/config/types.ts'
import type { ProjectParts } from '@livetest/shared/engine/project.ts'
import { engineIdOf, withEngineId } from '@livetest/shared/engine-id.ts'
import { LivetestError, messageOf } from '@livetest/shared/errors.ts'
import { importDefault } from '@livetest/shared/import-default.ts'
import { ancestorsOf, isAmong } from '@livetest/shared/paths.ts'
import { remoteRunner } from '@livetest/shared/remote/runner.ts'
import { BUILT_INS } from './built-ins.ts'
import { type FoundRunner, builtInNamed, findRunners, invalid, moduleAt, runnerIn } from './discover.ts'

/** The runner of a host that is itself a test runner. */
export interface OwnRunner {
  adapter: string
  /** Relative to the root. */
  cwd: string
  runner: Runner
  /** The environment that the user started the host with. */
  env?: NodeJS.ProcessEnv
  /** Gets the engine's id before any test runs, to put it in the tests' environment. */
  setId?(id: string): void
  /** The host only follows this runner's own runs, and starts no other. */
  isAlone: boolean
}

/** The project's runners. A host's own comes first, in place of those whose tests it runs. */
export function runnersFor(config: Config, files: string[], own?: OwnRunner): FoundRunner[] {
  const found = findRunners(config, files)
  if (!own) return found
  const isTwin = ({ options }: FoundRunner) => options.adapter === own.adapter && options.cwd === own.cwd
  const isWithin = ({ options }: FoundRunner) =>
    Object.keys(config.runners).length === 0 &&
    options.adapter === own.adapter &&
    (ancestorsOf(options.cwd).includes(own.cwd) || ancestorsOf(own.cwd).includes(options.cwd))
  const twin = found.find(isTwin) ?? runnerIn(builtInNamed(own.adapter)!, own.cwd)
  return [twin, ...found.filter((one) => one.name !== twin.name && !isWithin(one))]
}

/** Makes the runners and their graphs. No process starts until a runner is first called. */
export async function partsFor(
  config: Config,
  found: FoundRunner[],
  own?: OwnRunner,
  id = engineIdOf(config.root),
): Promise<ProjectParts> {
  if (found.length === 0) {
    throw new LivetestError(
      'runner',
      `No test runner found in ${config.root}. Run \`livetest init\`, and name one under "runners".`,
    )
  }
  const used = own?.isAlone ? found.slice(0, 1) : found
  const env = withEngineId(own?.env ?? process.env, id)
  const contextOf = ({ name, options }: FoundRunner): AdapterContext => ({
    root: config.root,
    name,
    options,
    config,
    pythonPath: config.pythonPath,
  })
  const runners = used.map((one, at) => [
    one.name,
    own && at === 0 ? own.runner : withoutNested(remoteRunner(one.module, contextOf(one), env), one.nested),
  ])

  const graphs = new Map<GraphAdapter, Graph>()
  for (const one of used) {
    const adapter = await graphOf(config, one)
    if (adapter && !graphs.has(adapter)) graphs.set(adapter, await adapter(contextOf(one)))
  }
  return {
    config,
    env,
    runners: Object.fromEntries(runners),
    graphs: [...graphs.values()],
    isPartial: used.length < found.length,
  }
}

function withoutNested(runner: Runner, nested: string[]): Runner {
  const folders = new Set(nested)
  return {
    ...runner,
    list: async () => (await runner.list()).filter(({ file }) => !isAmong(folders, file)),
    // Its own command would also find those that the runners below it run.
    passesWithNoTests: async () => (await runner.list()).length > 0 || (await runner.passesWithNoTests!()),
  }
}

async function graphOf(config: Config, { name, options }: FoundRunner): Promise<GraphAdapter | undefined> {
  const { graph, adapter } = options
  if (graph === undefined) return builtInNamed(adapter)?.graph?.create
  const graphs = BUILT_INS.flatMap((one) => one.graph ?? [])
  const builtIn = graphs.find((one) => one.name === graph)
  if (builtIn) return builtIn.create
  const key = `runners.${name}.graph`
  const url = moduleAt(config, graph, key, [...new Set(graphs.map((one) => `"${one.name}"`))].join(', '))
  const create = (await importDefault(url).catch((error: unknown) => {
    throw invalid(config, `${key} does not load: ${messageOf(error)}`)
  })) as GraphAdapter | undefined
  if (typeof create !== 'function') throw invalid(config, `${key} has no function as its default export`)
  return create
}
