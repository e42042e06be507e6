import path from 'node:path'
import type { BatchSummary, Snapshot } from '@livetest/shared/events.ts'
import { expect } from 'vitest'
import { keepRunning, livetest, projectOf } from '../../packages/cli/test/cli.ts'
import { readLog } from '../support/log.ts'
import type { Files, Project } from '../support/project.ts'
import { startVitest, vitestFiles } from '../support/vitest.ts'
import type { Watcher } from '../support/watcher.ts'

export { checks, daemonOf, keepRunning, livetest, projectOf } from '../../packages/cli/test/cli.ts'

export const HOSTS = ['cli', 'plugin'] as const

/** A source whose test passes while `value` is 1. */
export const source = (value: number): string => `export const value = () => ${value}\n`

export const testOf = (specifier: string): string =>
  `import { value } from ${JSON.stringify(specifier)}\ntest('is one', () => expect(value()).toBe(1))\n`

export const pair = (name: string): Files => ({
  [`${name}.js`]: source(1),
  [`${name}.test.js`]: testOf(`./${path.posix.basename(name)}.js`),
})

export const vitestProjectOf = (files: Files): Project => projectOf({ ...vitestFiles(), ...files })

/** Starts a host, and waits for its first batch. */
export async function watching(
  project: Project,
  host: (typeof HOSTS)[number] = 'cli',
  env?: Files,
): Promise<Watcher> {
  const watcher =
    host === 'cli' ? keepRunning(project, ['start'], env) : startVitest(project, ['--watch'], env)
  await watcher.waitFor('its first batch', (output) => /^LIVETEST /m.exec(output) ?? undefined)
  return watcher
}

/** Waits until status.json is like this, with no one asking the engine to look. */
export const settles = (watcher: Watcher, snapshot: object): Promise<void> =>
  expect.poll(() => watcher.status(), { timeout: 30_000, interval: 20 }).toMatchObject(snapshot)

export const GREEN = { verdict: 'green' }
export const RED = { verdict: 'red' }

export const statesOf = ({ files }: Snapshot): Record<string, string> =>
  Object.fromEntries(Object.entries(files).map(([file, { state }]) => [file, state]))

export async function verdictOf(project: Project, ...args: string[]): Promise<BatchSummary> {
  const { stdout, stderr } = await livetest(project, ['run', '--json', ...args])
  expect(stdout, stderr).not.toBe('')
  return JSON.parse(stdout) as BatchSummary
}

/** The test files that were handed to a runner while `act` went on. */
export async function ranDuring({ root }: Project, act: () => Promise<unknown>): Promise<string[]> {
  const before = readLog(root).length
  await act()
  const runs = readLog(root)
    .slice(before)
    .filter((event) => event.type === 'run.started')
  return [...new Set(runs.flatMap(({ files }) => files))].toSorted()
}

/** The environment in which Node runs this code first, with `fs` in scope. */
export function preloading(project: Project, code: string): Files {
  project.edit({ 'node_modules/preload.cjs': `const fs = require('node:fs')\n${code}` })
  return { NODE_OPTIONS: `--require ${JSON.stringify(path.join(project.root, 'node_modules/preload.cjs'))}` }
}
