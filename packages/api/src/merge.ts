import path from 'node:path'
import { commitOf } from '@livetest/shared/ci/git.ts'
import { faultsOf, mergeLedgers, mergeRecords } from '@livetest/shared/ci/merge.ts'
import { SHARDS_FOLDER, type ShardResult, readShards } from '@livetest/shared/ci/shard-file.ts'
import type { Config } from '@livetest/shared/config/types.ts'
import { messageOf } from '@livetest/shared/errors.ts'
import type { BatchSummary } from '@livetest/shared/events.ts'
import { Ledger } from '@livetest/shared/ledger/ledger.ts'
import { type ReportOptions, openReports } from './ci-reports.ts'
import { takeProject } from './ownership.ts'

/** Joins shards' results into one verdict, and their ledgers into the project's. It starts no runner. */
export async function mergeShards(
  config: Config,
  paths: string[] = [],
  options: ReportOptions = {},
): Promise<BatchSummary> {
  const { root } = config
  const shards = readShards(
    (paths.length > 0 ? paths : [SHARDS_FOLDER]).map((one) => path.resolve(root, one)),
  )
  const faults = faultsOf(shards, commitOf(root))
  const record = mergeRecords(shards, faults)
  const reports = openReports(config, options)
  for (const { runner, result } of record.ran) {
    if (result.status !== 'passed')
      reports.show({ type: 'file.finished', batch: record.summary.id, runner, result })
  }
  // A shard that is not here may have seen a recorded pass fail.
  if (faults.length === 0) {
    await saveLedger(root, shards).catch((error: unknown) =>
      reports.show({
        type: 'error',
        level: 'warn',
        message: `Cannot save the merged ledger: ${messageOf(error)}`,
      }),
    )
  }
  // Each shard has annotated its own failures.
  reports.finish(record, { failures: [], errors: faults })
  return record.summary
}

async function saveLedger(root: string, shards: ShardResult[]): Promise<void> {
  const { release, owner } = await takeProject(root, 0)
  try {
    if (owner) throw new Error(`${owner} has this project.`)
    const ledger = new Ledger(root)
    mergeLedgers(ledger, shards)
    ledger.save()
  } finally {
    release()
  }
}
