import { spawnSync } from 'node:child_process'
import { killGroup } from '@livetest/shared/kill-group.ts'

/** Kills a process and its descendants. It has no group of its own, so that it ends with the runner's. */
export function killTree(pid: number): void {
  if (process.platform === 'win32') return killGroup(pid)
  const table = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' }).stdout ?? ''
  const rows = [...table.matchAll(/(\d+)\s+(\d+)/g)].map(([, child, parent]) => [
    Number(child),
    Number(parent),
  ])
  const doomed = new Set([pid])
  for (const one of doomed) for (const [child, parent] of rows) if (parent === one) doomed.add(child!)
  for (const one of doomed) {
    try {
      process.kill(one, 'SIGKILL')
    } catch {
      // It has ended by itself.
    }
  }
}
