import type { Failure, FileResult, Frame, Place, Thrown } from '../adapter.ts'
import type { Disk } from '../disk/disk.ts'
import { changeTimeOf, statOf } from '../disk/stat.ts'
import { quietly } from '../trace/patch.ts'
import { codeFrameOf, fit } from './code-frame.ts'
import { type Source, readSource } from './source.ts'

/** Every failure is kept in the ledger and in status.json, so only this many of a file's get their code. */
const MAX_FAILURES = 50
/** Of a long stack, the innermost and the outermost frames are kept. */
const [INNER_FRAMES, OUTER_FRAMES] = [12, 4]
const CODE_WIDTH = 70

type Read = (file: string) => Source | undefined

/** Adds the code to a result's failures. A file that has changed since the run began is not shown: other code ran. */
export function withCode(disk: Disk, result: FileResult, startedAt: number): FileResult {
  if (result.failures.length === 0) return result
  const sources = new Map<string, Source | undefined>()
  const read: Read = (file) => {
    if (!sources.has(file))
      sources.set(
        file,
        quietly(() => sourceAsItRan(disk, file, startedAt)),
      )
    return sources.get(file)
  }
  const failures = result.failures.map((failure, at): Failure => {
    const show = <One extends Thrown>(one: One) => shown(one, at < MAX_FAILURES ? read : () => undefined)
    return { ...show(failure), ...(failure.causes && { causes: failure.causes.map(show) }) }
  })
  return { ...result, failures }
}

function sourceAsItRan(disk: Disk, file: string, startedAt: number): Source | undefined {
  const source = readSource(disk.absolute(file))
  // After the read, so that a write in between shows.
  const stat = statOf(disk.absolute(file))
  // A save just before the run may have come after the file was compiled.
  const isSaved =
    (disk.knows(file) && disk.state(file).stamp !== stat.stamp) ||
    disk.pending().some(({ path, kind }) => path === file && kind !== 'touched')
  return isSaved || changeTimeOf(stat) > startedAt ? undefined : source
}

function shown<One extends Thrown>(thrown: One, read: Read): One {
  const { place, stack, message } = thrown
  const source = place && read(place.file)
  const hasFrame = source && quotes(message, place.line, source.lines[place.line - 1])
  const withLine = (frame: Frame): Frame => {
    const code = read(frame.file)?.lines[frame.line - 1]?.trim()
    return code ? { ...frame, code: fit(code, CODE_WIDTH) } : frame
  }
  return {
    ...thrown,
    // An adapter in plain JavaScript may pass on an error's own `stack`, which is a text.
    ...(stack && { stack: Array.isArray(stack) ? shortened(stack).map(withLine) : undefined }),
    ...(source && !hasFrame && { codeFrame: codeFrameOf(source.lines, withoutBom(place, source)) }),
  }
}

/** Whether the message has a compiler's own frame around this line. */
function quotes(message: string, line: number, code = ''): boolean {
  const numbered = new RegExp(String.raw`^[ >]*${line} `)
  const squeezed = (text: string) => text.replace(/\s/g, '')
  return message.split('\n').some((one) => numbered.test(one) && squeezed(one).endsWith(squeezed(code)))
}

/** Some compilers count a BOM as a column. No place is in the middle of a word, which shows when one has. */
function withoutBom(place: Place, { lines, hasBom }: Source): Place {
  const { line, column = 0 } = place
  const isShifted = hasBom && line === 1 && column > 1 && /^\w\w/.test(lines[0]!.slice(column - 2, column))
  return isShifted ? { ...place, column: column - 1 } : place
}

/** Leaves out a frame that repeats the one before it, and the middle of a long stack. */
function shortened(stack: Frame[]): Frame[] {
  const kept: Frame[] = []
  const omit = (after: Frame, amount: number) => (after.omitted = (after.omitted ?? 0) + amount)
  for (const frame of stack) {
    const last = kept.at(-1)
    const isRepeat = (['file', 'line', 'column', 'name'] as const).every((key) => last?.[key] === frame[key])
    if (last && isRepeat && !frame.locals) omit(last, 1 + (frame.omitted ?? 0))
    else kept.push({ ...frame })
  }
  for (const { omitted = 0 } of kept.splice(INNER_FRAMES, kept.length - INNER_FRAMES - OUTER_FRAMES))
    omit(kept[INNER_FRAMES - 1]!, 1 + omitted)
  return kept
}
