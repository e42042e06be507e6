import type { Span } from '@livetest/shared/outline/javascript.ts'
import { FLAGS } from '../worker/flags.ts'

export interface Probed {
  code: string
  /** Where text was put in, as offsets in the code that was given, in order. */
  insertions: { offset: number; length: number }[]
  /** The functions that have no probe, and so count as entered. */
  unprobed: number[]
}

const GAP = String.raw`(?:\s|//.*(?!.)|/\*(?:[^*]|\*(?!/))*\*/)*`
const DIRECTIVE = new RegExp(String.raw`${GAP}(?:'[^'\\\n]*'|"[^"\\\n]*")\s*;`, 'y')
const STRING = new RegExp(`${GAP}['"]`, 'y')

/** Makes each function set its flag, from `first` on, when it is entered. No line moves. */
export function addProbes(code: string, spans: Span[], first: number): Probed {
  const probed: Probed = { code: '', insertions: [], unprobed: [] }
  let from = 0
  for (const [index, { bodyStart, end }] of spans.entries()) {
    // An object that an arrow returns is in parentheses, so the function does not end with its brace.
    const isBlock = code[bodyStart] === '{' && code[end - 1] === '}'
    const offset = isBlock ? afterDirectives(code, bodyStart + 1) : bodyStart
    if (offset === undefined) {
      probed.unprobed.push(index)
      continue
    }
    const set = `${FLAGS}[${first + index}]=1`
    const text = isBlock ? `${set};` : `!(${set})?0:`
    probed.code += code.slice(from, offset) + text
    probed.insertions.push({ offset, length: text.length })
    from = offset
  }
  probed.code += code.slice(from)
  return probed
}

/** Nothing, when the body begins with a string that may or may not be a directive. */
function afterDirectives(code: string, start: number): number | undefined {
  DIRECTIVE.lastIndex = STRING.lastIndex = start
  if (!STRING.test(code)) return start
  return DIRECTIVE.test(code) ? afterDirectives(code, DIRECTIVE.lastIndex) : undefined
}
