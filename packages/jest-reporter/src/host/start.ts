import { askProcess, startEnvironment } from '@livetest/shared/start-environment.ts'

const REPLAY = new URL('./jest-replay.js', import.meta.url)

/** The environment that the user started this Jest with, before its config loaded any `.env` file. */
export const jestStartEnvironment = (): Promise<NodeJS.ProcessEnv> =>
  startEnvironment({
    current: { ...process.env },
    own: { NODE_ENV: 'test' },
    loadConfig: (env) => askProcess(REPLAY, process.argv.slice(2), env),
  })
