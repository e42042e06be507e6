import fs from 'node:fs'
import path from 'node:path'
import type { CoverageCheck } from '@livetest/shared/coverage-check.ts'
import { resolveFrom } from '@livetest/shared/load-package.ts'
import { toProjectPath } from '@livetest/shared/paths.ts'
import { JEST_CONFIG } from '../built-in.ts'
import type { Configs } from './projects.ts'

const WATCHING = /^--watch(All|-all)?(=.*)?$/

interface Command {
  nodeFlags: string[]
  args: string[]
  env: NodeJS.ProcessEnv
}

/** How to judge this Jest's coverage thresholds; `undefined` if none is in force. */
export function coverageCheckOf(
  root: string,
  { global, hasCoverage }: Configs,
  command: Command,
): CoverageCheck | undefined {
  if (!hasCoverage || Object.keys(global.coverageThreshold ?? {}).length === 0) return undefined
  const folder = process.cwd()
  const config = fs.readdirSync(folder).find((name) => JEST_CONFIG.test(name)) ?? 'package.json'
  const jest = path.join(resolveFrom(folder, 'jest/package.json'), '../bin/jest.js')
  return {
    file: toProjectPath(root, path.join(folder, config)),
    args: [...command.nodeFlags, jest, ...command.args.filter((arg) => !WATCHING.test(arg))],
    env: command.env,
    reports: toProjectPath(root, global.coverageDirectory),
  }
}
