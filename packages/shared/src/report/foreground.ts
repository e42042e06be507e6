import { spawnSync } from 'node:child_process'
import { readText } from '../read-text.ts'
import { unobserved } from '../trace/patch.ts'

/** A shell sends no signal when it brings a running job to the foreground. */
const POLL_MS = 300

/** Whether this process has its terminal. A job in the background is stopped if it reads keys. */
export function isInForeground(): boolean {
  const stat = unobserved(() => readText('/proc/self/stat')?.split(') ').at(-1)?.split(' '))
  const [group, terminalGroup] = stat ? [stat[2], stat[5]] : unobserved(askPs)
  return group === terminalGroup
}

function askPs(): string[] {
  const { stdout } = spawnSync('ps', ['-o', 'pgid=,tpgid=', '-p', String(process.pid)], { encoding: 'utf8' })
  return stdout?.trim().split(/\s+/) ?? []
}

/** After Ctrl-Z, tells whether the process has its terminal, until it has. Returns the way to stop. */
export function afterSuspension(tell: (hasTerminal: boolean) => void): () => void {
  let timer: NodeJS.Timeout | undefined
  const check = () => {
    clearTimeout(timer)
    const hasTerminal = isInForeground()
    if (!hasTerminal) timer = setTimeout(check, POLL_MS).unref()
    tell(hasTerminal)
  }
  process.on('SIGCONT', check)
  return () => {
    clearTimeout(timer)
    process.off('SIGCONT', check)
  }
}
