import path from 'node:path'
import { isInstalled } from './paths.ts'
import { readText } from './read-text.ts'

const SETS_FAILURE = /\b(getLastError|_setError|exitCode|process\.exit)\b/

/** Whether this code, of a reporter or a closing hook, names a way to fail a run whose tests have passed. */
export const canFailRun = (code = ''): boolean => SETS_FAILURE.test(code) || /\bthrow\b/.test(code)

/** The same for a file that is not ours. Nearly every package throws on a wrong option, so in a package that does not count. */
export function fileCanFailRun(file: string): boolean {
  if (path.dirname(file) === import.meta.dirname) return false
  return isInstalled(file) ? SETS_FAILURE.test(readText(file) ?? '') : canFailRun(readText(file))
}
