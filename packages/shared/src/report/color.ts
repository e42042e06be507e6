import { styleText } from 'node:util'
import type { Config } from '../config/types.ts'

export type Color = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan' | 'magenta' | 'inverse'

/** Colours a piece of one line, or leaves it plain when colour is off. */
export type Paint = (color: Color, text: string) => string

/** For `auto`, FORCE_COLOR wins over NO_COLOR, as in Node, and both win over the kind of stream. */
export function createPaint(setting: Config['output']['color'], isTerminal: boolean): Paint {
  const on = setting === 'auto' ? (askedByEnvironment() ?? isTerminal) : setting
  return (color, text) => (on ? styleText(color, text, { validateStream: false }) : text)
}

function askedByEnvironment(): boolean | undefined {
  const { FORCE_COLOR, NO_COLOR } = process.env
  if (FORCE_COLOR !== undefined) return FORCE_COLOR !== '0' && FORCE_COLOR !== 'false'
  return NO_COLOR ? false : undefined
}
