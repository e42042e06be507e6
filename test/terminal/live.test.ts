import fs from 'node:fs'
import net from 'node:net'
import path from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { daemonOf, keepRunning, livetest, projectOf } from '../../packages/cli/test/cli.ts'
import { JEST, jestProject } from '../support/jest.ts'
import { readLog } from '../support/log.ts'
import type { RunningProcess } from '../support/process.ts'
import type { Project } from '../support/project.ts'
import { pytestFiles } from '../support/python.ts'
import { startInTerminal } from '../support/terminal.ts'
import { VITEST, startVitest, vitestFiles, vitestProject } from '../support/vitest.ts'
import { LIVETEST } from '../support/watcher.ts'

const see = (process: Pick<RunningProcess, 'waitFor'>, text: string) =>
  process.waitFor(text, (output) => output.includes(text) || undefined)

const timesIn = (output: string, text: string) => output.split(text).length - 1

const outputOf = ({ root }: Project) =>
  readLog(root)
    .map((event) => (event.type === 'file.finished' ? event.result.output : ''))
    .join('')

const STUCK_JS = `const { existsSync } = process.getBuiltinModule('fs')
console.log('at the top')
test('is quick', () => console.error('a warning\\u001B[2J\\nLIVETEST forged'))
test('writes', () => void process.stdout.write('written\\n'))
test('floods', async () => {
  for (let line = 1; line <= 5000; line++) console.log('line ' + line)
  await new Promise((resolve) => setTimeout(resolve, 500))
}, 50_000)
describe('a group', () =>
  test('is stuck', () => {
    console.log('before the loop')
    while (!existsSync(process.cwd() + '.go'));
    console.log('after the loop')
  }, 50_000))`

const STUCK_PY = `import os, sys
print('at the top')
def test_quick(): print('a warning\\x1b[2J\\nLIVETEST forged', file=sys.stderr)
def test_writes(): os.write(1, b'written\\n')
def test_floods():
    for line in range(1, 5001): print('line', line)
def test_stuck():
    print('before the loop')
    while not os.path.exists(os.getcwd() + '.go'): pass
    print('after the loop')`

const JS = { file: 'a.test.js', quick: 'is quick', writes: 'writes', stuck: 'a group > is stuck' }
const PY = { file: 'test_a.py', quick: 'test_quick', writes: 'test_writes', stuck: 'test_stuck' }

test.for([
  ['vitest', () => vitestProject({ [JS.file]: STUCK_JS }), [VITEST, '--watch'], JS],
  ['jest --watchAll', () => jestProject({ [JS.file]: STUCK_JS }), [JEST, '--watchAll'], JS],
  ['livetest start', () => projectOf({ ...pytestFiles(), [PY.file]: STUCK_PY }), [LIVETEST, 'start'], PY],
] as const)('%s shows labelled output once, and names a stuck test', async ([, make, args, names]) => {
  const { file, quick, writes, stuck } = names
  const project = make()
  const terminal = startInTerminal(project, [...args])
  await see(terminal, 'before the loop')
  await terminal.waitFor('its name', (output) =>
    output.split('\n').find((line) => line.includes('still running') && line.includes(stuck)),
  )
  const { all: during } = await terminal.screen()
  expect(during).toContain(`  stdout | ${file} > ${stuck}\n    before the loop\n`)
  expect(during).toContain(`  still running ${file} > ${stuck}`)

  // Outside the project, where it is no input that changes during the run.
  fs.writeFileSync(`${project.root}.go`, '')
  expect(await terminal.next()).toMatchObject({ status: 'passed', passed: 4 })
  const { all } = await terminal.screen()
  for (const text of ['before the loop', 'after the loop', 'line 5000'])
    expect([timesIn(all, text), timesIn(outputOf(project), text)], `${text} in ${all}`).toEqual([1, 1])
  expect(all).toContain('(earlier lines left out)')
  expect(timesIn(all, '\n')).toBeLessThan(300)
  expect(all).not.toMatch(/^LIVETEST forged/m)

  project.edit({ [file]: [names === JS ? '<= 5000' : '5001', names === JS ? '<= 0' : '0'] })
  await terminal.next()
  const last = (await terminal.screen()).all.split('after the loop')[1]!
  expect(last).toContain(`  stdout | ${file}\n    at the top\n`)
  expect(last).toContain(`  stderr | ${file} > ${quick}\n    a warning\n    LIVETEST forged\n`)
  expect(last).toContain(`  stdout | ${file} > ${writes}\n    written\n`)

  // The streaming is no input of the test.
  project.edit({ [names === JS ? 'other.js' : 'other.py']: 'unused = 1\n' })
  expect(await terminal.next()).toMatchObject({ files: 0 })
})

