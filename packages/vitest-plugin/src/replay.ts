// Loads a config once more, in a process that is traced from its start. A plugin begins to see what Vitest does only
// once the config has imported it, and a reporter only once Vitest has started.
import { pathToFileURL } from 'node:url'
import type { RunnerTrace } from '@livetest/shared/adapter.ts'
import { answerParent } from '@livetest/shared/start-environment.ts'
import { unrecorded } from '@livetest/shared/trace/runner-tracer.ts'
import type * as Vite from 'vite'
import type * as VitestNode from 'vitest/node'
import { beginVitestRecord } from './record.ts'
import { ignoreCaches } from './runner/inputs.ts'

export interface ReplayQuestion {
  /** The project's root. */
  root: string
  options: { root: string; config: string; mode: string }
  /** The path of Vite's module if only the config file is to be loaded, or else of Vitest's, which is then started. */
  api: { vite: string } | { vitest: string }
}

export interface ReplayAnswer {
  /** Absent if the config did not load. */
  trace?: RunnerTrace
  env: NodeJS.ProcessEnv
}

await answerParent(async ({ root, options, api }: ReplayQuestion): Promise<ReplayAnswer> => {
  const loaded: unknown = await import(pathToFileURL('vite' in api ? api.vite : api.vitest).href)
  const record = beginVitestRecord()
  const load = async () => {
    if ('vite' in api) {
      const env = { command: 'serve', mode: options.mode } as const
      return (loaded as typeof Vite).loadConfigFromFile(env, options.config, options.root, 'silent')
    }
    const flags = { ...options, watch: false, api: false, ui: false }
    ignoreCaches(record, await (loaded as typeof VitestNode).createVitest('test', flags))
  }
  const [outcome] = await Promise.allSettled([load()])
  return unrecorded(() => ({
    trace: outcome.status === 'fulfilled' ? record.take(root) : undefined,
    env: { ...process.env },
  }))
})
