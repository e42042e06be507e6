import type { Frame, Thrown } from '@livetest/shared/adapter.ts'
import { causeText } from '@livetest/shared/report/failure-lines.ts'
import { inline, toLines } from '@livetest/shared/report/text.ts'
import { describeReason } from '@livetest/shared/report/words.ts'
import type { Red } from './result.ts'

const MESSAGE_CHARS = 500
/** All that a command tells is in its output, whose end matters most. */
const OUTPUT_CHARS = 1100
const NAME_CHARS = 200
/** Of a long stack, the innermost frames are named, and the last, which is the test's. */
const MAX_FRAMES = 6
const MAX_CAUSES = 3

/** A text of at most that length, cut between whole characters. */
export const clip = (text: string, limit: number): string =>
  text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`

/** `src/a.test.ts > adds`. */
export const nameOf = ({ file, test }: Red): string =>
  clip(inline([file, test].filter((part) => part !== undefined).join(' > ')), NAME_CHARS)

/**
 * Each failure with its stack, message, causes, import chain and the command that reruns it, as many as fit the room.
 * Users' text is indented, so that it cannot pass for ours.
 */
export function failureLines(failures: Red[], rerun: (red: Red) => string, room: number): string[] {
  const lines: string[] = []
  for (const [at, red] of failures.entries()) {
    const { file, message, diff, reason } = red
    const said =
      file === undefined
        ? message.slice(-OUTPUT_CHARS)
        : clip([message, diff ?? ''].join('\n'), MESSAGE_CHARS)
    const isFirstOfFile = at === 0 || failures[at - 1]!.file !== file
    const details = [
      ...stackLines(red),
      isFirstOfFile && reason && file && `ran because ${clip(describeReason(reason, file), NAME_CHARS)}`,
      isFirstOfFile && `rerun: ${rerun(red)}`,
    ]
    const block = [
      `FAIL ${nameOf(red)}`,
      ...details.flatMap((line) => (line ? `  ${inline(line)}` : [])),
      ...[...toLines(said), ...extraLines(red)].flatMap((line) => (line.trim() ? `    ${line}` : [])),
    ]
    if (at > 0 && [...lines, ...block].join('\n').length > room)
      return [...lines, `and ${failures.length - at} more`]
    lines.push(...toLines(clip(block.join('\n'), room)))
  }
  return lines
}

function stackLines({ place, stack }: Thrown): string[] {
  const lines = [...new Set((stack ?? (place ? [place] : [])).map(atText))]
  return lines.length > MAX_FRAMES ? [...lines.slice(0, MAX_FRAMES - 2), '…', lines.at(-1)!] : lines
}

const atText = ({ file, line }: Frame) => `at ${clip(file, NAME_CHARS)}:${line}`

/** The variables where it was thrown, and each cause, in one line apiece. */
function extraLines({ stack, causes = [] }: Red): string[] {
  const locals = Object.entries(stack?.[0]?.locals ?? {}).map(([name, value]) => `${name} = ${value}`)
  const causeLines = causes.slice(0, MAX_CAUSES).map((cause) => {
    const text = clip(toLines(causeText(cause))[0]!, NAME_CHARS)
    return cause.place ? `${text} (${atText(cause.place)})` : text
  })
  return [
    ...(locals.length > 0 ? [clip(`Locals: ${locals.join(', ')}`, NAME_CHARS)] : []),
    ...causeLines,
  ].map(inline)
}
