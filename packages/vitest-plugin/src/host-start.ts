import { createRequire } from 'node:module'
import path from 'node:path'
import type { RunnerTrace } from '@livetest/shared/adapter.ts'
import { askProcess, startEnvironment } from '@livetest/shared/start-environment.ts'
import type { Vitest } from 'vitest/node'
import { VITEST_VARIABLES, withVitestVariables } from './record.ts'
import type { ReplayAnswer, ReplayQuestion } from './replay.ts'

// What the user's own Vitest did before livetest was loaded into it.

const REPLAY = new URL('./vitest-replay.js', import.meta.url)

/** Whether the root config has imported the plugin, which has then seen all but that config's other imports. */
export const hasRootPlugin = ({ vite }: Vitest): boolean =>
  vite.config.plugins.some(({ name }) => name === 'livetest')

function replay(vitest: Vitest, root: string, env: NodeJS.ProcessEnv): Promise<ReplayAnswer | undefined> {
  const { configFile, mode } = vitest.vite.config
  const api = path.join(vitest.distPath, 'node.js')
  const question: ReplayQuestion = {
    root,
    options: { root: vitest.config.root, config: configFile!, mode },
    api: configFile && hasRootPlugin(vitest) ? { vite: createRequire(api).resolve('vite') } : { vitest: api },
  }
  return askProcess(REPLAY, question, withVitestVariables(env))
}

export const startEnvironmentOf = (
  vitest: Vitest,
  root: string,
  current: NodeJS.ProcessEnv,
): Promise<NodeJS.ProcessEnv> =>
  startEnvironment({
    current,
    own: VITEST_VARIABLES,
    loadConfig: async (env) => (await replay(vitest, root, env))?.env,
  })

/** What Vitest used as it started with this environment. */
export async function traceStart(
  vitest: Vitest,
  root: string,
  env: NodeJS.ProcessEnv,
): Promise<Omit<RunnerTrace, 'startedAt'>> {
  const answer = await replay(vitest, root, env)
  return (
    answer?.trace ?? { uses: [], written: [], opaque: 'has a config that could not be loaded a second time' }
  )
}
