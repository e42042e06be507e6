import type { UserConsoleLog } from 'vitest'
import type { Vitest } from 'vitest/node'

/** Only Vitest's own reporters call `onConsoleLog`, and projects throw there to fail on a warning. */
export function callConsoleHook({ config, state }: Vitest, { content, type, taskId }: UserConsoleLog): void {
  const task = taskId ? state.idMap.get(taskId) : undefined
  if (!config.silent) config.onConsoleLog?.(content, type, task && state.getReportedEntity(task))
}
