import fs from 'node:fs'
import path from 'node:path'
import { type Finding, audit, describeFinding } from '@livetest/shared/ci/audit.ts'
import { commitOf } from '@livetest/shared/ci/git.ts'
import { type Choice, Selection } from '@livetest/shared/ci/selection.ts'
import { shardFileOf, writeShard } from '@livetest/shared/ci/shard-file.ts'
import type { Config } from '@livetest/shared/config/types.ts'
import type { Project } from '@livetest/shared/engine/project.ts'
import type { Request } from '@livetest/shared/engine/request.ts'
import { totalsOf } from '@livetest/shared/engine/summary.ts'
import { LivetestError } from '@livetest/shared/errors.ts'
import type { BatchSummary } from '@livetest/shared/events.ts'
import { testKey } from '@livetest/shared/ledger/types.ts'
import type { Plan, TestRef } from '@livetest/shared/plan/types.ts'
import { type RanTest, type RunRecord, onRecord } from '@livetest/shared/report/record.ts'
import { type ReportOptions, openReports } from './ci-reports.ts'
import { hostEngine } from './host.ts'
import { dryRun } from './inspect.ts'

export interface CiRequest extends Pick<Request, 'files' | 'force' | 'depth'>, Choice {
  /** Run everything, and compare each result with the ledger's. */
  audit?: boolean
}

export interface CiSummary extends BatchSummary {
  /** What an audit found. Each is in `errors` too. */
  findings?: Finding[]
}

/** What `runCi` would run, and why. */
export async function planCi(config: Config, request: CiRequest): Promise<Plan> {
  return dryRun(config, prepare(config, request).request)
}

/** One run by an engine of its own, with its reports. A shard leaves its result for `mergeShards`. */
export async function runCi(
  config: Config,
  given: CiRequest = {},
  options: ReportOptions = {},
): Promise<CiSummary> {
  const { root, output } = config
  const { selection, request } = prepare(config, given)
  const { shard } = given
  const commit = shard && commitOf(root)
  if (shard) fs.rmSync(shardFileOf(root, shard), { force: true })
  // The engine has to know the report's path, or it would take it for a change.
  const junitFile = options.junitFile ? path.resolve(root, options.junitFile) : output.junitFile
  const engine = await hostEngine({
    config: { ...config, output: { ...output, junitFile } },
    hostedBy: 'livetest run',
  })
  const reports = openReports(config, options)

  // A test file may run in more than one batch, if tests write what others read.
  const run = async (asked: Request): Promise<RunRecord> => {
    const results = new Map<string, RanTest>()
    const stop = onRecord(engine, ({ ran }) => ran.forEach((test) => results.set(testKey(test), test)))
    const summary = await engine.run(asked).finally(stop)
    return { summary, ran: [...results.values()], reused: [] }
  }
  try {
    const hide = engine.subscribe((event) => event.type !== 'batch.finished' && reports.show(event))
    if (engine.otherOwner)
      engine.warn(`${engine.otherOwner} has this project, so this run does not change its ledger.`)
    const { summary: last, ran } = await run(request).finally(hide)
    const project = selection.project!
    const dealt = new Set(selection.split?.shares.flat())
    const reused = reusedIn(project, ran).filter((test) => !dealt.has(testKey(test)))
    const rerun = async (only: TestRef[]) => (await run({ only })).ran
    const findings = given.audit ? await audit(selection.vouched!, ran, rerun) : undefined
    const faults = findings?.map(describeFinding) ?? []
    const summary: CiSummary = {
      ...last,
      ...totalsOf(
        ran.map(({ result }) => result),
        last.durationMs,
      ),
      ...(faults.length > 0 && last.status === 'passed' && { status: 'failed' }),
      ...(faults.length > 0 && { verdict: 'red' }),
      reused: reused.length,
      ...(shard && { failing: project.failing().filter((entry) => !dealt.has(testKey(entry))).length }),
      errors: [...last.errors, ...faults],
      findings,
    }
    const record = { summary, ran, reused }
    if (shard) writeShard(root, { ...shard, ...selection.split!, ...record, commit }, project.ledger)
    reports.finish(record)
    return summary
  } finally {
    reports.close()
    await engine.stop()
  }
}

function prepare(config: Config, { files, force, depth, since, shard, audit: isAudit }: CiRequest) {
  const refuse = (message: string) => new LivetestError('usage', message)
  const isNarrowed = Boolean(files?.length) || depth !== undefined
  if (isAudit && (isNarrowed || since !== undefined))
    throw refuse('--audit runs everything, so it takes no files, --depth or --since.')
  if (since !== undefined && (isNarrowed || force))
    throw refuse('--since takes no files, --depth or --force.')
  if (shard && isNarrowed) throw refuse('--shard splits the whole project, so it takes no files or --depth.')
  if (
    shard &&
    !([shard.index, shard.count].every(Number.isInteger) && shard.index >= 1 && shard.index <= shard.count)
  )
    throw refuse(`There is no shard ${shard.index}/${shard.count}: they count from 1 up to their number.`)
  const selection = new Selection(config.root, { since, shard })
  return { selection, request: { files, depth, force: force || isAudit, planner: selection.planner } }
}

function reusedIn({ tests, ledger, causes }: Project, ran: RanTest[]): RunRecord['reused'] {
  const keys = new Set(ran.map(testKey))
  return [...tests].flatMap(([key, { runner, file }]) => {
    const result = keys.has(key) || causes.has(key) ? undefined : ledger.entries.get(key)?.result
    return result?.status === 'passed' ? [{ runner, file, durationMs: result.durationMs }] : []
  })
}
