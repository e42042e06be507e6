import xterm from '@xterm/headless'
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import type { EventBody } from '../../src/events.ts'
import { attachTerminal } from '../../src/report/terminal.ts'
import { createSource, fileFinished, finished, OUTPUT, started, streamTo } from './fixtures.ts'

beforeEach(() => {
  vi.stubEnv('TERM', 'xterm')
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date'] })
})
afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllEnvs()
})

/** A green watcher on an emulated terminal. */
function open(filters: string[] = []) {
  const source = createSource()
  const emulator = new xterm.Terminal({ cols: 60, rows: 12, convertEol: true, allowProposedApi: true })
  const stream = Object.assign(
    streamTo((text) => emulator.write(text)),
    { isTTY: true, columns: 60, rows: 12 },
  )
  const earlierWrite = stream.write.bind(stream)
  const controls = { keys: { a: 'all', u: 'update', q: 'quit' }, filters: () => filters }
  const stop = attachTerminal(source, { logLevel: 'info', output: OUTPUT }, { stream, controls })
  onTestFinished(stop)
  source.state.files = { a: { runner: 'js', state: 'passed', reasons: [] } }
  source.emit(finished())

  /** All rows after the LIVETEST line, once the footer has had its time. */
  const rows = async (ms = 50) => {
    await vi.advanceTimersByTimeAsync(ms)
    const written = new Promise<void>((resolve) => emulator.write('', resolve))
    await vi.advanceTimersByTimeAsync(1)
    await written
    const { active } = emulator.buffer
    const all = Array.from({ length: active.length }, (_, at) => active.getLine(at)!.translateToString(true))
    return all.join('\n').trimEnd().split('=0.2s\n').at(-1)!
  }
  const resize = (columns: number, height: number) => {
    emulator.resize(columns, height)
    Object.assign(stream, { columns, rows: height }).emit('resize')
  }
  return { source, stream, earlierWrite, stop, rows, resize }
}

const FOOTER = '\nGREEN  1 test file\na all  q quit'

test('stays below what others write, waits for the end of their line, and leaves nothing behind', async () => {
  const { stream, earlierWrite, stop, rows } = open()
  expect(await rows()).toBe(FOOTER)
  earlierWrite(Buffer.from('one\n'.repeat(20)))
  expect(await rows()).toBe('one\n'.repeat(20) + FOOTER)
  stream.write('a prompt: ')
  expect(await rows()).toMatch(/one\na prompt:$/)
  stream.write('\x1b[1G\x1b[0J\x1b[?25h')
  expect(await rows()).toBe('one\n'.repeat(20) + FOOTER)
  stop()
  expect(await rows()).toMatch(/one$/)
})

test('follows a resize, down to a few columns', async () => {
  const { rows, resize } = open()
  await rows()
  resize(10, 12)
  expect(await rows()).toMatch(/\n\nGREEN\n1 test f…\na all\nq quit$/)
  resize(60, 12)
  expect((await rows()).trim()).toBe(FOOTER.trim())
})

test('no filter can add a row, however wide its characters are', async () => {
  const { stream, rows } = open([`files: \x1b[2A\n${'界'.repeat(45)}`])
  await rows()
  stream.write('next\n')
  expect(await rows()).toMatch(/^next\n\nGREEN {2}1 test file\nfiles: \\n界+\na all {2}q quit$/)
})

test('names a slow test until it or its file ends', async () => {
  const { source, rows } = open()
  const run = ['a.test.ts', 'b'].map((file) => ({ runner: 'js', file, reason: { kind: 'new' } }) as const)
  const slow: EventBody = {
    type: 'test.slow',
    batch: 'batch-3',
    runner: 'js',
    file: 'a.test.ts',
    test: 'waits',
  }
  source.emit(started({ run }), slow)
  expect(await rows(1050)).toMatch(/\nRUNNING {2}0 of 2 test files {2}1.0s\nslow: a.test.ts > waits\na all/)
  source.emit({ ...slow, hasEnded: true })
  expect(await rows()).not.toContain('slow:')
  source.emit(slow, fileFinished({ status: 'passed' }))
  expect(await rows()).toMatch(/\nRUNNING {2}1 of 2 test files {2}[\d.]+s\na all/)
})

test('is not green after an error, or once the project has gone stale', async () => {
  const { source, rows } = open()
  source.emit({ type: 'error', level: 'warn', message: 'it loops' })
  expect(await rows()).toContain('\nSTALE\n')
  source.emit(finished({ status: 'errored', errors: ['js: teardown failed'] }))
  expect(await rows()).toContain('\nERROR  js: teardown failed\n')
  source.emit(started(), { type: 'error', level: 'error', message: 'it threw' })
  expect(await rows()).toContain('\nERROR  it threw\n')
})
