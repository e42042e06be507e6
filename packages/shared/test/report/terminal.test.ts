import * as fc from 'fast-check'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import type { Config } from '../../src/config/types.ts'
import type { EventBody } from '../../src/events.ts'
import type { PlannedTest } from '../../src/plan/types.ts'
import { attachTerminal } from '../../src/report/terminal.ts'
import { createSource, fileFinished, finished, OUTPUT, runFinished, started, streamTo } from './fixtures.ts'

const LINE = 'LIVETEST batch=batch-3 status=passed files=4 tests=5 passed=5 failed=0 skipped=0 duration=0.2s'

type Settings = Partial<Config['output']> & {
  logLevel?: Config['logLevel']
  lineOnly?: boolean
  isTTY?: boolean
}

function open({ logLevel = 'info', lineOnly, isTTY, ...output }: Settings = {}) {
  const source = createSource()
  const screen = { text: '' }
  const stream = Object.assign(
    streamTo((text) => (screen.text += text)),
    { isTTY },
  )
  onTestFinished(attachTerminal(source, { logLevel, output: { ...OUTPUT, ...output } }, { stream, lineOnly }))
  return { source, screen }
}

function print(events: EventBody[], settings?: Settings): string {
  const { source, screen } = open(settings)
  source.emit(...events)
  return screen.text
}

const planned = (file: string, runner = 'js'): PlannedTest => ({ runner, file, reason: { kind: 'new' } })
const WARNING: EventBody = { type: 'error', level: 'warn', message: 'careful' }
const RED_BATCH = [
  started({ run: [planned('a.test.ts')] }),
  WARNING,
  fileFinished({ failures: [{ message: 'boom' }] }),
  runFinished(),
  finished(),
]

afterEach(() => {
  vi.unstubAllEnvs()
  vi.useRealTimers()
})

test('prints a batch with the reason for each test file', () => {
  const run = [['login'], ['footer', 'login'], ['header', 'login'], ['layout', 'header', 'login']].map(
    (names): PlannedTest => ({
      runner: 'js',
      file: `src/${names[0]}.test.ts`,
      reason: { kind: 'code', path: 'src/login.ts', chain: names.map((name) => `src/${name}.ts`) },
    }),
  )
  expect(print([started({ run }), runFinished(), finished()])).toBe(`livetest batch-3 (idle) src/login.ts
  js -> 4 test files
    ran because src/login.ts changed
      src/login.test.ts
      src/footer.test.ts  via src/footer.ts (1 level)
      src/header.test.ts  via src/header.ts (1 level)
      src/layout.test.ts  via src/header.ts (2 levels)
  PASSED js  4 files  5 passed  0 failed  0 skipped  0.2s
${LINE}
`)
})

test('prints a failure as soon as its file ends, with the tail of its output', () => {
  const failure = {
    test: 'adds',
    message: 'expected 1\nto be 2',
    place: { file: 'a.ts', line: 3, column: 7 },
    diff: '- 2\n+ 1',
  }
  const event = fileFinished({ failures: [failure], output: 'one\r\ntwo\rthree\n' })
  expect(print([event], { logTailLines: 2 })).toBe(`  FAIL a.test.ts > adds
    expected 1
    to be 2
    - 2
    + 1
    at a.ts:3:7
  output of a.test.ts (last 2 of 3 lines)
    two
    three
`)
  expect(print([event], { logTailLines: 0 })).not.toContain('three')
})

test("does not hold one runner's totals back for a slower runner", () => {
  expect(print([started({ run: [planned('a'), planned('b', 'py')] }), runFinished()])).toContain('DONE js')
})

test('folds long lists, except at the debug level, but names every red file', () => {
  const files = Array.from({ length: 12 }, (_, index) => `${index}.test.ts`)
  const failures = files.map((file) => ({ runner: 'js', file, message: `boom in ${file}` }))
  const events = [
    started({ run: files.map((file) => planned(file)) }, files),
    ...failures.map((failure) => fileFinished({ file: failure.file, failures: [failure] })),
    finished({ failures }),
  ]
  const text = print(events)
  expect(text).toContain('(idle) 0.test.ts, 1.test.ts, 2.test.ts and 9 more\n')
  expect(text).toContain('\n      and 2 more\n')
  expect(text).toContain('FAIL 11.test.ts\n')
  expect(text.match(/boom/g)).toHaveLength(10)
  expect(print(events, { logLevel: 'debug' }).match(/boom|^ +\d+\.test\.ts$/gm)).toHaveLength(24)
})

