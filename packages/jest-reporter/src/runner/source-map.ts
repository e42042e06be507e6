import type { Probed } from './probes.ts'

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/'
/** A segment's first number, which is its column less that of the segment before it. */
const COLUMN = /(?<=^|,)[g-z0-9+/]*[A-Za-f]/g

/** By line, the probes that have code after them. The others move no column. */
export function shiftsIn(code: string, insertions: Probed['insertions']): Map<number, Probed['insertions']> {
  const shifts = new Map<number, Probed['insertions']>()
  let [line, lineStart] = [0, 0]
  for (const { offset, length } of insertions) {
    if (/[\r\n]/.test(code[offset]!)) continue
    for (let end; (end = code.indexOf('\n', lineStart)) >= 0 && end < offset; line++) lineStart = end + 1
    if (!shifts.has(line)) shifts.set(line, [])
    shifts.get(line)!.push({ offset: offset - lineStart, length })
  }
  return shifts
}

/** Moves a source map's columns past the probes, so that stack traces are what they are without them. */
export function shiftMappings(mappings: string, shifts: ReturnType<typeof shiftsIn>): string {
  const lines = mappings.split(';')
  for (const [line, probes] of shifts) {
    let [column, passed] = [0, 0]
    const shift = (digits: string) => {
      let step = decode(digits)
      column += step
      while (passed < probes.length && probes[passed]!.offset <= column) step += probes[passed++]!.length
      return encode(step)
    }
    if (lines[line]) lines[line] = lines[line].replace(COLUMN, shift)
  }
  return lines.join(';')
}

function decode(digits: string): number {
  const value = digits.split('').reduceRight((sum, digit) => sum * 32 + (DIGITS.indexOf(digit) & 31), 0)
  return value & 1 ? -(value >> 1) : value >> 1
}

function encode(number: number): string {
  let digits = ''
  let rest = number < 0 ? -number * 2 + 1 : number * 2
  do {
    digits += DIGITS[(rest & 31) | (rest > 31 ? 32 : 0)]
    rest >>= 5
  } while (rest > 0)
  return digits
}
