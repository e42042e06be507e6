import { expect, test } from 'vitest'
import type { Failure } from '../../src/adapter.ts'
import type { EventBody, FileStatus, Snapshot } from '../../src/events.ts'
import { EARLIER_FAILURE } from '../../src/marks.ts'
import { printEvents } from '../../src/report/terminal.ts'
import { createSource, fileFinished, finished, OUTPUT, runFinished, started, streamTo } from './fixtures.ts'

/** What a client prints that was greeted with these files. */
function print(events: EventBody[], files: Snapshot['files'] = {}): string {
  const { subscribe, emit, state } = createSource()
  let text = ''
  const config = { logLevel: 'info', output: OUTPUT, snapshot: { ...state, files } } as const
  printEvents({ subscribe }, config, { stream: streamTo((more) => (text += more)) })
  emit(...events)
  return text
}

const green: FileStatus = { runner: 'js', state: 'passed', reasons: [] }
const red = (...failures: Failure[]): FileStatus => ({ ...green, state: 'failed', failures })
const inFile = (file: string, failures: Failure[]) => failures.map((one) => ({ ...one, runner: 'js', file }))
const batchOf = (failures: Failure[]) => [
  started(),
  fileFinished({ failures }),
  finished({ status: 'failed', verdict: 'red', failures: inFile('a.test.ts', failures) }),
]

test('a batch that passes in a red project ends with the red tests and the first error', () => {
  const files = { 'b.test.ts': red({ test: 'one', message: 'boom' }, { test: 'two', message: 'bang' }) }
  expect(print([started(), runFinished(), finished({ failing: 1, verdict: 'red' })], files)).toContain(`
  DONE js  4 files  5 passed  0 failed  0 skipped  0.2s
  RED 2 tests failing
  1 test file outside this batch still failing
    FAIL b.test.ts > one
    FAIL b.test.ts > two
  first error: b.test.ts > one
    boom
LIVETEST `)
})

test('a red file that has passed or was deleted is no longer named', () => {
  const files = Object.fromEntries(['a.test.ts', 'b', 'c'].map((file) => [file, red({ message: file })]))
  const deleted: EventBody = { type: 'watch.change', changes: [{ path: 'b', kind: 'removed' }] }
  const text = print(
    [deleted, started(), fileFinished({ status: 'passed' }), finished({ failing: 1, verdict: 'red' })],
    files,
  )
  expect(text.match(/FAIL .*|RED .*/g)).toEqual(['RED 1 test file failing as a whole', 'FAIL c'])
})

test('the same error is printed once, and the tests of one file share a line when there are many', () => {
  const names = Array.from({ length: 13 }, (_, at) => `t${at}`)
  const text = print(batchOf(names.map((name) => ({ test: name, message: 'boom\nat length' }))))
  expect(text.match(/at length/g)).toHaveLength(1)
  expect(text).toContain(`FAIL a.test.ts > ${names.join(' | ')}\n  the same error 13 times: boom\n`)
})

test('the same words from two places, or from the ledger, are not one error', () => {
  const failures = [1, 2].map((line) => ({ message: 'boom', place: { file: 'gone.ts', line } }))
  expect(print(batchOf(failures)).match(/boom/g)).toHaveLength(2)
  const files = { a: red({ message: EARLIER_FAILURE }), b: red({ message: EARLIER_FAILURE }) }
  expect(print([finished({ failing: 2 })], files)).not.toContain('the same error')
})

test('a first error that has scrolled away comes again, cut to fit the screen', () => {
  const message = Array.from({ length: 300 }, (_, at) => `line ${at}`).join('\n')
  const lines = print(batchOf([{ test: 'long', message }])).split('\n')
  expect(lines.slice(-60).join('\n')).toMatch(
    /FAIL a.test.ts > long\n {2}first error: .*\n {4}line 0\n[^]*\d+ lines left out[^]*line 299\nLIVETEST/,
  )
})

test('says what became of snapshots and of a .only, and offers no key to a pipe', () => {
  const result = { status: 'passed', snapshots: { written: 2, outdated: 1 }, hasOnly: true } as const
  expect(print([fileFinished(result), finished()])).toContain(`  2 snapshots written
  mismatched or unused snapshots in a.test.ts
  .only keeps other tests from running in a.test.ts
`)
})

test.each([
  ['green', true],
  ['stale', false],
] as const)('a %s start that runs nothing says that nothing changed: %s', (verdict, says) => {
  const start = { ...started({}, []), trigger: 'start' } as EventBody
  const text = print([start, finished({ files: 0, verdict })], { a: green, b: green })
  expect(text.includes('2 test files green, nothing changed')).toBe(says)
})
