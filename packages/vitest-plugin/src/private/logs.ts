import { clipText } from '@livetest/shared/results.ts'
import type { UserConsoleLog } from 'vitest'
import type { Vitest } from 'vitest/node'

// Vitest keeps all that tests print, and its reporters print it at column 0. Its public hook, `onConsoleLog`, can
// only drop a text, and comes after it has been kept.

/** Of what one test prints, this many pieces are kept: the first and the last. */
const KEPT_LOGS = 200

/** Bounds the output that Vitest keeps, and indents any line of it that could pass for ours. `hear` gets each text. */
export function tameLogs({ state }: Vitest, hear: (log: UserConsoleLog) => void): void {
  const keep = Object.getPrototypeOf(state).updateUserLog as typeof state.updateUserLog
  state.updateUserLog = (log) => {
    hear(log)
    // The reporters get this same object next.
    log.content = log.content.replaceAll(/^(?=LIVETEST )/gm, ' ')
    // A copy, since a slice would hold on to the whole text.
    keep.call(state, { ...log, content: structuredClone(clipText(log.content)) })
    const logs = state.idMap.get(log.taskId ?? '')?.logs
    if (logs && logs.length > KEPT_LOGS) logs.splice(KEPT_LOGS / 2, 1)
  }
}

/** Whether one of the user's reporters prints the tests' console. Those that Vitest has for terminals have this method. */
export const isConsolePrinted = (vitest: Vitest): boolean =>
  (vitest as unknown as { reporters?: object[] }).reporters?.some((one) => 'shouldLog' in one) === true
