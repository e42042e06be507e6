import type { Files } from '../support/project.ts'
import { VITEST, vitestFiles } from '../support/vitest.ts'
import type { Case, Settings } from './case.ts'
import { data } from './cases/data.ts'
import { functions } from './cases/functions.ts'
import { imports } from './cases/imports.ts'
import { conventions, viteImports } from './cases/runner.ts'
import { saves } from './cases/saves.ts'

/** A runner under one of the engine's hosts. */
export interface Pair {
  runner: string
  host: string
  cases: Case[]
  /** The files that set the runner and the host up. */
  scaffold: (settings: Settings) => Files
  /** Node's arguments to start the host. */
  command: string[]
}

const javascriptCases = [...saves, ...imports, ...data, ...functions]

const vitestCases = [
  ...javascriptCases,
  ...conventions({
    mocker: 'vi',
    snapshotHeader: '// Vitest Snapshot v1, https://vitest.dev/guide/snapshot.html',
  }),
  ...viteImports,
]

/** Every pair that the suite plays. */
export const PAIRS: Pair[] = [
  {
    runner: 'vitest',
    host: 'plugin',
    cases: vitestCases,
    scaffold: ({ setupFile }) => vitestFiles({ test: { setupFiles: setupFile } }),
    command: [VITEST, '--watch'],
  },
]
