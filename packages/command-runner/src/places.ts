import path from 'node:path'
import { unescape } from 'node:querystring'
import type { Failure } from '@livetest/shared/adapter.ts'
import { toProjectPath } from '@livetest/shared/paths.ts'

/** Turns a path that a tool wrote into one of the project's files, if it is one. */
export type Locate = (written: string) => string | undefined

/** `folders` are those that a relative path may start from, the likeliest first. */
export const locator =
  (root: string, folders: string[], files: ReadonlySet<string>): Locate =>
  (written) => {
    const plain = written.startsWith('file://')
      ? unescape(written.replace(/^file:\/\/(\/(?=\w:))?/, ''))
      : written
    return folders
      .map((folder) => toProjectPath(root, path.resolve(root, folder, plain)))
      .find((file) => files.has(file))
  }

/** What follows a file's name: `:3:7`, `:line 3`, `(3,7)`, `", line 3` or ` on line 3`. */
const POSITION = /(?<=\.\w+)(?::(?:line )?|\(|", line | on line )(\d+)(?:[:,](\d+))?/g
const MAX_PATH = 500

/** The first place in the project that a message or a stack names. */
export function placeIn(text: string, locate: Locate): Failure['place'] {
  for (const { index, 1: line, 2: column } of text.matchAll(POSITION)) {
    const before = text
      .slice(Math.max(0, index - MAX_PATH), index)
      .split('\n')
      .at(-1)!
    // A path may hold spaces, so each word could be its start.
    for (const start of before.matchAll(/(?<=^|[\s("'[])\S/g)) {
      const file = locate(before.slice(start.index))
      if (file) return { file, line: Number(line), ...(column && { column: Number(column) }) }
    }
  }
  return undefined
}
