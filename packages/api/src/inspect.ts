import type { Graph } from '@livetest/shared/adapter.ts'
import type { Config } from '@livetest/shared/config/types.ts'
import { watchedFiles } from '@livetest/shared/disk/watched-files.ts'
import { Project } from '@livetest/shared/engine/project.ts'
import type { Request } from '@livetest/shared/engine/request.ts'
import * as diagnosis from '@livetest/shared/explain/diagnose.ts'
import * as planning from '@livetest/shared/explain/dry-run.ts'
import * as explanation from '@livetest/shared/explain/explain.ts'
import type { Explanation } from '@livetest/shared/explain/types.ts'
import type { Plan } from '@livetest/shared/plan/types.ts'
import { type FoundRunner, findRunners } from './discover.ts'
import { namedFile, withNamedFiles } from './named-files.ts'
import { partsFor } from './parts.ts'

// Questions that run no test and write nothing. Each starts runners of its own and reads the ledger, so it is
// answered alike with or without a running engine, and never holds one up.

/** The runners that the config names, or that the project's files call for. */
export const runnersOf = (config: Config): FoundRunner[] => findRunners(config, watchedFiles(config))

/** What a change to a file would run, and why. `file` is relative to the root. */
export const explain = (config: Config, file: string): Promise<Explanation> =>
  inspect(config, (project, graphs) => explanation.explain(project, graphs, namedFile(config.root, file)))

/** What `engine.run(request)` would run, and why. */
export const dryRun = (config: Config, request: Request = {}): Promise<Plan> =>
  inspect(config, (project) => planning.dryRun(project, withNamedFiles(config.root, request)))

/** Whether each runner can run, and which source files no test reaches. */
export const diagnose = (config: Config): Promise<diagnosis.Diagnosis> => inspect(config, diagnosis.diagnose)

async function inspect<Answer>(
  config: Config,
  ask: (project: Project, graphs: Graph[]) => Promise<Answer>,
): Promise<Answer> {
  const parts = await partsFor(config, runnersOf(config))
  try {
    return await ask(new Project(parts), parts.graphs)
  } finally {
    await Promise.all(Object.values(parts.runners).map((runner) => runner.close()))
  }
}
