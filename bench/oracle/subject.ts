import fs from 'node:fs'
import path from 'node:path'
import type { Edit, Project } from '../../test/support/project.ts'

export type NodeRunner = 'vitest' | 'jest'
export type RunnerName = NodeRunner | 'pytest'

export interface Mutation {
  kind: string
  edit: Edit
}

/** A project for the oracle to edit. */
export interface Subject {
  runner: RunnerName
  project: Project
  /** Folders that share no code, so that one save can hold an edit of each. `''` is the whole project. */
  lanes: string[]
  mutate(lane: string): Mutation
}

export const isTestFile = (file: string): boolean => /\.(test|spec)\.[jt]sx?$|(^|\/)test_\w+\.py$/.test(file)

/** A project's own files, root-relative and sorted. */
export const filesIn = (root: string, folder = ''): string[] =>
  fs
    .readdirSync(path.join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !/^(\.|node_modules$|__pycache__$)/.test(name))
    .flatMap((one) => (one.isDirectory() ? filesIn(root, `${folder}${one.name}/`) : folder + one.name))
    .toSorted()
