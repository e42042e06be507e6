import { totalsOf } from '../engine/summary.ts'
import type { Status } from '../events.ts'
import type { Ledger } from '../ledger/ledger.ts'
import { unpackRows } from '../ledger/packing.ts'
import { type Entry, keyOf, testKey } from '../ledger/types.ts'
import type { RunRecord } from '../report/record.ts'
import { list } from '../report/text.ts'
import { isSuccess } from '../results.ts'
import type { ShardResult } from './shard-file.ts'

const STRONGEST_FIRST: Status[] = ['errored', 'cancelled', 'failed', 'passed', 'skipped']

/** Why these shards are not the parts of one run, on the commit that is checked out if there is one. */
export function faultsOf(shards: ShardResult[], head: string | undefined): string[] {
  const [first] = shards
  if (!first) return ['No shard has left a result.']
  const name = ({ index, count }: ShardResult) => `${index}/${count}`
  const wanted = head ?? shards.find(({ commit }) => commit)?.commit
  const foreign = shards.filter(({ commit }) => commit && commit !== wanted)
  if (foreign.length > 0) return [`Shard ${list(foreign.map(name))} ran on another commit than ${wanted}.`]
  const others = shards.filter(({ fingerprint }) => fingerprint !== first.fingerprint)
  if (others.length > 0) {
    return [
      `Shard ${list(others.map(name))} planned differently from shard ${name(first)}. ` +
        'All need the same commit, flags, runtime and restored ledger.',
    ]
  }
  return first.shares.flatMap((share, at) => {
    const [own, twin] = shards.filter(({ index }) => index === at + 1)
    if (!own || twin)
      return `Shard ${at + 1}/${first.count} ${own ? 'is there more than once' : 'is missing'}.`
    const ran = new Set(own.ran.map(testKey))
    const unrun = share.filter((key) => !ran.has(key)).map((key) => key.slice(key.indexOf('\0') + 1))
    return unrun.length > 0 ? `Shard ${name(own)} has no result for ${list(unrun)}.` : []
  })
}

/** The record of the run that the shards make up. It took as long as its slowest shard. */
export function mergeRecords(shards: ShardResult[], faults: string[]): RunRecord {
  const summaries = shards.map(({ summary }) => summary)
  const ran = shards.flatMap((shard) => shard.ran)
  const errors = [...faults, ...summaries.flatMap((summary) => summary.errors)]
  const strongest = STRONGEST_FIRST.find((one) => summaries.some((summary) => summary.status === one))
  const status = errors.length > 0 ? 'errored' : strongest!
  const [first] = shards
  const keys = new Set(ran.map(testKey))
  const reused = first?.reused.filter((test) => !keys.has(testKey(test))) ?? []
  // Each shard counts the others' files as deferred.
  const elsewhere = first?.shares.filter((_, at) => at !== first.index - 1).flat().length ?? 0
  const deferred = Math.max(0, (first?.summary.deferred ?? 0) - elsewhere)
  const failing = first?.summary.failing ?? 0
  const summary: RunRecord['summary'] = {
    id: first?.summary.id ?? 'batch-0',
    status,
    ...totalsOf(
      ran.map(({ result }) => result),
      Math.max(0, ...summaries.map(({ durationMs }) => durationMs)),
    ),
    reused: reused.length,
    deferred,
    failing,
    verdict:
      !isSuccess(status) || failing > 0 ? 'red' : status === 'passed' && deferred === 0 ? 'green' : 'stale',
    failures: summaries.flatMap(({ failures }) => failures),
    errors,
  }
  return { summary, ran, reused }
}

/** Fills a ledger with the shards' rows. Those of a test file and its modules come from the shard that ran it. */
export function mergeLedgers(ledger: Ledger, shards: ShardResult[]): void {
  const { entries, modules, outlines, groups, echoes, counters } = ledger
  const tables: Record<string, Map<string, unknown>> = {
    entries,
    modules,
    outlines,
    groups,
    echoes,
    counters,
  }
  for (const table of Object.values(tables)) for (const key of table.keys()) table.delete(key)
  for (const shard of shards) {
    const ran = new Set(shard.ran.map(testKey))
    const rows = unpackRows(shard.ledger)
    const used = new Set(
      rows.flatMap(([name, key, value]) => {
        const entry = value as Entry
        return name === 'entries' && ran.has(key)
          ? Object.keys(entry.modules).map((id) => keyOf(entry.runner, id))
          : []
      }),
    )
    for (const [name, key, value] of rows) {
      if (!tables[name]!.has(key) || (name === 'modules' ? used : ran).has(key)) tables[name]!.set(key, value)
    }
  }
}
