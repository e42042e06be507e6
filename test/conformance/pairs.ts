import { JEST, WITH_LIVETEST, jestFiles } from '../support/jest.ts'
import type { Files, Project } from '../support/project.ts'
import { pytestFiles } from '../support/python.ts'
import { VITEST, vitestFiles } from '../support/vitest.ts'
import { type Host, LIVETEST, runEachTime, startWatcher } from '../support/watcher.ts'
import type { Case, Settings } from './case.ts'
import { data } from './cases/data.ts'
import { functions } from './cases/functions.ts'
import { CHECKED, checkedConfig, keptProcess } from './cases/kept-process.ts'
import { imports } from './cases/imports.ts'
import { pythonCases } from './cases/python.ts'
import { conventions, viteImports } from './cases/runner.ts'
import { saves } from './cases/saves.ts'
import { topLevel, viteTopLevel } from './cases/top-level.ts'

/** A runner under one of the engine's hosts. */
export interface Pair {
  runner: string
  host: string
  cases: Case[]
  /** How many cases share a project. Without it, all do. */
  casesPerProject?: number
  /** The files that set the runner and the host up. */
  scaffold: (settings: Settings) => Files
  start: (project: Project) => Host
}

const javascriptCases = [...saves, ...imports, ...data, ...functions]

const vitestCases = [
  ...javascriptCases,
  ...topLevel,
  ...conventions({
    mocker: 'vi',
    snapshotHeader: '// Vitest Snapshot v1, https://vitest.dev/guide/snapshot.html',
  }),
  ...viteImports,
  ...viteTopLevel,
]

const vitestWith =
  (hasPlugin: boolean) =>
  ({ setupFile, first, head = '', options = '', plugins = '' }: Settings): Files => ({
    ...vitestFiles(),
    'vitest.config.mjs': `${first ? `import '${first}'` : ''}
${hasPlugin ? "import { livetest } from 'live-test-runner/vitest'" : ''}
import cp from 'node:child_process'
import fs from 'node:fs'
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
${head}
export default {
  plugins: [${hasPlugin ? 'livetest(),' : ''} ${plugins}],
  test: { globals: true, setupFiles: ${JSON.stringify(setupFile)}, ${options} },
}
`,
  })

const jestCases = [
  ...javascriptCases,
  ...topLevel,
  ...conventions({
    mocker: 'jest',
    snapshotHeader: '// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing',
  }),
  ...keptProcess,
]

const jestWith =
  (config: object) =>
  ({ setupFile, first, head = '', options = '' }: Settings): Files => {
    const files = jestFiles({
      transform: { ...CHECKED, '\\.tsx?$': '@swc/jest' },
      setupFilesAfterEnv: setupFile ? [`./${setupFile}`] : [],
      ...config,
    })
    const jestConfig = `${first ? `require('${first}')` : ''}
const cp = require('node:child_process'), fs = require('node:fs')
${head}
${files['jest.config.cjs']}Object.assign(module.exports, { ${options} })
`
    return { ...checkedConfig, ...files, 'jest.config.cjs': jestConfig }
  }

/** A bare `livetest run` speaks for the whole project, which passes even when no test reaches the edit. */
const asWhole = (one: Case): Case => (one.status === 'skipped' ? { ...one, status: 'passed' } : one)

/** Every pair that the suite plays. */
export const PAIRS: Pair[] = [
  {
    runner: 'vitest',
    host: 'plugin',
    cases: vitestCases,
    scaffold: vitestWith(true),
    start: (project) => startWatcher(project, [VITEST, '--watch']),
  },
  {
    runner: 'vitest',
    host: 'cli',
    cases: vitestCases,
    scaffold: vitestWith(false),
    start: (project) => startWatcher(project, [LIVETEST, 'start']),
  },
  {
    runner: 'vitest',
    host: 'once',
    // With no earlier bytes to compare, a first run takes a new hard link for a write, and prints a second batch.
    cases: vitestCases
      .filter(({ name }) => !name.includes('hard link'))
      // Each takes two cold runs.
      .filter((_, at) => at % 4 === 0 || process.env.LIVETEST_TEST_CELLS === 'all')
      .map(asWhole),
    scaffold: vitestWith(false),
    start: runEachTime,
  },
  {
    runner: 'jest',
    host: 'plugin',
    cases: jestCases,
    scaffold: jestWith(WITH_LIVETEST),
    start: (project) => startWatcher(project, [JEST, '--watchAll']),
  },
  {
    runner: 'jest',
    host: 'cli',
    cases: jestCases,
    scaffold: jestWith({}),
    start: (project) => startWatcher(project, [LIVETEST, 'start']),
  },
  { runner: 'jest', host: 'once', cases: [], scaffold: jestWith({}), start: runEachTime },
  {
    runner: 'pytest',
    host: 'cli',
    cases: pythonCases,
    // Each batch collects the whole project.
    casesPerProject: 8,
    scaffold: () => pytestFiles(),
    start: (project) => startWatcher(project, [LIVETEST, 'start']),
  },
]
