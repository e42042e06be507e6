import type { Status } from '@livetest/shared/events.ts'
import type { Edit, Files, Project, Save } from '../support/project.ts'

/** One change to a green project, and the batch that must follow. */
export interface Step {
  name: string
  edit?: Edit
  save?: Save
  /** A change that is no edit. It returns the way to undo it. */
  act?(project: Project): () => void
  /** Variables for the next `livetest run`. */
  env?: NodeJS.ProcessEnv
  /** The only hosts that play it. */
  hosts?: string[]
  status: Status
  /** Exactly the test files that run. */
  ran?: string[]
  /** Text that the batch prints. */
  shows?: string
}

/** A green project with one edit. Paths are relative to the case's folder. */
export interface Case extends Step {
  files: Files
  edit: Edit
  ran: string[]
  /** It would disturb other cases, so it gets a project to itself, with these runner settings. */
  alone?: Settings
}

/** A green project with a config of its own, and steps that are played on it one after another. */
export interface Scene {
  name: string
  /** The only runner that plays it. */
  only?: string
  settings?: Settings
  files: Files
  steps: Step[]
}

/** What a case may ask of the runner's config. */
export interface Settings {
  setupFile?: string
  /** A package that the config imports before all else. */
  first?: string
  /** JavaScript that the config runs, with `fs`, `cp` and `require` at hand. */
  head?: string
  /** JavaScript for more of the runner's options, and for more Vite plugins. */
  options?: string
  plugins?: string
  /** Called before the host starts. */
  prepare?(project: Project): void
}

/** The files of a CommonJS package in `node_modules`. */
export const installedPackage = (name: string, code: string, manifest: object = {}): Files => ({
  [`node_modules/${name}/package.json`]: JSON.stringify({ name, version: '1.0.0', ...manifest }),
  [`node_modules/${name}/index.js`]: code,
})

/** A JavaScript test file with one assertion, in the words that Vitest and Jest share. */
export const expects = (head: string, actual: string, expected: unknown): string => `${head}

test('holds', async () => {
  expect(${actual}).toEqual(${JSON.stringify(expected)})
})
`

/** A test that no edit reaches: a project of its own needs one to show that not everything runs. */
export const bystander: Files = { 'bystander.test.ts': expects('', '1 + 1', 2) }

/** Moves a case into a folder, so that it can share a project with others. */
export function inFolder(folder: string, one: Case): Case {
  const move = <T>(byPath: Record<string, T>) =>
    Object.fromEntries(Object.entries(byPath).map(([file, value]) => [`${folder}/${file}`, value]))
  return {
    ...one,
    files: move(one.files),
    edit: move(one.edit),
    ran: one.ran.map((file) => `${folder}/${file}`),
  }
}
