// Runs tests on each supported runner and Node: npm run test:matrix -- [--quick] [CELL ...] [PATH ...]
// A CELL is `vitest@4/node@20`, or either half. Each checks the runner's private members, plays the conformance suite
// unless `--quick` is given, and runs the tests at each PATH.
import { execFileSync, spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { parseArgs } from 'node:util'

const CHECKOUT = path.resolve(import.meta.dirname, '..')

/** What each runner needs in place of the checkout's own packages, and the versions of Node that it supports. */
const RUNNERS: Record<string, { packages: string[]; nodes: number[] }> = {
  'vitest@3.2-vite@6': {
    packages: ['vitest@3.2', '@vitest/coverage-v8@3.2', 'vite@6', 'jsdom@26'],
    nodes: [24],
  },
  'vitest@3.2': {
    packages: ['vitest@3.2', '@vitest/coverage-v8@3.2', 'vite@7', 'jsdom@26'],
    nodes: [20, 24],
  },
  'vitest@4': { packages: ['vitest@4', '@vitest/coverage-v8@4', 'jsdom@26'], nodes: [20, 24] },
  'vitest@5': { packages: [], nodes: [24] },
  'jest@29': {
    packages: ['jest@29', 'jest-environment-jsdom@29', 'ts-jest@29', 'typescript@5'],
    nodes: [20, 24],
  },
  'jest@30': { packages: [], nodes: [20, 24] },
}

const CELLS = Object.entries(RUNNERS).flatMap(([runner, { nodes }]) =>
  nodes.map((node) => `${runner}/node@${node}`),
)

/** Gives the node_modules folder that has these packages. It is kept for the next time. */
function install(name: string, packages: string[]): string {
  const folder = path.join(os.tmpdir(), 'livetest-matrix', name)
  fs.mkdirSync(folder, { recursive: true })
  if (packages.length > 0)
    execFileSync('npm', ['install', '--prefix', folder, '--ignore-scripts', '--no-audit', ...packages])
  return path.join(folder, 'node_modules')
}

/** Vitest itself passes when a title filter selects no test. */
function passes(env: NodeJS.ProcessEnv, filters: string[]): boolean {
  const report = path.join(os.tmpdir(), `livetest-matrix-${process.pid}.json`)
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${report}`]
  const args = ['node_modules/vitest/vitest.mjs', 'run', ...filters, ...reporters]
  try {
    if (spawnSync(process.execPath, args, { cwd: CHECKOUT, env, stdio: 'inherit' }).status !== 0) return false
    const { numPassedTests } = JSON.parse(fs.readFileSync(report, 'utf8')) as { numPassedTests: number }
    if (numPassedTests === 0) console.error(`No test was selected by: ${filters.join(' ')}`)
    return numPassedTests > 0
  } finally {
    fs.rmSync(report, { force: true })
  }
}

function passesIn(cell: string): boolean {
  const [runner, node] = cell.split('/') as [string, string]
  const options = { cwd: os.tmpdir(), encoding: 'utf8' } as const
  const env = {
    ...process.env,
    LIVETEST_TEST_CELLS: 'all',
    LIVETEST_TEST_PACKAGES: install(runner, RUNNERS[runner]!.packages),
    LIVETEST_TEST_NODE: execFileSync('npx', ['--yes', node, '-p', 'process.execPath'], options).trim(),
  }
  const name = runner.split('@')[0]
  const runs = [
    [`packages/${name === 'jest' ? 'jest-reporter' : 'vitest-plugin'}/test/members.test.ts`],
    ...(values.quick ? [] : [['test/conformance', '-t', `${name}'? through '?(plugin|cli)`]]),
    ...paths.map((one) => [one]),
  ]
  console.log(`\n${cell}`)
  return runs.map((filters) => passes(env, filters)).every(Boolean)
}

const { values, positionals } = parseArgs({ options: { quick: { type: 'boolean' } }, allowPositionals: true })
const paths = positionals.filter((one) => !one.includes('@'))
const named = positionals.filter((one) => one.includes('@'))
const cellsOf = (name: string) => CELLS.filter((cell) => cell === name || cell.split('/').includes(name))
if (named.some((name) => cellsOf(name).length === 0)) {
  console.error(`Choose among these, or one half of them: ${CELLS.join(' ')}`)
  process.exit(2)
}
const cells = named.length > 0 ? [...new Set(named.flatMap(cellsOf))] : CELLS
const failed = cells.filter((cell) => !passesIn(cell))
for (const cell of cells) console.log(`${failed.includes(cell) ? 'FAILED' : 'passed'} ${cell}`)
process.exitCode = failed.length > 0 ? 1 : 0
