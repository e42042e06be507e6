import { type Host, hostEngine } from '@livetest/api/host.ts'
import type { Config } from '@livetest/shared/config/types.ts'
import { ID_VARIABLE } from '@livetest/shared/engine-id.ts'
import { toProjectPath } from '@livetest/shared/paths.ts'
import { remoteRunner } from '@livetest/shared/remote/runner.ts'
import type { TerminalOptions } from '@livetest/shared/report/terminal.ts'
import { jestBuiltIn } from '../built-in.ts'
import { NODE_FLAGS_VARIABLE } from '../runner/node-flags.ts'
import { jestStartEnvironment } from './start.ts'

/** Hosts a watching engine, whose Jest runner gets the command line of this process. */
export async function hostWatcher(
  folder: string,
  load: () => Promise<Config>,
  terminal: TerminalOptions,
): Promise<Host> {
  const config = await load()
  const { adapter, name, module } = jestBuiltIn
  const cwd = toProjectPath(config.root, folder)
  const options = {
    // Relative paths on the command line, and those in tests, start here.
    cwd: toProjectPath(config.root, process.cwd()),
    args: process.argv.slice(2),
    env: { ...config.runners[name]?.env, [NODE_FLAGS_VARIABLE]: JSON.stringify(process.execArgv) },
  }
  const env = await jestStartEnvironment()
  const runner = remoteRunner(module, { root: config.root, name, options, config }, env)
  return hostEngine(
    { config: load, watch: true, hostedBy: 'jest', terminal },
    { adapter, cwd, runner, env, setId: (id) => (env[ID_VARIABLE] = id), isAlone: false },
  )
}
