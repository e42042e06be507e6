import type { Config, Depth } from '@livetest/shared/config/types.ts'
import { createPaint } from '@livetest/shared/report/color.ts'
import { type BatchStarted, whyLines } from '@livetest/shared/report/why-lines.ts'

const DEPTHS: Record<string, Depth> = { s: 'self', d: 'direct', t: 'transitive' }

/** Why the last batch ran, with every reason, and the choice of a depth. */
export function depthPrompt({ dependencyDepth, output }: Config, last: BatchStarted | undefined): string {
  const why = whyLines(last, createPaint(output.color, true))
  const choice = 'Press s (self), d (direct), t (transitive) or a number of hops; any other key keeps it.'
  return `\n${why.join('\n')}\n\nThe depth is ${dependencyDepth.default}. ${choice}\n`
}

export const depthOfKey = (key: string): Depth | undefined => (/^\d$/.test(key) ? Number(key) : DEPTHS[key])
