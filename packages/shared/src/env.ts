import { hash } from './hash.ts'

/** Set by shells, terminals, package managers, agents and test runners, and different from one call to the next. */
const VOLATILE =
  /^(_|_?SHLVL|(OLD)?PWD|COLUMNS|LINES|(COLOR)?TERM.*|TMUX.*|SSH_.*|WINDOWID|INIT_CWD|COLOR|EDITOR|NODE|npm_.*|pnpm_.*|VSCODE_.*|CLAUDE.*|VITEST.*|TEST|NODE_ENV|JEST_.*)$/i

/** Set by CI systems, and different from one job to the next. */
const PER_JOB =
  /^((GITHUB|RUNNER|ACTIONS|CI|GITLAB|CIRCLE|BUILDKITE|BUILD|JOB|AGENT)_.*|HOSTNAME|INVOCATION_ID|JOURNAL_STREAM|SYSTEMD_EXEC_PID)$/

/** Takes the fingerprint of a variable by its name. The empty name stands for the whole environment. */
export function envFingerprint(env: NodeJS.ProcessEnv, name: string): string {
  if (name === '') {
    const names = Object.keys(env).filter((one) => !VOLATILE.test(one) && !PER_JOB.test(one))
    return hash(JSON.stringify(names.toSorted().map((one) => [one, envFingerprint(env, one)])))
  }
  let value = env[name]
  // Vitest and Jest fill it in, so a host that they started must agree with one that they did not.
  if (name === 'NODE_ENV') value ??= 'test'
  // Package managers put these in front for whatever they start.
  if (name === 'PATH') value = value?.replaceAll(/[^:;]*(node_modules[/\\]\.bin|node-gyp-bin)[:;]/g, '')
  return value === undefined ? 'unset' : hash(value)
}

/** The fingerprints of a whole environment, to compare with an engine's without sending any value. */
export const envFingerprints = (env: NodeJS.ProcessEnv): Record<string, string> =>
  Object.fromEntries([...Object.keys(env), '', 'NODE_ENV'].map((name) => [name, envFingerprint(env, name)]))
