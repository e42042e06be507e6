import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { inspect, stripVTControlCharacters } from 'node:util'
import type { Cause, Frame, Thrown } from '../adapter.ts'
import { isRecord } from '../is-record.ts'
import { isInstalled, toProjectPath } from '../paths.ts'
import { clipText, placed } from '../results.ts'
import { placeOfTest } from './source.ts'

// What Vitest and Jest have in common: V8's stacks, and errors that hold other errors.

export const MAX_CAUSES = 10

const FRAME = /^\s+at (?:async )?(?:(.*?) \()?((?:file:\/\/|\/|\w:[\\/]).*):(\d+):(\d+)\)?$/
const ANY_FRAME = /^\s+at (?:.*:\d+:\d+\)?|.*\((?:<anonymous>|native|index \d+)\)|<anonymous>)$/
/** Testing Library's `findBy` and `waitFor` add the document to a message that has it already. */
const DOM_DUMP = /(?=\n\nIgnored nodes: )/

/** Splits a stack's text into the frames at its end, with absolute paths, and all that comes before those. */
export function parseStack(stack: string): { head: string; frames: Frame[] } {
  const lines = stripVTControlCharacters(stack).split('\n')
  const end = lines.findLastIndex((line) => ANY_FRAME.test(line)) + 1
  const start = lines.slice(0, end).findLastIndex((line) => !ANY_FRAME.test(line)) + 1
  const frames = lines.slice(start, end).flatMap((text): Frame[] => {
    const [, name, file, line, column] = FRAME.exec(text) ?? []
    // Code that `eval` has made is in no file.
    if (!file || name?.includes('eval at ')) return []
    return [{ file: pathOf(file), line: Number(line), column: Number(column), name }]
  })
  return { head: [...lines.slice(0, start), ...lines.slice(end)].join('\n'), frames }
}

function pathOf(file: string): string {
  try {
    return file.startsWith('file:') ? fileURLToPath(file) : file
  } catch {
    return file
  }
}

/** livetest is outside `node_modules` when it is linked, and its tracer is in the stack of a failed read. */
export const isProjectCode = (file: string): boolean =>
  path.isAbsolute(file) && !isInstalled(file) && path.dirname(file) !== import.meta.dirname

/** An error in the engine's terms, given all of its frames with absolute paths. */
export function thrownOf(root: string, message: string, frames: Frame[]): Thrown {
  const stack = frames
    .filter(({ file }) => isProjectCode(file))
    .map(({ file, line, column, name }): Frame => ({
      file: toProjectPath(root, file),
      line,
      column,
      name:
        name?.replace(/^(Object|Module|Proxy)\./, '').replace(/^(.*<anonymous>|eval|_sfc_\w+)$/, '') ||
        undefined,
    }))
  const parts = stripVTControlCharacters(message).trimEnd().split(DOM_DUMP)
  return {
    message: clipText(parts.filter((part, at) => part !== parts[at - 1]).join('')),
    ...placed(stack),
  }
}

/**
 * Ends a stack that does not reach the test file with the line that declares the test. A thrown string has no stack,
 * a callback has none of its caller's, and Node keeps ten frames. `titles`: those of its suites, and then its own.
 */
export function downToTest(frames: Frame[], file: string, titles: string[]): Frame[] {
  if (frames.some((frame) => frame.file === file)) return frames
  const declaration = placeOfTest(file, titles)
  return declaration ? [...frames, declaration] : frames
}

/** What an error holds as its `cause` and, as an AggregateError does, in `errors`: at any depth, each after its holder. */
export function causesOf(error: unknown, describe: (error: unknown) => Thrown): Cause[] | undefined {
  const causes: Cause[] = []
  const seen = new Set([error])
  const add = (relation: Cause['relation'], one: unknown) => {
    if (one === undefined || one === null || seen.has(one) || causes.length === MAX_CAUSES) return
    seen.add(one)
    causes.push({ relation, ...describe(one) })
    visit(one)
  }
  const visit = (holder: unknown) => {
    if (!isRecord(holder)) return
    add('cause', holder.cause)
    // A validation error has a list of plain data by that name, and a message that tells it.
    const isAggregate = /Aggregate/.test(`${String(holder.name)} ${String(holder.stack).split(':', 1)[0]}`)
    if (Array.isArray(holder.errors))
      for (const one of holder.errors)
        if (isAggregate || (isRecord(one) && 'stack' in one)) add('member', one)
  }
  visit(error)
  return causes.length > 0 ? causes : undefined
}

/** `TypeError: no such thing`, or for a thrown value that is no error, the value. */
export function errorText(error: unknown): string {
  if (!isRecord(error)) return typeof error === 'string' ? error : inspect(error)
  const { name, message, stacks: _, ...rest } = error
  const words = [name === 'Error' ? undefined : name, message].filter((one) => typeof one === 'string' && one)
  if (words.length > 0) return words.join(': ')
  return name === 'Error' ? name : inspect(message === undefined ? rest : { message, ...rest })
}
