import fs from 'node:fs'
import path from 'node:path'
import { LivetestError, messageOf, toProjectPath } from '@livetest/api/client.ts'
import { folderWith } from '../project.ts'

/** Where a project has the `livetest` script. The path outlives an update, as a package store's does not. */
export const INSTALLED = 'node_modules/live-test-runner/dist/cli.js'

/** The script for a hook that runs in `base`: the project's own, relative to that, or else this one. */
export function scriptFor(root: string, base: string): string {
  const home = folderWith([INSTALLED], root)
  return home ? toProjectPath(base, path.join(home, INSTALLED)) : fs.realpathSync(process.argv[1]!)
}

/** A change to one of the user's files, worked out but not yet made. */
export interface Change {
  file: string
  /** Absent when the file is as it should be. */
  text?: string
  isExecutable?: boolean
}

/** Writes in place, so that a link stays a link and the file keeps its mode. */
export function apply({ file, text, isExecutable }: Change): void {
  if (text === undefined) return
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true })
    fs.writeFileSync(file, text, { mode: isExecutable ? 0o777 : 0o666 })
  } catch (error) {
    throw new LivetestError('config', `Cannot write ${file}: ${messageOf(error)}`)
  }
}
