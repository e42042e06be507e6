import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { startNode } from '../../test/support/process.ts'
import { pythonWith } from '../../test/support/python.ts'
import { type NodeRunner, type RunnerName, filesIn } from './subject.ts'

/** By test file. */
export type States = Record<string, string>

/** After this long, either side takes a run to hang. */
export const TIMEOUT_MS = 120_000

const ARGUMENTS = {
  vitest: ['node_modules/vitest/vitest.mjs', 'run', '--fsModuleCache=false', '--no-cache', '--reporter=json'],
  jest: ['node_modules/jest/bin/jest.js', '--no-cache', '--runInBand', '--json'],
}
const PYTEST = '-B -m pytest -q -rfE --tb=no -p no:cacheprovider -p no:pytest-testmon'.split(' ')

/** What the runner itself says of these files, in a new process without caches. A run that dies fails them all. */
export async function referenceRun(runner: RunnerName, root: string, files: string[]): Promise<States> {
  if (files.length === 0) return {}
  const passed = runner === 'pytest' ? passedInPytest(root, files) : await passedInNode(runner, root, files)
  return Object.fromEntries(files.map((file) => [file, passed.includes(file) ? 'passed' : 'failed']))
}

async function passedInNode(runner: NodeRunner, root: string, files: string[]): Promise<string[]> {
  const states = await plainRun(runner, root, {}, runner === 'jest' ? ['--runTestsByPath', ...files] : files)
  return Object.keys(states).filter((file) => states[file] === 'passed')
}

/** The files that Vitest or Jest itself runs with these variables and arguments. Empty if the run dies. */
export async function plainRun(
  runner: NodeRunner,
  root: string,
  env: NodeJS.ProcessEnv,
  args: string[] = [],
): Promise<States> {
  const report = path.join(root, 'node_modules/.oracle.json')
  fs.rmSync(report, { force: true })
  const run = startNode([...ARGUMENTS[runner], ...args, `--outputFile=${report}`], {
    cwd: root,
    env,
    timeoutMs: TIMEOUT_MS,
  })
  await run.exit().catch(() => run.stop())
  if (!fs.existsSync(report)) return {}
  const { testResults } = JSON.parse(fs.readFileSync(report, 'utf8')) as {
    testResults: { name: string; status: string }[]
  }
  return Object.fromEntries(
    testResults.map(({ name, status }) => [
      path.relative(root, name),
      status === 'failed' ? status : 'passed',
    ]),
  )
}

function passedInPytest(root: string, files: string[]): string[] {
  // `-B` writes no bytecode, but would read what is there.
  for (const folder of new Set(filesIn(root).map((file) => path.dirname(file))))
    fs.rmSync(path.join(root, folder, '__pycache__'), { recursive: true, force: true })
  const { status, stdout } = spawnSync(
    pythonWith(),
    [...PYTEST, '--continue-on-collection-errors', ...files],
    {
      cwd: root,
      encoding: 'utf8',
      timeout: TIMEOUT_MS,
      killSignal: 'SIGKILL',
    },
  )
  // 5: it found no test.
  if (status !== 0 && status !== 1 && status !== 5) return []
  const failed = [...stdout.matchAll(/^(?:FAILED|ERROR) ([^\s:]+)/gm)].map((match) => match[1]!)
  return files.filter((file) => !failed.some((one) => file === one || file.startsWith(`${one}/`)))
}