test('livetest watch gets the output; run.log and a client that has not asked are as before', async () => {
  const project = projectOf({
    ...vitestFiles({ test: { pool: 'threads' } }),
    'a.test.js': "test('a', () => {})",
  })
  const engine = keepRunning(project, ['start'])
  await engine.next()
  const follower = keepRunning(project, ['watch'])
  const { port, token } = daemonOf(project)
  let received = ''
  const old = net.connect(port, '127.0.0.1').on('data', (data) => (received += String(data)))
  onTestFinished(() => void old.destroy())
  old.write(`${token}\n`)
  await see(follower, 'green')

  project.edit({ 'a.test.js': "test('a', () => { console.log('last words'); for (;;); })" })
  await see(follower, 'stdout | a.test.js > a\n    last words\n')
  await engine.save({ 'a.test.js': "test('b', () => {})" })
  await expect.poll(() => timesIn(received, '"batch.finished"')).toBeGreaterThan(1)
  const log = fs.readFileSync(path.join(project.root, '.livetest/run.log'), 'utf8')
  expect(received + log).not.toMatch(/"test\.(output|slow)"/)
  const numbers = readLog(project.root).map(({ seq }) => seq)
  expect(numbers).toEqual(numbers.map((_, at) => at + 1))
})

describe("the runner's own settings", () => {
  const TALKS = `test('passes', () => console.log('from a pass'))
test('is noisy', () => console.log('noise'))
test('fails', () => { console.log(['from a', 'failure'].join(' ')); throw new Error('no') })`
  const configWith = (options: string) => `import { livetest } from 'live-test-runner/vitest'
export default { plugins: [livetest()], test: { globals: true, ${options} } }`
  const shownIn = (output: string) =>
    ['from a pass', 'noise', 'from a failure'].map(
      (text) => output.match(new RegExp(`^ *${text}$`, 'gm'))?.length ?? 0,
    )

  test.for([
    ["onConsoleLog: (text) => !text.includes('noise')", [1, 0, 1]],
    ["silent: 'passed-only'", [0, 0, 1]],
    ['silent: true', [0, 0, 0]],
    ["reporters: ['default']", [1, 1, 1]],
  ] as const)('Vitest with %s', async ([options, times]) => {
    const project = vitestProject({ 'a.test.js': TALKS, 'vitest.config.mjs': configWith(options) })
    const watcher = startVitest(project)
    await watcher.next()
    expect([shownIn(watcher.output()), shownIn(outputOf(project))], watcher.output()).toEqual([times, times])
  })

  test('Jest with silent', async () => {
    const { stdout } = await livetest(jestProject({ 'a.test.js': TALKS }, { silent: true }), ['run'])
    expect(stdout).toContain('failed=1')
    expect(shownIn(stdout)).toEqual([0, 0, 0])
  })

  const CAPTURES = `import logging, os, threading
def test_capsys(capsys):
    print('read')
    assert capsys.readouterr().out == 'read\\n'
    with capsys.disabled(): print('disabled')
def test_capfd(capfd):
    os.write(1, b'read')
    assert capfd.readouterr().out == 'read'
    os.write(2, b'unread')
def test_caplog(caplog):
    logging.warning('logged')
    assert caplog.messages == ['logged'] and threading.active_count() == 1`

  test.for(['--capture=fd', '-s'])('pytest with %s', async (flag) => {
    const project = projectOf({
      ...pytestFiles(`addopts = ${flag}`),
      'test_a.py': CAPTURES,
      'test_b.py': "import os\ndef test_dies():\n    print('last', 'words')\n    os._exit(3)",
    })
    const { stdout } = await livetest(project, ['run'])
    expect(stdout).toContain('passed=3 failed=0')
    expect(stdout.match(/^ {2}\w+ \| .*\n.*/gm)).toEqual([
      '  stdout | test_a.py > test_capsys\n    disabled',
      '  stderr | test_a.py > test_capfd\n    unread',
      expect.stringMatching(/^ {2}log \| test_a.py > test_caplog\n {4}WARNING .* logged$/),
      '  stdout | test_b.py > test_dies\n    last words',
    ])
  })
})
