import fs from 'node:fs'
import path from 'node:path'
import type { Config } from '../config/types.ts'
import { engineIdOf, withEngineId } from '../engine-id.ts'
import { Project } from '../engine/project.ts'
import { isSealed } from '../engine/seal.ts'
import { filesOf, verdictOf } from '../engine/summary.ts'
import { survey } from '../engine/survey.ts'
import type { Snapshot } from '../events.ts'

/** The state of a project with no engine: the ledger, checked against the disk. It starts no runner and writes nothing. */
export async function recordedStatus(config: Config): Promise<Snapshot> {
  const env = withEngineId(process.env, engineIdOf(config.root))
  const project = new Project({ config, env, runners: {}, graphs: [], isPartial: true })
  await survey(project)
  const verdict = verdictOf(project)
  return {
    version: 1,
    verdict: verdict === 'green' && !isSealed(project) ? 'stale' : verdict,
    lastBatch: lastBatchOf(config),
    files: filesOf(project),
  }
}

function lastBatchOf({ root, output: { statusFile } }: Config): Snapshot['lastBatch'] {
  try {
    const snapshot = JSON.parse(fs.readFileSync(path.resolve(root, statusFile || ''), 'utf8')) as Snapshot
    return snapshot.version === 1 && typeof snapshot.lastBatch?.status === 'string'
      ? snapshot.lastBatch
      : null
  } catch {
    return null
  }
}
