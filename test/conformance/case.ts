import type { Status } from '@livetest/shared/events.ts'
import type { Edit, Files, Save } from '../support/project.ts'

/** A green project, one edit, and the batch that must follow. Paths are relative to the case's folder. */
export interface Case {
  name: string
  files: Files
  edit: Edit
  save?: Save
  status: Status
  /** Exactly the test files that run. */
  ran: string[]
  /** It would disturb other cases, so it gets a project to itself, with these runner settings. */
  alone?: Settings
}

/** What a case may ask of the runner's config. */
export interface Settings {
  setupFile?: string
}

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
