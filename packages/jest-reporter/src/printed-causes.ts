import path from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { statOf } from '@livetest/shared/disk/stat.ts'
import { foldersUpFrom } from '@livetest/shared/paths.ts'
import { quietly } from '@livetest/shared/trace/patch.ts'

// Until late in version 30, Jest tells the stack of a cause only in the text that it has made for the terminal.

const CODE_FRAME_ROW = /^[ >]+\d* \|.*\n/gm
const RELATIVE_FRAME = /^( +at (?:.*? \()?)(.+)(:\d+:\d+\)?)$/gm

/** For each failure in a file's `failureMessage`, the message and stack of each of its causes. */
export function printedCauses(failureMessage: string, testFile: string): string[][] {
  // Paths there start at the `rootDir` of a project, which a result does not name.
  const absolute = (file: string) =>
    foldersUpFrom(path.dirname(testFile))
      .map((folder) => path.resolve(folder, file))
      .find((one) => quietly(() => statOf(one).kind === 'file')) ?? file
  const textOf = (printed: string) => {
    const margin = /^ */.exec(printed)![0]
    return printed
      .replace(CODE_FRAME_ROW, '')
      .replace(new RegExp(`^${margin}`, 'gm'), '')
      .replace(RELATIVE_FRAME, (_, start: string, file: string, end: string) => start + absolute(file) + end)
  }
  const failures = stripVTControlCharacters(failureMessage)
    .split(/^ {2}● /m)
    .slice(1)
  return failures.map((failure) =>
    failure
      .split(/^ +Cause:\n/m)
      .slice(1)
      .map(textOf),
  )
}
