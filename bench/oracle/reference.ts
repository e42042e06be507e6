import fs from 'node:fs'
import path from 'node:path'
import { startNode } from '../../test/support/process.ts'
import { pythonWith } from '../../test/support/python.ts'
import { statesOf, wholePytest } from './pytest.ts'
import { type States, TIMEOUT_MS } from './states.ts'
import type { NodeRunner, RunnerName } from './subject.ts'

const ARGUMENTS = {
  vitest: ['node_modules/vitest/vitest.mjs', 'run', '--fsModuleCache=false', '--no-cache', '--reporter=json'],
  jest: ['node_modules/jest/bin/jest.js', '--no-cache', '--runInBand', '--json'],
}

/**
 * What the runner itself says of these files, in a new process without caches. A run that dies fails them all.
 * pytest's files share a process, so it always runs the whole project.
 */
export async function referenceRun(runner: RunnerName, root: string, files: string[]): Promise<States> {
  if (files.length === 0) return {}
  if (runner === 'pytest') return statesOf(files, wholePytest(root, { python: pythonWith(), args: [] }))
  const passed = await passedInNode(runner, root, files)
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
