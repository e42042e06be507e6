import type { Cause, Failure, Frame, Place, Thrown } from '../adapter.ts'
import type { Paint } from './color.ts'
import { paintCode, paintCodeFrame, paintDiff, paintMessage } from './highlight.ts'
import { count, inline, toLines } from './text.ts'

const RELATIONS: Record<Cause['relation'], string> = {
  cause: 'Caused by',
  context: 'While handling',
  member: 'Contains',
}

/** The code of a stack's frames is lined up, unless a place is longer than this. */
const MAX_PLACE_WIDTH = 44

/** All that is shown under a failure's heading. */
export function detailLines(failure: Failure, paint: Paint): string[] {
  const causes = (failure.causes ?? []).flatMap((cause) => {
    const [first = '', ...rest] = thrownLines(cause, paint)
    return ['', `${paint('yellow', `${RELATIONS[cause.relation]}:`)} ${first}`, ...rest]
  })
  return [...thrownLines(failure, paint), ...causes]
}

/** The same as plain text, for reports that are published. It has no values of variables. */
export function failureText(failure: Failure): string {
  const withoutLocals = <One extends Thrown>(one: One): One => ({
    ...one,
    stack: one.stack?.map((frame) => ({ ...frame, locals: undefined })),
  })
  const shown = { ...withoutLocals(failure), causes: failure.causes?.map(withoutLocals) }
  return detailLines(shown, (_, text) => text).join('\n')
}

/** `Caused by: TypeError: no such thing`. */
export const causeText = ({ relation, message }: Cause): string => `${RELATIONS[relation]}: ${message}`

function thrownLines({ message, diff = '', place, stack, codeFrame = '' }: Thrown, paint: Paint): string[] {
  const [first, ...rest] = paintMessage(toLines(message), paint)
  const frames: Frame[] = stack ?? (place ? [place] : [])
  const headOf = (frame: Frame) => `at ${placeText(frame)}${frame.name ? ` in ${inline(frame.name)}` : ''}`
  const widths = frames.slice(codeFrame ? 1 : 0).map((frame) => headOf(frame).length)
  const width = Math.max(0, ...widths.filter((one) => one <= MAX_PLACE_WIDTH))

  const frameLines = (frame: Frame, at: number) => {
    const { name, code, locals = {}, omitted } = frame
    const rows = at === 0 ? paintCodeFrame(toLines(codeFrame), paint) : []
    const gap = ' '.repeat(Math.max(0, width - headOf(frame).length) + 2)
    return [
      `${paint('dim', 'at')} ${paint('cyan', placeText(frame))}` +
        (name ? paint('dim', ` in ${inline(name)}`) : '') +
        (code && rows.length === 0 ? gap + paint('dim', inline(code)) : ''),
      ...rows,
      ...Object.entries(locals).map(
        ([key, value]) => `  ${inline(key)} = ${paintCode(inline(value), paint)}`,
      ),
      ...(omitted ? [paint('dim', `… ${count(omitted, 'more call')}`)] : []),
    ]
  }
  const said = [
    ...(first === undefined ? [] : [paint('bold', first), ...rest]),
    ...paintDiff(toLines(diff), paint),
  ]
  const gap = said.includes('') && frames.length > 0 ? [''] : []
  return [...said, ...gap, ...frames.flatMap(frameLines)]
}

const placeText = ({ file, line, column }: Place) => [inline(file), line, column].filter(Boolean).join(':')
