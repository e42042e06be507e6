import type { RunnerRecord } from '@livetest/shared/trace/runner-record.ts'
import { type RunnerTracerOptions, beginRecord } from '@livetest/shared/trace/runner-tracer.ts'
import { isVitests } from './vitest-files.ts'

/** What Vitest sets before it loads a config. It leaves a `NODE_ENV` that it finds. */
export const VITEST_VARIABLES = { TEST: 'true', VITEST: 'true', NODE_ENV: 'test' }

export const withVitestVariables = (env: NodeJS.ProcessEnv): NodeJS.ProcessEnv => ({
  ...env,
  ...VITEST_VARIABLES,
  NODE_ENV: env.NODE_ENV ?? VITEST_VARIABLES.NODE_ENV,
})

/** No Vitest has read a file of the project so soon after its process began. */
export const PROCESS_STARTED_AT = Math.floor(performance.timeOrigin) + 50

export const beginVitestRecord = (
  options?: Pick<RunnerTracerOptions, 'isScopedOnly' | 'startedAt'>,
): RunnerRecord => beginRecord({ isRunners: isVitests, isComparable: true, ...options })
