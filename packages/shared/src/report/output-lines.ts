import type { FileResult } from '../adapter.ts'
import type { Paint } from './color.ts'
import { indent, inline, toLines } from './text.ts'

/** The last `tail` lines of what a file's tests printed. */
export function outputLines({ file, output = '' }: FileResult, tail: number, paint: Paint): string[] {
  const lines = toLines(output)
  if (lines.length === 0 || tail === 0) return []
  const cut = lines.length > tail ? ` (last ${tail} of ${lines.length} lines)` : ''
  return [`  ${paint('dim', `output of ${inline(file)}${cut}`)}`, ...lines.slice(-tail).map(indent)]
}
