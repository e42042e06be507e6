import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import xterm from '@xterm/headless'
import { expect, onTestFinished } from 'vitest'
import { printedBatches } from './line.ts'
import { NODE, startNode } from './process.ts'
import type { Project } from './project.ts'

const PTY = `import os, pty, sys
sys.exit(os.waitstatus_to_exitcode(pty.spawn(['sh', '-c', 'stty cols 120 rows 40; tty > "$0"; exec "$@"', *sys.argv[1:]])))`

/** Starts Node on `nodeArgs` in a real terminal, until the current test ends. */
export function startInTerminal(project: Project, nodeArgs: string[]) {
  const deviceFile = path.join(os.tmpdir(), `tty-${crypto.randomUUID()}`)
  const args = JSON.stringify(['-c', PTY, deviceFile, NODE, ...nodeArgs])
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
  const resizes: Resize[] = []
  const resize = (cols: number, rows: number) => {
    resizes.push({ at: terminal.raw().length, cols, rows })
    const device = fs.openSync(fs.readFileSync(deviceFile, 'utf8').trim(), fs.constants.O_NOCTTY)
    execFileSync('stty', ['cols', String(cols), 'rows', String(rows)], { stdio: [device] })
    fs.closeSync(device)
  }
  const screen = () => screenAfter(terminal.raw(), resizes)
  /** Waits until the rows in view match, and gives the screen. */
  const shows = async (pattern: RegExp) => {
    let now = await screen()
    await expect.poll(async () => (now = await screen()).visible, { timeout: 20_000 }).toMatch(pattern)
    return now
  }
  return { ...terminal, next, type, press, resize, screen, shows }
}

/** `at` is how much output had come by then. */
type Resize = Record<'at' | 'cols' | 'rows', number>

/** What a terminal shows after this output: the rows in view, and all rows with those that have scrolled away. */
async function screenAfter(output: string, resizes: Resize[]) {
  const emulator = new xterm.Terminal({ cols: 120, rows: 40, scrollback: 10_000, allowProposedApi: true })
  const write = (text: string) => new Promise<void>((resolve) => emulator.write(text, resolve))
  let from = 0
  for (const { at, cols, rows } of resizes) {
    await write(output.slice(from, at))
    emulator.resize(cols, rows)
    from = at
  }
  await write(output.slice(from))
  const { active } = emulator.buffer
  const rows = Array.from({ length: active.length }, (_, at) => active.getLine(at)!.translateToString(true))
  return { visible: rows.slice(active.baseY).join('\n').trimEnd(), all: rows.join('\n').trimEnd() }
}
