import type { RunnerTask } from 'vitest'

export const titlesOf = (task: RunnerTask): string[] => [
  ...(task.suite ? titlesOf(task.suite) : []),
  task.name,
]

/** A test's or a suite's full name. */
export const nameOf = (task: RunnerTask): string => titlesOf(task).join(' > ')
