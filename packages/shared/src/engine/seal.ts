import fs from 'node:fs'
import path from 'node:path'
import { TOOL_FOLDERS } from '../disk/scope.ts'
import { hash } from '../hash.ts'
import { STATE_FOLDER } from '../paths.ts'
import type { Project } from './project.ts'

/**
 * A fingerprint of the test files, and of all that could have given the runners others. Whoever has no runner to
 * ask compares it with the stored one, to learn whether the ledger still has every test file.
 */
function sealOf(project: Project): string {
  const { runners, pythonPath, inputs } = project.config
  const files = [...project.tree.files].filter((file) => !project.isOutput(file))
  const tests = [...project.tests].map(([key, { setup }]) => `${key}\0${setup}`)
  return hash(
    JSON.stringify([files.toSorted(), tests.toSorted(), runners, pythonPath, inputs, process.version]),
  )
}

const fileOf = ({ config }: Project) => path.join(config.root, STATE_FOLDER, 'seal')

const isOfTool = (file: string) => file.split('/').some((name) => TOOL_FOLDERS.has(name))

/** A runner that could not list its files, or a change that none has seen, breaks the seal. */
export function writeSeal(project: Project): void {
  const isCurrent =
    project.behind.size + project.empty.size === 0 &&
    !project.backlog.some(
      ({ path, kind }) =>
        kind === 'added' && project.tree.files.has(path) && !project.isOutput(path) && !isOfTool(path),
    )
  fs.writeFileSync(fileOf(project), isCurrent ? sealOf(project) : '')
}

export const isSealed = (project: Project): boolean =>
  fs.existsSync(fileOf(project)) && fs.readFileSync(fileOf(project), 'utf8') === sealOf(project)
