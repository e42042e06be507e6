import { stripVTControlCharacters } from 'node:util'
import type { Cause, Failure, Frame, Thrown } from '@livetest/shared/adapter.ts'
import { compileErrorPlace } from '@livetest/shared/failure/compile-errors.ts'
import {
  MAX_CAUSES,
  causesOf,
  downToTest,
  errorText,
  isProjectCode,
  parseStack,
  thrownOf,
} from '@livetest/shared/failure/javascript.ts'

/** Jest 30 puts the errors that an error holds after its stack. */
const HELD = /\n\n\[(cause|errors)\]: /
/** Twenty lines about its config, which Jest puts before any syntax error. */
const ADVICE = /^Jest encountered an unexpected token\n[^]*?\nDetails:\n+/
const SHORT_ADVICE = 'If that is valid syntax, see https://jestjs.io/docs/code-transformation'
const SWC_TRAILER = /\nCaused by:\n +(?:\d+: .*\n +\d+: )?Syntax Error(?:\n+Stack backtrace:[^]*)?$/
const TIMEOUT = /^thrown: "(Exceeded timeout of [^]*)"$/

interface Origin {
  /** The error itself. Little is left of one that has come from Jest's own workers. */
  error: unknown
  /** The test file, and the titles of the test's suites and then its own. */
  file: string
  titles: string[]
  /** Its causes as Jest prints them. */
  printed?: string[]
}

/** `text` is a message and its stack, as Jest gives them. */
export function failureOf(
  root: string,
  text: string,
  { error, file, titles, printed = [] }: Origin,
): Failure {
  const [first, ...flattened] = text.split(HELD)
  const rest = flattened.length > 0 ? flattened : printed.flatMap((one) => ['cause', one])
  const own = parse(root, first!, error)
  const held = rest.flatMap((relation, at) =>
    at % 2 === 0
      ? { relation: relation === 'cause' ? 'cause' : 'member', ...parse(root, rest[at + 1]!) }
      : [],
  ) as (Parsed & Pick<Cause, 'relation'>)[]
  // For a timeout or a thrown value, Jest makes one error with the message, and another with the test's line.
  const isWrapper = own.message === held[0]?.message && !own.frames.some((one) => isProjectCode(one.file))
  const frames = isWrapper ? held.shift()!.frames : own.frames
  const describe = (one: unknown): Thrown => {
    const { message, frames } = parse(root, textOf(one), one)
    return thrownOf(root, message, frames)
  }
  const told = held
    .slice(0, MAX_CAUSES)
    .map(({ relation, message, frames }) => ({ relation, ...thrownOf(root, message, frames) }))
  const found = isWrapper ? [] : (causesOf(error, describe) ?? [])
  const causes = found.length > told.length ? found : told
  return {
    ...thrownOf(root, own.message, downToTest(frames, file, titles)),
    causes: causes.length > 0 ? causes : undefined,
  }
}

/** An error's message and stack as one text. */
export function textOf(error: unknown): string {
  const { message = '', stack } = Object(error) as Partial<Error>
  if (typeof stack !== 'string' || !stack) return errorText(error)
  return stack.includes(message) ? stack : `${message}\n${stack}`
}

interface Parsed {
  message: string
  frames: Frame[]
}

function parse(root: string, text: string, error?: unknown): Parsed {
  const { head, frames } = parseStack(text)
  const given = (Object(error) as Partial<Error>).message
  const said = typeof given === 'string' ? stripVTControlCharacters(given) : ''
  // When a message has changed since the stack was taken, Jest joins the new one and the old.
  const isJoined = said !== '' && head.startsWith(said) && /^\w*Error: /.test(head.slice(said.length))
  const whole = (isJoined ? said : head)
    .replace(/^Error: /, '')
    .replace(SWC_TRAILER, '')
    .replace(TIMEOUT, '$1')
  const details = whole.replace(ADVICE, '')
  const place = compileErrorPlace(details, [process.cwd(), root])
  // Jest names a frame after what is called there, or wrongly, so the names are left out.
  const places = frames.map((frame) => ({ ...frame, name: undefined }))
  if (!place || !isProjectCode(place.file)) return { message: whole.trim(), frames: places }
  // V8's own quote of the line comes before the message.
  const message = details.replace(/^.*\n.*\n\s*\^+\n+(?=SyntaxError: )/, '').trim()
  return { message: details === whole ? message : `${message}\n${SHORT_ADVICE}`, frames: [place, ...places] }
}
