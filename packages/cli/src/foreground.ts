import { spawnSync } from 'node:child_process'
import { readText } from '@livetest/shared/read-text.ts'

/** Whether this process has the terminal. A job in the background is stopped if it reads keys. */
export function isInForeground(): boolean {
  if (!process.stdout.isTTY || process.env.TERM === 'dumb') return false
  const stat = readText('/proc/self/stat')?.split(') ').at(-1)?.split(' ')
  const [group, terminalGroup] = stat ? [stat[2], stat[5]] : askPs()
  return group === terminalGroup
}

function askPs(): string[] {
  const { stdout } = spawnSync('ps', ['-o', 'pgid=,tpgid=', '-p', String(process.pid)], { encoding: 'utf8' })
  return stdout?.trim().split(/\s+/) ?? []
}
