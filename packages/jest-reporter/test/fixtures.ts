import { expect } from 'vitest'
import { startJest } from '../../../test/support/jest.ts'
import type { Edit, Files, Project } from '../../../test/support/project.ts'
import type { Watcher } from '../../../test/support/watcher.ts'

export { JEST, jestProject, startJest } from '../../../test/support/jest.ts'

export const sums: Files = {
  'sums.ts':
    'export function add(a: number, b: number) {\n  return a + b\n}\nexport const sub = (a: number, b: number) => a - b\n',
  'add.test.ts': "import { add } from './sums'\ntest('adds', () => expect(add(1, 2)).toBe(3))\n",
  'sub.test.ts': "import { sub } from './sums'\ntest('subtracts', () => expect(sub(3, 2)).toBe(1))\n",
}

export const breakAdd: Edit = { 'sums.ts': ['a + b', 'a * b'] }
export const fixAdd: Edit = { 'sums.ts': ['a * b', 'a + b'] }

/** Starts a watcher and waits for its first batch, which must pass. */
export async function startGreen(project: Project, args?: string[]): Promise<Watcher> {
  const watcher = startJest(project, args)
  const first = await watcher.next()
  expect(first.status, first.output).toBe('passed')
  return watcher
}

/** Saves, and checks the batch that follows. */
export async function expectSave(watcher: Watcher, edit: Edit, status: string, ran: string[]) {
  const batch = await watcher.save(edit)
  expect({ status: batch.status, ran: batch.ran }, batch.output).toEqual({ status, ran })
  return batch
}
