import fs from 'node:fs'
import path from 'node:path'
import { LivetestError, messageOf } from '../errors.ts'
import { hash } from '../hash.ts'
import type { Row } from '../ledger/journal.ts'
import { HEADER, type Ledger } from '../ledger/ledger.ts'
import { packRows } from '../ledger/packing.ts'
import { STATE_FOLDER } from '../paths.ts'
import { replaceFile } from '../replace-file.ts'
import type { RunRecord } from '../report/record.ts'
import { ensureStateFolder } from '../state-folder.ts'
import type { Shard, Split } from './shard.ts'

/** The ledger's tables that hold on any machine. */
const TABLES = ['entries', 'modules', 'outlines', 'groups', 'echoes', 'counters'] as const

/** What one shard leaves for `livetest merge`. */
export interface ShardResult extends Shard, Split, RunRecord {
  /** The commit that it ran on, if git knows one. */
  commit: string | undefined
  /** Its whole ledger, packed. */
  ledger: Row[]
}

export const SHARDS_FOLDER = `${STATE_FOLDER}/shards`

const SHARD_FORMAT = 'shard 1, '
const FORMAT = SHARD_FORMAT + HEADER
const NAME = /^shard-\d+-of-\d+\.json$/

export const shardFileOf = (root: string, { index, count }: Shard): string =>
  path.join(root, SHARDS_FOLDER, `shard-${index}-of-${count}.json`)

export function writeShard(root: string, result: Omit<ShardResult, 'ledger'>, ledger: Ledger): void {
  const rows = TABLES.flatMap((name) => [...ledger[name]].map(([key, value]): Row => [name, key, value]))
  const body = { ...result, ledger: packRows(rows) }
  const file = shardFileOf(root, result)
  try {
    ensureStateFolder(root)
    fs.mkdirSync(path.dirname(file), { recursive: true })
    replaceFile(file, JSON.stringify({ format: FORMAT, checksum: hash(JSON.stringify(body)), body }))
  } catch (cause) {
    throw new LivetestError('runner', `Cannot write this shard's result: ${messageOf(cause)}`, { cause })
  }
}

/** Reads shard files, and those at any depth in folders. A path that is missing holds none. */
export function readShards(paths: string[]): ShardResult[] {
  const files = paths
    .filter(fs.existsSync)
    .flatMap((one) => (fs.statSync(one).isDirectory() ? shardFilesIn(one) : one))
  return [...new Set(files)].map(readShard).toSorted((a, b) => a.index - b.index)
}

/** Node's own recursive listing follows links, and never leaves a loop of them. */
const shardFilesIn = (folder: string): string[] =>
  fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name)
    return entry.isDirectory() ? shardFilesIn(file) : NAME.test(entry.name) ? file : []
  })

function readShard(file: string): ShardResult {
  try {
    const { format, checksum, body } = JSON.parse(new TextDecoder().decode(fs.readFileSync(file))) as Record<
      string,
      unknown
    >
    if (!String(format).startsWith(SHARD_FORMAT))
      throw new Error('this version of `livetest run --shard` did not write it')
    if (checksum !== hash(JSON.stringify(body))) throw new Error('it is damaged')
    // Its results hold in any version. The ledger is a cache, whose rows hold only in their own.
    return { ...(body as ShardResult), ...(format !== FORMAT && { ledger: [] }) }
  } catch (cause) {
    throw new LivetestError('usage', `Cannot merge ${file}: ${messageOf(cause)}.`, { cause })
  }
}
