import type { Config } from '../config/types.ts'

const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 }

export type Color = keyof typeof CODES

/** Colours a piece of one line, or leaves it plain when colour is off. */
export type Paint = (color: Color, text: string) => string

/** For `auto`, FORCE_COLOR wins over NO_COLOR, as in Node, and both win over the kind of stream. */
export function createPaint(setting: Config['output']['color'], isTerminal: boolean): Paint {
  const on = setting === 'auto' ? (askedByEnvironment() ?? isTerminal) : setting
  return (color, text) => (on ? `\x1b[${CODES[color]}m${text}\x1b[0m` : text)
}

function askedByEnvironment(): boolean | undefined {
  const { FORCE_COLOR, NO_COLOR } = process.env
  if (FORCE_COLOR !== undefined) return FORCE_COLOR !== '0' && FORCE_COLOR !== 'false'
  return NO_COLOR ? false : undefined
}
