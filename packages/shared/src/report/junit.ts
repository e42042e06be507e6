import type { TestCase } from '../adapter.ts'
import { replaceFile } from '../replace-file.ts'
import { failureText } from './failure-lines.ts'
import { guardWrites } from './guarded-write.ts'
import type { RanTest, RunRecord } from './record.ts'
import { toLines } from './text.ts'

interface Case extends Omit<TestCase, 'status'> {
  outcome?: { tag: 'failure' | 'error' | 'skipped'; message?: string; text?: string }
}

interface Suite {
  name: string
  durationMs: number
  cases: Case[]
}

/** Writes a run as JUnit XML to the file `name`, relative to `root`. */
export const writeJunit = (root: string, name: string, record: RunRecord): void =>
  guardWrites(root, name)((file) => replaceFile(file, junitOf(record)))

/** One suite for each test file. Whatever makes the run red is a failure or an error in it. */
function junitOf({ summary, ran, reused }: RunRecord): string {
  const skipped = { tag: 'skipped', message: 'Reused: its last pass still stands.' } as const
  const errors = summary.status === 'cancelled' ? ['The run was cancelled.'] : summary.errors
  const own = errors.map((message): Case => ({ name: 'run', outcome: { tag: 'error', message } }))
  const suites: Suite[] = [
    ...ran.map((test) => ({ name: test.file, durationMs: test.result.durationMs, cases: casesOf(test) })),
    ...reused.map(({ file }) => ({ name: file, durationMs: 0, cases: [{ name: file, outcome: skipped }] })),
    ...(own.length > 0 ? [{ name: 'livetest', durationMs: 0, cases: own }] : []),
  ]
  const all = {
    name: 'livetest',
    durationMs: summary.durationMs,
    cases: suites.flatMap(({ cases }) => cases),
  }
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${totalsOf(all)}>`,
    ...suites.flatMap((suite) => [
      `  <testsuite${totalsOf(suite)}>`,
      ...suite.cases.map((one) => `    ${elementOf(one, suite.name)}`),
      '  </testsuite>',
    ]),
    '</testsuites>\n',
  ].join('\n')
}

function casesOf({ file, result }: RanTest): Case[] {
  const { tests = [], failures, status } = result
  const outcomeOf = (name: string): Case['outcome'] => {
    const own = failures.filter(({ test = file }) => test === name)
    const tag = status === 'errored' ? 'error' : 'failure'
    return { tag, message: toLines(own[0]?.message ?? '')[0], text: own.map(failureText).join('\n\n') }
  }
  const listed = tests.map(({ status: state, ...test }): Case => ({
    ...test,
    outcome: state === 'failed' ? outcomeOf(test.name) : state === 'skipped' ? { tag: state } : undefined,
  }))
  // A hook, an import or a crash fails outside any test.
  const told = new Set(tests.filter((test) => test.status === 'failed').map(({ name }) => name))
  const others = new Set(failures.map(({ test = file }) => test).filter((name) => !told.has(name)))
  if (status !== 'passed' && told.size + others.size === 0) others.add(file)
  const cases = [...listed, ...[...others].map((name) => ({ name, outcome: outcomeOf(name) }))]
  return cases.length > 0 ? cases : [{ name: file, durationMs: result.durationMs }]
}

function elementOf({ name, durationMs = 0, outcome }: Case, file: string): string {
  const start = `<testcase${attributes({ classname: file, name, file, time: timeOf(durationMs) })}`
  if (!outcome) return `${start}/>`
  const { tag, message, text = '' } = outcome
  return `${start}><${tag}${message ? attributes({ message }) : ''}>${escape(text, /[&<>]/g)}</${tag}></testcase>`
}

function totalsOf({ name, durationMs, cases }: Suite): string {
  const count = (tag: string) => cases.filter(({ outcome }) => outcome?.tag === tag).length
  const counts = { failures: count('failure'), errors: count('error'), skipped: count('skipped') }
  return attributes({ name, tests: cases.length, ...counts, time: timeOf(durationMs) })
}

const timeOf = (ms: number) => (ms / 1000).toFixed(3)

const attributes = (values: Record<string, string | number>) =>
  Object.entries(values)
    .map(([key, value]) => ` ${key}="${escape(String(value), /[&<>"\t\n]/g)}"`)
    .join('')

/** XML has no way to write control characters, half a surrogate pair, U+FFFE or U+FFFF. */
const escape = (text: string, special: RegExp) =>
  toLines(text)
    .join('\n')
    .replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(special, (character) => `&#${character.charCodeAt(0)};`)
