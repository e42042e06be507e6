import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import type { FileReport } from '../src/adapter.ts'
import { Live } from '../src/engine/live.ts'
import type { LiveEvent } from '../src/events.ts'
import { withTranscripts } from '../src/output/transcript.ts'
import type { Progress } from '../src/progress.ts'
import { relayProgress } from '../src/remote/relay.ts'
import { OutputLines } from '../src/report/output-lines.ts'
import { errored } from '../src/results.ts'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const printed = (text: string, more?: object): Progress => ({
  kind: 'output',
  file: 'a.js',
  test: 'one',
  stream: 'stdout',
  text,
  ...more,
})

/** A round, with the lines that a terminal would show of it. */
function round({ maxLines = 3, repeats = [] as string[] } = {}) {
  const lines: string[] = []
  const printer = new OutputLines(maxLines, (_, text) => text)
  const emit = (event: LiveEvent) => void lines.push(...printer.live(event).map((line) => line.trim()))
  const live = new Live({ batch: 'batch-1', runner: 'js', maxLines, repeats: new Set(repeats), emit })
  return { live, lines, printer }
}

test('a label is printed when the test or the stream changes, and the result adds nothing', () => {
  const { live, lines, printer } = round({ maxLines: 10 })
  live.hear(printed('1\n'))
  vi.advanceTimersByTime(100)
  expect(lines).toEqual(['stdout | a.js > one', '1'])
  live.hear(printed('2\n'))
  live.hear(printed('3\u001B[2J\n', { stream: 'stderr', test: 'two\nlines' }))
  live.finish('a.js')
  live.hear(printed('late\n'))
  live.close()
  expect(lines.slice(2)).toEqual(['2', 'stderr | a.js > two\\nlines', '3'])
  const result = { ...errored('a.js', ''), output: '1\n' }
  expect([printer.atEnd('js', result), printer.atEnd('other', result)]).toEqual([
    [],
    ['  output of a.js', '    1'],
  ])
})

test('of a burst, the last lines are shown', () => {
  const { live, lines } = round()
  for (const test of ['one', 'two']) live.hear(printed('1\n2\n3\n', { test }))
  live.close()
  expect(lines).toEqual(['stdout | a.js > two (earlier lines left out)', '1', '2', '3'])
})

test('an hour of flood shows a few screens, and its last line soon after it stops', () => {
  const { live, lines } = round()
  for (let tick = 0; tick < 36_000; tick++) {
    live.hear(printed('more\n'.repeat(100)))
    vi.advanceTimersByTime(100)
  }
  live.hear(printed('last\n'))
  vi.advanceTimersByTime(1000)
  expect(lines.length).toBeLessThan(40)
  expect(lines.at(-1)).toBe('last')
})

test('a test that prints slowly loses nothing', () => {
  const { live, lines } = round({ maxLines: 10 })
  const all = Array.from({ length: 100 }, (_, at) => String(at))
  for (const line of all) {
    live.hear(printed(`${line}\n`))
    vi.advanceTimersByTime(400)
  }
  live.close()
  expect(lines.slice(1)).toEqual(all)
})

test.for([{ maxLines: 0 }, { repeats: ['a.js'] }])('nothing is shown with %o', (options) => {
  const { live, lines } = round(options)
  live.hear(printed('1\n'))
  live.close()
  expect(lines).toEqual([])
})

test('only what is still running is named, and once', () => {
  const { live, lines } = round()
  for (const file of ['quick.js', 'paused.js', 'done.js', 'slow.js'])
    live.hear({ kind: 'began', file, test: 'one' })
  live.hear({ kind: 'began', file: 'loads.js' })
  live.hear({ kind: 'paused', file: 'paused.js' })
  live.finish('done.js')
  for (let count = 0; count < 20; count++) {
    vi.advanceTimersByTime(1000)
    live.hear({ kind: 'began', file: 'quick.js', test: 'the same name' })
  }
  live.close()
  vi.runAllTimers()
  expect(lines).toEqual(['still running slow.js > one', 'still running loads.js'])
})

test('a runner in another process sends one small message for many tests and lines', () => {
  const sent: Progress[][] = []
  const relay = relayProgress((progress) => sent.push(progress))
  for (let count = 0; count < 100_000; count++) {
    relay.add({ kind: 'began', file: 'a.js', test: String(count) })
    relay.add(printed(`line ${count}\n`))
  }
  vi.runAllTimers()
  expect(sent).toMatchObject([
    [{ isCut: true, text: expect.stringMatching(/line 99999\n$/) }, { test: '99999' }],
  ])
  expect(JSON.stringify(sent).length).toBeLessThan(20_000)
})

test('a result keeps the start and the end of all that was told', () => {
  const reports: FileReport[] = []
  const { signal } = new AbortController()
  const request = withTranscripts({ files: [], signal, report: (one) => reports.push(one) })
  for (let count = 0; count < 100_000; count++) request.progress(printed(`line ${count}\n`))
  request.report({ result: errored('a.js', '') })
  const { output = '' } = reports[0]!.result
  expect(output).toMatch(/^line 0\n[^]*\[cut][^]*line 99999\n$/)
  expect(output.length).toBeLessThan(17_000)
})
