import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { claimProject } from '@livetest/shared/engine/owner.ts'
import { engineIdOf } from '@livetest/shared/engine-id.ts'
import { STATE_FOLDER } from '@livetest/shared/paths.ts'
import { removeDrafts } from '@livetest/shared/replace-file.ts'
import { ensureStateFolder } from '@livetest/shared/state-folder.ts'
import { connect } from '@livetest/shared/socket/client.ts'
import { readDaemonFile } from '@livetest/shared/socket/daemon-file.ts'
import { nameOfEngine } from '@livetest/shared/socket/protocol.ts'

export interface Ownership {
  /** Who has the project, if this engine does not. */
  owner?: string
  /** No other engine that is running has it. */
  id: string
  release: () => void
}

/** Takes the project, or says who has it. An owner that does not watch is a single run, and is waited for. */
export async function takeProject(root: string, patienceMs: number): Promise<Ownership> {
  const { release, owner } = await contend(root, patienceMs)
  if (release) return { release, id: engineIdOf(root) }
  // The first free place, so that one run after another beside a watcher gets the same id.
  for (let place = 1; ; place++) {
    const id = engineIdOf(root, place)
    const release = await claimProject(lockOf(id))
    if (release) return { release, owner, id }
  }
}

/** Only where a lock is no more than a name can it do without the folder. */
function lockOf(id: string): string {
  if (process.platform === 'linux' || process.platform === 'win32') return id
  const folder = path.join(os.tmpdir(), `livetest-${id}`)
  fs.mkdirSync(folder, { recursive: true })
  return folder
}

async function contend(root: string, patienceMs: number): Promise<Partial<Omit<Ownership, 'id'>>> {
  const deadline = Date.now() + patienceMs
  for (;;) {
    const release = await claimProject(root)
    if (release) {
      removeDrafts(path.join(root, STATE_FOLDER))
      return { release }
    }
    if (patienceMs === 0) return { owner: 'another livetest' }
    const client = await connect(root)
    client?.close()
    const info = readDaemonFile(root)
    if (info && (client || info.port === 0)) return { owner: nameOfEngine(info) }
    if (!canAnnounce(root)) return { owner: 'another livetest' }
    if (Date.now() > deadline) return { owner: 'another livetest run' }
    await setTimeout(50)
  }
}

/** Where no daemon.json can be written, an owner that watches looks like a single run that never ends. */
function canAnnounce(root: string): boolean {
  try {
    fs.accessSync(ensureStateFolder(root), fs.constants.W_OK)
    return true
  } catch {
    return false
  }
}
