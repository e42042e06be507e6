import { stripVTControlCharacters } from 'node:util'
import type { Failure, Frame, Place, Thrown } from '@livetest/shared/adapter.ts'
import { compileErrorPlace } from '@livetest/shared/failure/compile-errors.ts'
import { causesOf, downToTest, errorText, parseStack, thrownOf } from '@livetest/shared/failure/javascript.ts'
import { placeOfImport, readSource } from '@livetest/shared/failure/source.ts'
import { causeText } from '@livetest/shared/report/failure-lines.ts'
import { clipText } from '@livetest/shared/results.ts'
import { parse } from 'acorn'
import type { SerializedError } from 'vitest'

/** What Vite adds to a plugin's error. */
interface PluginError {
  plugin?: string
  id?: string
  loc?: { file?: string; line: number; column?: number }
}

/** The fields that Vitest adds. */
type Reported = Partial<SerializedError> &
  PluginError & {
    diff?: string
    __vitest_rollup_error__?: PluginError
    /** Its stack has the imports that led to a module which did not compile. */
    runnerError?: { stack?: string }
  }

/** These count columns from 1, and Vite itself from 0. */
const COUNTS_FROM_ONE = /^(vue|vite:vue|vite:css)$/
const FAILED_IMPORT = /^Cannot find (?:module|package) '(.+?)' imported from '?(.+?)'?\.?$/m

/** `test`: the test's file, and the titles of its suites and then its own. */
export function failureOf(root: string, error: unknown, test?: { file: string; titles: string[] }): Failure {
  const describe = (one: unknown): Thrown => {
    const { diff } = Object(one) as Reported
    const frames = framesOf(root, one)
    return {
      ...thrownOf(
        root,
        errorText(one),
        test && one === error ? downToTest(frames, test.file, test.titles) : frames,
      ),
      diff: typeof diff === 'string' && diff ? clipText(stripVTControlCharacters(diff)) : undefined,
    }
  }
  return { ...describe(error), causes: causesOf(error, describe) }
}

/** An error's message with those of its causes. */
export function describeError(error: unknown): string {
  const causes = causesOf(error, (one) => ({ message: errorText(one) })) ?? []
  return [errorText(error), ...causes.map(causeText)].join('\n')
}

function framesOf(root: string, given: unknown): Frame[] {
  const error = Object(given) as Reported
  const parsed = (stack: unknown) => (typeof stack === 'string' ? parseStack(stack).frames : [])
  // Vitest parses the stack of no cause, and before version 4 only one that its reporters print.
  const own = Array.isArray(error.stacks)
    ? error.stacks.map(({ method, ...place }) => ({ ...place, name: method }))
    : parsed(error.stack)
  const message = stripVTControlCharacters(errorText(given))
  const place = compileErrorPlace(message, [process.cwd(), root]) ?? pluginErrorPlace(error, message)
  if (place) return [place, ...parsed(error.runnerError?.stack)]

  const [, specifier, importer] = FAILED_IMPORT.exec(message) ?? []
  const isPlaced = own.some(({ file }) => file === importer)
  const line = specifier && !isPlaced ? placeOfImport(importer!, specifier) : undefined
  return line ? [line, ...own] : own
}

function pluginErrorPlace(error: Reported, message: string): Place | undefined {
  const { loc, id, plugin = '' } = error.__vitest_rollup_error__ ?? error
  const file = loc?.file ?? id
  if (typeof file !== 'string' || typeof loc?.line !== 'number') return undefined
  const column = loc.column === undefined ? undefined : loc.column + Number(!COUNTS_FROM_ONE.test(plugin))
  const place = { file: file.replace(/\?.*/, ''), line: loc.line, column }
  // Vite's lexer says only where it gave up, which is often the first line.
  const isVague =
    message.startsWith('Failed to parse source for import analysis') && /\.[cm]?js$/.test(place.file)
  return (isVague ? syntaxErrorIn(place.file) : undefined) ?? place
}

function syntaxErrorIn(file: string): Place | undefined {
  try {
    parse(readSource(file)?.lines.join('\n') ?? '', { ecmaVersion: 'latest', sourceType: 'module' })
    return undefined
  } catch (error) {
    const { loc } = error as { loc?: { line: number; column: number } }
    return loc && { file, line: loc.line, column: loc.column + 1 }
  }
}