test('says what did not run', () => {
  expect(print([started({ untested: 'not-entered' }), finished()])).toContain(
    'no test calls the changed code',
  )
  const text = print([
    started({ reused: [planned('a')], deferred: [planned('b'), planned('c')] }),
    finished({ failing: 1 }),
  ])
  expect(text).toMatch(
    /1 test file reused.*\n.*2 test files deferred.*: b, c\n.*1 test file .* still failing/,
  )
})

test('prints each error of a batch once', () => {
  const text = print([
    started(),
    { type: 'error', level: 'error', message: 'one' },
    finished({ errors: ['one', 'two'] }),
  ])
  expect(text.match(/^livetest error: .*/gm)).toEqual(['livetest error: one', 'livetest error: two'])
})

test.each<[Settings, string]>([
  [{ stdout: false }, ''],
  [{ logLevel: 'silent' }, `\n${LINE}\n`],
  [{ logLevel: 'error' }, `  FAIL a.test.ts\n    boom\n\n${LINE}\n`],
  [{ lineOnly: true }, `livetest warning: careful\n\n${LINE}\n`],
])('prints less with %j', (settings, text) => {
  expect(print(RED_BATCH, settings)).toBe(text)
})

test('prints every event as JSON, then the LIVETEST line', () => {
  const lines = print(RED_BATCH, { format: 'ndjson' }).trimEnd().split('\n')
  expect(lines.pop()).toBe(LINE)
  expect(lines.map((line) => JSON.parse(line))).toMatchObject(RED_BATCH)
})

test.each<[Settings, Record<string, string>, boolean]>([
  [{ color: 'auto', isTTY: true }, {}, true],
  [{ color: 'auto' }, {}, false],
  [{ color: 'auto', isTTY: true }, { NO_COLOR: '1' }, false],
  [{ color: 'auto', isTTY: true }, { FORCE_COLOR: '0' }, false],
  [{ color: 'auto' }, { FORCE_COLOR: '1' }, true],
  [{ color: true }, { NO_COLOR: '1' }, true],
  [{ color: false }, { FORCE_COLOR: '1' }, false],
])('colour with %j and %j is %s', (settings, env, coloured) => {
  for (const name of ['NO_COLOR', 'FORCE_COLOR', 'TERM']) vi.stubEnv(name, env[name])
  const text = print(RED_BATCH, settings)
  expect(text.includes('\x1b[')).toBe(coloured)
  expect(text.split('\n')).toContain(LINE)
})

test.each([true, false])(
  'shows progress only on a terminal (%s), and never on the LIVETEST line',
  (isTTY) => {
    vi.useFakeTimers()
    vi.stubEnv('TERM', 'xterm')
    const { source, screen } = open({ isTTY })
    source.emit(started({ run: [planned('a'), planned('b')] }), fileFinished({}))
    vi.advanceTimersByTime(1020)
    source.emit(finished())
    expect(screen.text.includes('1 of 2 test files, 1 failed  1.0s')).toBe(isTTY)
    expect(screen.text.split('\n')).toContain(LINE)
    vi.advanceTimersByTime(20)
    expect(vi.getTimerCount()).toBe(0)
  },
)

test("no text of the user's can pass for a LIVETEST line or steer the terminal", async () => {
  const piece = fc.constantFrom(
    ...'\n\r\v\f\b\0\x1b\x1e\x7f\x85\x9b\u2028\u2029é '.split(''),
    '\x1b[1G',
    '\x1b]0;',
    'LIVETEST x',
  )
  const property = fc.property(
    fc.string({ unit: piece }),
    fc.constantFrom('pretty', 'ndjson'),
    (text, format) => {
      const item: PlannedTest = { runner: text, file: text, reason: { kind: 'opaque', why: text } }
      const place = { file: text, line: 1 }
      const frame = { ...place, name: text, code: text, locals: { [text]: text } }
      const thrown = { message: text, diff: text, place, stack: [frame, frame], codeFrame: text }
      const failure = { test: text, ...thrown, causes: [{ relation: 'cause' as const, ...thrown }] }
      const printed = print(
        [
          { type: 'daemon.started', host: text, pid: 1, runners: [text] },
          { type: 'watch.change', changes: [{ path: text, kind: 'added' }] },
          started({ run: [item], deferred: [item] }, [text]),
          fileFinished({ file: text, failures: [failure], output: text }),
          { type: 'error', level: 'warn', message: text },
          runFinished(text),
          finished({ errors: [text], failures: [1, 2].map(() => ({ ...item, ...failure })) }),
        ],
        { format, logLevel: 'debug' },
      )
      expect(printed.match(/^LIVETEST.*/gm)).toEqual([LINE])
      expect(printed).not.toMatch(/(?!\n)[\p{Cc}\u2028\u2029]/u)
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 300 })
})
