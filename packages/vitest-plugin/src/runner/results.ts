import type { Failure, FileResult } from '@livetest/shared/adapter.ts'
import { callsOnly } from '@livetest/shared/has-only.ts'
import { toProjectPath } from '@livetest/shared/paths.ts'
import { clipText } from '@livetest/shared/results.ts'
import type { RunnerTask, RunnerTestFile } from 'vitest'
import { nameOf, titlesOf } from '../task-name.ts'
import { failureOf } from './failures.ts'

const tasksIn = (task: RunnerTask): RunnerTask[] => [
  task,
  ...('tasks' in task ? task.tasks.flatMap(tasksIn) : []),
]

/** `unhandled` are the errors that its tests let escape, which fail a run as much as an assertion does. */
export function resultOf(root: string, file: RunnerTestFile, unhandled: unknown[]): FileResult {
  const tasks = tasksIn(file)
  const tests = tasks.filter(({ type }) => type === 'test')
  const count = (state: string) => tests.filter(({ result }) => result?.state === state).length
  const failures = [
    ...tasks
      .filter(({ result }) => result?.state === 'fail')
      .flatMap((task) =>
        (task.result?.errors ?? []).map((error) =>
          task === file
            ? failureOf(root, error)
            : {
                test: nameOf(task),
                ...failureOf(root, error, { file: file.filepath, titles: titlesOf(task) }),
              },
        ),
      ),
    ...unhandled.map((error) => unhandledFailureOf(root, error)),
  ]
  const skipped = tests.length - count('pass') - count('fail')
  const output = tasks.flatMap(({ logs }) => logs ?? []).toSorted((a, b) => a.time - b.time)
  return {
    file: toProjectPath(root, file.filepath),
    status: file.result?.state === 'fail' || failures.length + count('fail') > 0 ? 'failed' : 'passed',
    counts: { passed: count('pass'), failed: count('fail'), skipped },
    failures,
    tests: tests.map((test) => ({
      name: nameOf(test),
      status: test.result?.state === 'pass' ? 'passed' : test.result?.state === 'fail' ? 'failed' : 'skipped',
      durationMs: test.result?.duration,
    })),
    durationMs: Math.round(
      (file.result?.duration ?? 0) + (file.collectDuration ?? 0) + (file.setupDuration ?? 0),
    ),
    output: output.length > 0 ? clipText(output.map(({ content }) => content).join('')) : undefined,
    hasOnly: (skipped > 0 && callsOnly(file.filepath)) || undefined,
  }
}

/** Vitest knows which test had begun last, but not whether the error came from that one. */
function unhandledFailureOf(root: string, error: unknown): Failure {
  const failure = failureOf(root, error)
  const { type = 'Unhandled error', VITEST_TEST_NAME: name } = Object(error) as Record<
    string,
    string | undefined
  >
  const note = name ? `\n${type}, during or after the test "${name}".` : ''
  return { test: 'Unhandled error', ...failure, message: failure.message + note }
}
