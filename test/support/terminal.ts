import xterm from '@xterm/headless'
import { onTestFinished } from 'vitest'
import { printedBatches } from './line.ts'
import { NODE, startNode } from './process.ts'
import type { Project } from './project.ts'

const PTY = `import os, pty, sys
sys.exit(os.waitstatus_to_exitcode(pty.spawn(['sh', '-c', 'stty cols 120 rows 40; exec "$@"', 'sh', *sys.argv[1:]])))`

/** Starts Node on `nodeArgs` in a real terminal, until the current test ends. */
export function startInTerminal(project: Project, nodeArgs: string[]) {
  const args = JSON.stringify(['-c', PTY, NODE, ...nodeArgs])
  const script = `process.exitCode = child_process.spawnSync('python3', ${args}, { stdio: 'inherit' }).status`
  const terminal = startNode(['-e', script], { cwd: project.root, timeoutMs: 20_000 })
  onTestFinished(() => terminal.stop())
  let taken = 0
  const next = async () => {
    const batches = (output: string) =>
      printedBatches(output.replace(/\r+\n?/g, '\n')).filter(({ status }) => status !== 'cancelled')
    const batch = await terminal.waitFor('a batch', (output) => batches(output)[taken])
    taken++
    return batch
  }
  const type = (keys: string, echo: string) => {
    const from = terminal.output().length
    terminal.stdin.write(keys)
    return terminal.waitFor(echo, (output) => output.includes(echo, from) || undefined)
  }
  const press = (key: string) => (terminal.stdin.write(key), next())
  return { ...terminal, next, type, press, screen: () => screenAfter(terminal.raw()) }
}

/** What a terminal shows after this output: the rows in view, and all rows with those that have scrolled away. */
async function screenAfter(output: string) {
  const emulator = new xterm.Terminal({ cols: 120, rows: 40, scrollback: 10_000, allowProposedApi: true })
  await new Promise<void>((resolve) => emulator.write(output, resolve))
  const { active } = emulator.buffer
  const rows = Array.from({ length: active.length }, (_, at) => active.getLine(at)!.translateToString(true))
  return { visible: rows.slice(active.baseY).join('\n').trimEnd(), all: rows.join('\n').trimEnd() }
}
