import path from 'node:path'
import type { CoverageCheck } from '@livetest/shared/coverage-check.ts'
import { toProjectPath } from '@livetest/shared/paths.ts'
import type { Vitest } from 'vitest/node'

/** Commands and flags that would keep Vitest running. */
const WATCHING = /^(run|watch|dev|-w|--(watch|run|ui|standalone)(=.*)?)$/

interface Options {
  /** Whether the user's config or flags turn coverage on. */
  isEnabled: boolean
  /** The user's own. */
  args: string[]
  env: NodeJS.ProcessEnv
}

/** How to judge this Vitest's coverage thresholds; `undefined` if none is in force. */
export function coverageCheckOf(
  vitest: Vitest,
  root: string,
  { isEnabled, args, env }: Options,
): CoverageCheck | undefined {
  const { coverage, root: folder } = vitest.config
  if (!isEnabled || Object.keys(coverage.thresholds ?? {}).length === 0) return undefined
  return {
    file: toProjectPath(root, vitest.vite.config.configFile ?? path.join(folder, 'package.json')),
    args: [path.join(vitest.distPath, '../vitest.mjs'), 'run', ...args.filter((arg) => !WATCHING.test(arg))],
    env,
    reports: toProjectPath(root, path.resolve(folder, coverage.reportsDirectory)),
  }
}
