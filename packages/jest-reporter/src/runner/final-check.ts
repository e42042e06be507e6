import fs from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { fileCanFailRun } from '@livetest/shared/failing-code.ts'
import { type FinalCheck, isUsersCode, nodeCheck } from '@livetest/shared/final-check.ts'
import { resolveFrom } from '@livetest/shared/load-package.ts'
import { isInstalled, toProjectPath } from '@livetest/shared/paths.ts'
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

/**
 * No batch calls the reporters, the results processor or the sequencer. This loads those that are the project's own, and
 * returns whether one does not load, or any may fail a run.
 */
export async function hasFailingReporter({ global }: Configs, record: RunnerRecord): Promise<boolean> {
  const reporters = (global.reporters ?? []).map(([name]) => name)
  const named = [...reporters, global.testResultsProcessor ?? '', global.testSequencer]
  const [files, installed] = [named.filter(isUsersCode), named.filter(isInstalled)]
  const before = new Set(record.ownFiles())
  record.addScripts([...files, ...installed])
  const loads = await Promise.allSettled(files.map((file) => import(pathToFileURL(file).href)))
  const code = [...files, ...installed, ...record.ownFiles().filter((file) => !before.has(file))]
  // What a results processor returns decides the exit code.
  const judges =
    global.testResultsProcessor && /\bsuccess\b/.test(readText(global.testResultsProcessor) ?? '')
  return Boolean(judges) || loads.some(({ status }) => status === 'rejected') || code.some(fileCanFailRun)
}

/** `undefined` if the tests' verdict is that of the whole run. */
export function finalCheckOf(
  root: string,
  { global, hasCoverage }: Configs,
  command: Command,
  { needsReporters, hasObsoleteFiles }: { needsReporters: boolean; hasObsoleteFiles: boolean },
): FinalCheck | undefined {
  const hasThresholds = hasCoverage && Object.keys(global.coverageThreshold ?? {}).length > 0
  if (!hasThresholds && !needsReporters && !hasObsoleteFiles) return undefined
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
