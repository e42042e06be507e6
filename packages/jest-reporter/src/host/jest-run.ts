import fs from 'node:fs'
import type { AggregatedResult } from '@jest/test-result'
import type { Host } from '@livetest/api/host.ts'
import { loadConfig } from '@livetest/shared/config/load.ts'
import type { UserConfig } from '@livetest/shared/config/schema.ts'
import type { Config } from '@livetest/shared/config/types.ts'
import { toProjectPath } from '@livetest/shared/paths.ts'
import { mergeReports } from '@livetest/shared/results.ts'
import { isWithin } from '@livetest/shared/trace/absolute-paths.ts'
import type { FileReport, RunRequest } from '@livetest/shared/adapter.ts'
import type { GlobalConfig } from '../private/packages.ts'
import { resultOf } from '../results.ts'
import { obsoleteFilesMessage } from '../snapshots.ts'

/** The folder of Jest's runner: the working folder, unless Jest was started somewhere below its root. */
export function folderOf({ rootDir }: GlobalConfig): string {
  const cwd = fs.realpathSync(process.cwd())
  return isWithin(new Set([rootDir]), cwd) ? rootDir : cwd
}

export const configFor = (global: GlobalConfig, overrides: UserConfig): Promise<Config> =>
  loadConfig({ cwd: folderOf(global), overrides })

/** Enters a run that Jest made by itself in the ledger, as one batch. `mayBeFiltered`: by the names of tests. */
export async function recordRun(
  host: Host,
  root: string,
  global: GlobalConfig,
  run: AggregatedResult,
  mayBeFiltered: boolean,
): Promise<void> {
  const isCut = run.wasInterrupted || run.testResults.length < run.numTotalTestSuites
  // Another project may have had the same file still to run.
  const isShared = isCut && global.projects.length > 1
  const reports = new Map<string, FileReport>()
  for (const one of run.testResults) {
    const partial = isShared || (mayBeFiltered && one.numPendingTests > 0)
    const report = { result: resultOf(root, global, one), partial }
    const other = reports.get(report.result.file)
    reports.set(report.result.file, other ? mergeReports(other, report) : report)
  }
  const hasBailed = global.bail > 0 && run.numFailedTests >= global.bail
  const replay = async ({ report }: RunRequest) => {
    for (const one of reports.values()) report(one)
    if (run.runExecError) throw new Error(run.runExecError.message)
    const { failure, filesRemoved, filesRemovedList } = run.snapshot
    if (failure && filesRemoved > 0)
      throw new Error(obsoleteFilesMessage(filesRemovedList.map((file) => toProjectPath(root, file))))
    return hasBailed ? 'bailed' : isCut ? 'interrupted' : 'finished'
  }
  await host.run({
    only: [...reports.keys()].map((file) => ({ runner: host.ownName(), file })),
    past: { startedAt: run.startTime, run: replay },
  })
}
