// Edits a copy of examples/demo-js under the real `vitest --watch`, and checks the status of each batch.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { createInterface } from 'node:readline'

const EDITS = [
  { title: 'A harmless edit', from: '!user', to: 'user === undefined', status: 'passed' },
  { title: 'A break', from: 'Signed in as ${user.name}', to: 'Signed in as ${user}', status: 'failed' },
  { title: 'A fix', from: 'Signed in as ${user}', to: 'Signed in as ${user.name}', status: 'passed' },
]
const PATIENCE_MS = 120_000

const repository = path.resolve(import.meta.dirname, '..')

/** Copies the example, with links in place of an install. */
function copyExample(project: string): void {
  fs.cpSync(path.join(repository, 'examples/demo-js'), project, {
    recursive: true,
    filter: (source) => !['node_modules', '.livetest'].includes(path.basename(source)),
  })
  const modules = path.join(project, 'node_modules')
  fs.mkdirSync(modules)
  fs.symlinkSync(repository, path.join(modules, 'live-test-runner'), 'junction')
  fs.symlinkSync(path.join(repository, 'node_modules/vitest'), path.join(modules, 'vitest'), 'junction')
}

/** Shows the watcher's output up to its next verdict, which must be `expected`. */
async function showBatch(lines: AsyncIterator<string>, expected: string): Promise<void> {
  for (let line = await lines.next(); !line.done; line = await lines.next()) {
    console.log(line.value)
    const status = /^LIVETEST \S+ status=(\w+)/.exec(line.value)?.[1]
    if (status === expected) return
    if (status && status !== 'cancelled')
      throw new Error(`Expected status=${expected}, but got status=${status}.`)
  }
  throw new Error('Vitest ended, or ran out of time, before a LIVETEST line.')
}

async function play(project: string): Promise<void> {
  console.log('\n== vitest --watch, in a copy of examples/demo-js\n')
  const watcher = spawn(process.execPath, ['node_modules/vitest/vitest.mjs', '--watch'], {
    cwd: project,
    env: { ...(process.stdout.isTTY && !process.env.NO_COLOR && { FORCE_COLOR: '1' }), ...process.env },
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: PATIENCE_MS,
  })
  const exited = once(watcher, 'exit')
  const lines = createInterface({ input: watcher.stdout })[Symbol.asyncIterator]()
  const login = path.join(project, 'src/login.ts')
  try {
    await showBatch(lines, 'passed')
    for (const { title, from, to, status } of EDITS) {
      console.log(`\n== ${title} in src/login.ts: "${from}" becomes "${to}"\n`)
      fs.writeFileSync(login, fs.readFileSync(login, 'utf8').replace(from, to))
      await showBatch(lines, status)
    }
  } finally {
    watcher.kill()
    await exited
  }
}

const project = fs.mkdtempSync(path.join(os.tmpdir(), 'livetest-demo-'))
try {
  copyExample(project)
  await play(project)
} finally {
  fs.rmSync(project, { recursive: true, force: true })
}
