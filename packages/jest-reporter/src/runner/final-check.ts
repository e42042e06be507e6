import fs from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { type FinalCheck, canFailRun, isUsersCode, nodeCheck } from '@livetest/shared/final-check.ts'
import { resolveFrom } from '@livetest/shared/load-package.ts'
import { toProjectPath } from '@livetest/shared/paths.ts'
import { readText } from '@livetest/shared/read-text.ts'
import type { RunnerRecord } from '@livetest/shared/trace/runner-record.ts'
import { JEST_CONFIG } from '../built-in.ts'
import type { Configs } from './projects.ts'

const WATCHING = /^--watch(All|-all)?(=.*)?$/

interface Command {
  nodeFlags: string[]
  args: string[]
  env: NodeJS.ProcessEnv
}

/** Loads the project's own reporters, which no batch calls. Returns whether one does not load, or may fail a run. */
export async function hasFailingReporter({ global }: Configs, record: RunnerRecord): Promise<boolean> {
  const files = (global.reporters ?? []).map(([name]) => name).filter(isUsersCode)
  const before = new Set(record.ownFiles())
  record.addScripts(files)
  const loads = await Promise.allSettled(files.map((file) => import(pathToFileURL(file).href)))
  const code = [...files, ...record.ownFiles().filter((file) => !before.has(file))]
  return loads.some(({ status }) => status === 'rejected') || code.some((file) => canFailRun(readText(file)))
}

/** `undefined` if the tests' verdict is that of the whole run. */
export function finalCheckOf(
  root: string,
  { global, hasCoverage }: Configs,
  command: Command,
  needsReporters: boolean,
): FinalCheck | undefined {
  const hasThresholds = hasCoverage && Object.keys(global.coverageThreshold ?? {}).length > 0
  if (!hasThresholds && !needsReporters) return undefined
  // The files that reporters write would count as saves.
  const reporters = needsReporters ? [] : ['--reporters=default']
  const folder = process.cwd()
  const config = fs.readdirSync(folder).find((name) => JEST_CONFIG.test(name)) ?? 'package.json'
  const jest = path.join(resolveFrom(folder, 'jest/package.json'), '../bin/jest.js')
  return nodeCheck({
    file: toProjectPath(root, path.join(folder, config)),
    args: [...command.nodeFlags, jest, ...command.args.filter((arg) => !WATCHING.test(arg)), ...reporters],
    env: command.env,
    reportsFlag: '--coverageDirectory',
  })
}
