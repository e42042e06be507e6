import { spawnSync } from 'node:child_process'

/** Kills a process that was started with `detached`, and all that it has started. */
export function killGroup(pid: number): void {
  if (process.platform === 'win32')
    return void spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true })
  try {
    process.kill(-pid, 'SIGKILL')
  } catch {
    // They have all ended.
  }
}
