import path from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import type { Failure, FileResult } from '@livetest/shared/adapter.ts'
import { callsOnly } from '@livetest/shared/has-only.ts'
import { isInstalled, toProjectPath } from '@livetest/shared/paths.ts'
import { clipText } from '@livetest/shared/results.ts'
import type { RunnerTask, RunnerTestFile, SerializedError } from 'vitest'

/** The fields of an error that Vitest and Vite add. */
type Reported = Partial<SerializedError> & {
  diff?: string
  id?: string
  loc?: { file?: string; line: number; column?: number }
}

const tasksIn = (task: RunnerTask): RunnerTask[] => [
  task,
  ...('tasks' in task ? task.tasks.flatMap(tasksIn) : []),
]

const nameOf = (task: RunnerTask): string => (task.suite ? `${nameOf(task.suite)} > ${task.name}` : task.name)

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
          failureOf(root, error, task === file ? undefined : nameOf(task)),
        ),
      ),
    ...unhandled.map((error) => failureOf(root, error as Reported, 'Unhandled error')),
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

function failureOf(root: string, error: Reported, test: string | undefined): Failure {
  const text = (value: string) => clipText(stripVTControlCharacters(value))
  const source = error.loc && { ...error.loc, file: error.loc.file ?? error.id ?? '' }
  const frame = [...(source ? [source] : []), ...(error.stacks ?? framesIn(error.stack))].find(
    ({ file }) => path.isAbsolute(file) && !isInstalled(file),
  )
  return {
    test,
    message: text(describeError(error)),
    place: frame && { file: toProjectPath(root, frame.file), line: frame.line, column: frame.column },
    diff: error.diff ? text(error.diff) : undefined,
  }
}

/** Vitest 3 parses a stack only when one of its reporters prints it. */
const framesIn = (stack = '') =>
  [...stack.matchAll(/^ +at (?:.*? \()?(.+):(\d+):(\d+)\)?$/gm)].map(([, file, line, column]) => ({
    file: file!,
    line: Number(line),
    column: Number(column),
  }))

/** An error's message with those of its causes. */
export function describeError(error: unknown): string {
  if (typeof error !== 'object' || error === null) return String(error)
  const { name, message, cause } = error as Reported
  const own = [name === 'Error' ? undefined : name, message].filter(Boolean).join(': ')
  return cause ? `${own}\nCaused by: ${describeError(cause)}` : own
}
