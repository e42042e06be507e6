import type { Runner } from '@livetest/shared/adapter.ts'
import type { Config } from '@livetest/shared/config/types.ts'
import { toProjectPath } from '@livetest/shared/paths.ts'
import { runAside } from '@livetest/shared/remote/aside.ts'
import { unrecorded } from '@livetest/shared/trace/runner-tracer.ts'
import { vitestBuiltIn } from './built-in.ts'
import type { VitestRunner } from './runner/runner.ts'

/**
 * The self-check of the user's own Vitest. It runs in another one, with the same command line, so that the user's
 * reporters hear nothing of it and the workers that wait here are left for the next save.
 */
export function asideOf(runner: VitestRunner, config: Config, env: NodeJS.ProcessEnv): Runner['runAside'] {
  const { root } = config
  const { name, module } = vitestBuiltIn
  const options = { cwd: toProjectPath(root, process.cwd()), args: process.argv.slice(2) }
  const context = { root, name, options, config }
  return (request) =>
    unrecorded(async () => {
      const [listed, setUp] = [await runner.list(), await runner.lendSetUp()]
      return runAside({ module, context, env, setUp, listed }, request)
    })
}
