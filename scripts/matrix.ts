// Plays the conformance suite on each supported runner and Node: npm run test:matrix -- [vitest@4/node@20 ...]
import { execFileSync, spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'

const CHECKOUT = path.resolve(import.meta.dirname, '..')

/** What each runner needs in place of the checkout's own packages, and the versions of Node that it supports. */
const RUNNERS: Record<string, { packages: string[]; nodes: number[] }> = {
  'vitest@3.2': { packages: ['vitest@3.2', 'jsdom@26'], nodes: [20, 24] },
  'vitest@4': { packages: ['vitest@4', 'jsdom@26'], nodes: [20, 24] },
  'vitest@5': { packages: [], nodes: [24] },
  'jest@29': { packages: ['jest@29', 'jest-environment-jsdom@29'], nodes: [20, 24] },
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

function passes(cell: string): boolean {
  const [runner, node] = cell.split('/') as [string, string]
  const options = { cwd: os.tmpdir(), encoding: 'utf8' } as const
  const env = {
    ...process.env,
    LIVETEST_TEST_PACKAGES: install(runner, RUNNERS[runner]!.packages),
    LIVETEST_TEST_NODE: execFileSync('npx', ['--yes', node, '-p', 'process.execPath'], options).trim(),
  }
  const pairs = `${runner.split('@')[0]}'? through '?(plugin|cli)`
  const args = ['node_modules/vitest/vitest.mjs', 'run', 'test/conformance', '-t', pairs]
  console.log(`\n${cell}`)
  return spawnSync(process.execPath, args, { cwd: CHECKOUT, env, stdio: 'inherit' }).status === 0
}

const cells = process.argv.length > 2 ? process.argv.slice(2) : CELLS
if (!cells.every((cell) => CELLS.includes(cell))) {
  console.error(`Choose among: ${CELLS.join(' ')}`)
  process.exit(2)
}
const failed = cells.filter((cell) => !passes(cell))
for (const cell of cells) console.log(`${failed.includes(cell) ? 'FAILED' : 'passed'} ${cell}`)
process.exitCode = failed.length > 0 ? 1 : 0
