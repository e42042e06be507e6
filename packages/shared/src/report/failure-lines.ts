import type { Failure } from '../adapter.ts'
import type { Color, Paint } from './color.ts'
import { inline, toLines } from './text.ts'

const DIFF_COLORS: Record<string, Color> = { '-': 'green', '+': 'red' }

/** All that is shown under a failure's heading. */
export function detailLines({ place, message, diff = '' }: Failure, paint: Paint): string[] {
  const at = place && [inline(place.file), place.line, place.column].filter(Boolean).join(':')
  return [
    ...(at ? [paint('dim', `at ${at}`)] : []),
    ...toLines(message),
    ...toLines(diff).map((line) => {
      const color = DIFF_COLORS[line.charAt(0)]
      return color ? paint(color, line) : line
    }),
  ]
}
