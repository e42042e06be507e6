import { execSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { projectOf } from '../../packages/cli/test/cli.ts'
import { JEST, jestFiles, jestProject } from '../support/jest.ts'
import type { Files, Project } from '../support/project.ts'
import { pytestFiles, pythonWith } from '../support/python.ts'
import { startInTerminal } from '../support/terminal.ts'
import { VITEST, vitestFiles, vitestProject } from '../support/vitest.ts'
import { LIVETEST } from '../support/watcher.ts'

type Terminal = ReturnType<typeof startInTerminal>

const usesButton = (name: string) =>
  `import { button } from './button'\ntest('${name} renders', () => expect(button()).toBe('ok'))\n`

const APP: Files = {
  'button.ts': "export const button = () => 'ok'\n",
  'form.test.ts': usesButton('form'),
  'page.test.ts': usesButton('page'),
  'price.ts': 'export const price = () => 1\n',
  'price.test.ts': `import { price } from './price'
test('price', () => expect(price()).toMatchSnapshot())
test('other', () => {})
`,
}

/** The footer is the last on the screen, and none has been left behind above it. */
async function expectFooter(terminal: Terminal, verdict: string) {
  const screen = await terminal.shows(new RegExp(`\n\n${verdict}\na all [^]*q quit$`))
  expect(screen.all.match(/q quit/g)).toHaveLength(1)
  return screen
}

/** The rows of the last batch. */
const lastBatch = ({ visible }: { visible: string }) => visible.split(/^── \d\d:\d\d:\d\d ─+$/m).at(-1)!

/** What every host shows, on the project `APP`. */
async function playApp(project: Project, terminal: Terminal) {
  expect((await expectFooter(terminal, 'GREEN  3 test files')).visible).toContain('1 snapshot written')

  project.edit({ 'button.ts': ['export', 'typo()\nexport'] })
  const broken = await expectFooter(terminal, 'RED  2 test files did not load')
  expect(broken.all.match(/^ {2}FAIL /gm)).toHaveLength(1)
  expect(broken.visible).toMatch(/2 files {2}2 did not load {2}\d/)
  expect(broken.visible).toMatch(/the same error 2 times: .*typo is not defined/)

  project.edit({ 'price.test.ts': ["test('price'", "test.only('price'"] })
  const outside = lastBatch(
    await expectFooter(terminal, 'RED  2 test files did not load  .only in price.test.ts'),
  )
  expect(outside).toMatch(/FAIL form.test.ts \(did not load\)\n.*FAIL page.test.ts \(did not load\)/)
  expect(outside).toMatch(/first error: form.test.ts\n[^]*typo is not defined/)
  expect(outside).toContain('.only keeps other tests from running in price.test.ts')
  expect(outside).not.toMatch(/PASSED|u update/)

  project.edit({ 'button.ts': ['typo()\n', ''], 'price.test.ts': ['.only', ''], 'price.ts': ['1', '2'] })
  const mismatch = await expectFooter(terminal, 'RED  1 test failing')
  expect(mismatch.visible).toMatch(/snapshots in price.test.ts: press u to update[^]*u update snapshots/)
  terminal.stdin.write('u')
  expect((await expectFooter(terminal, 'GREEN  3 test files')).visible).not.toContain('u update snapshots')
  expect(project.read('__snapshots__/price.test.ts.snap')).toContain('`2`')
}

async function quit(terminal: Terminal, key = 'q') {
  terminal.stdin.write(key)
  await terminal.exit()
  const { all } = await terminal.screen()
  expect(all).not.toContain('q quit')
  return all
}

test('the screen under Vitest, which keeps its banner', async () => {
  const project = vitestProject(APP)
  const terminal = startInTerminal(project, [VITEST, '--watch', '--api.host=127.0.0.1', '--api.port=51299'])
  await terminal.shows(/API started at http:\/\/127.0.0.1:\d+/)
  await playApp(project, terminal)

  await terminal.type('p', 'filename pattern')
  await terminal.type('form', 'form.test.ts')
  expect((await terminal.screen()).visible).not.toContain('q quit')
  terminal.stdin.write('\r')
  await expectFooter(terminal, 'GREEN  3 test files  files: form')
  await quit(terminal)
})

test('the screen under Jest', async () => {
  const project = jestProject(APP)
  const git = (args: string) =>
    execSync(`git -c user.name=a -c user.email=a@b ${args}`, { cwd: project.root })
  git('init -q')
  const terminal = startInTerminal(project, [JEST, '--watch', '-i'])
  await playApp(project, terminal)

  // Jest's own `u` passes over what is committed.
  project.edit({ 'price.ts': ['2', '3'] })
  git('add *.ts __snapshots__')
  git('commit -qm all')
  await expectFooter(terminal, 'RED  1 test failing')
  terminal.stdin.write('u')
  await expectFooter(terminal, 'GREEN  3 test files')

  await terminal.type('p', 'Pattern Mode')
  await terminal.type('f', 'f')
  terminal.stdin.write('\r')
  await expectFooter(terminal, String.raw`GREEN  3 test files  files: f \(not for saves\)`)
  await quit(terminal)
})

test('the screen and the keys of `livetest start`', async () => {
  const project = projectOf({ ...vitestFiles(), ...APP })
  const terminal = startInTerminal(project, [LIVETEST, 'start'])
  await playApp(project, terminal)

  await terminal.type('p', 'or nothing for all')
  terminal.stdin.write('FORM\r')
  await terminal.shows(/form.test.ts\n.*PASSED.* 1 file .*\n.*\n\nGREEN {2}3 test files {2}files: FORM\n/)
  project.edit({ 'button.ts': ["'ok'", "'no'"] })
  await terminal.shows(/files=1 .* deferred=1 .*\n\nRED {2}1 test failing {2}files: FORM\n/)
  await terminal.type('w', 'explains any file')
  expect((await terminal.screen()).visible).toMatch(
    /button.ts[^]*deferred.*page.test.ts\n`livetest why FILE`/,
  )
  terminal.stdin.write('a')
  await terminal.shows(/files=3 .*\n\nRED {2}2 tests failing\n/)
  terminal.stdin.write('f')
  await terminal.shows(/files=2 .*\n\nRED {2}2 tests failing\n/)

  const waits =
    "() => vi.waitUntil(() => process.getBuiltinModule('fs').existsSync('.livetest/go'), 60_000), 60_000"
  project.edit({
    'slow.test.ts': `test('waits', ${waits})\ntest('next', () => new Promise(() => {}), 60_000)`,
  })
  await terminal.shows(/\nRUNNING {2}0 of 1 test file .*\nslow: slow.test.ts > waits\na all/)
  project.edit({ '.livetest/go': '' })
  await terminal.shows(/\nRUNNING .*\n(slow: .* next\n)?a all/)
  project.edit({ 'slow.test.ts': null })
  await expectFooter(terminal, 'RED  2 tests failing')

  terminal.resize(30, 20)
  await terminal.shows(/\n\nRED {2}2 tests failing\na all {2}f failed\np file filter {2}w why {2}q quit$/)
  terminal.resize(120, 40)
  await expectFooter(terminal, 'RED  2 tests failing')
  await quit(terminal)
})

test("`livetest start` updates Jest's snapshots, and gives the terminal back after Ctrl-C", async () => {
  const project = projectOf({
    ...jestFiles(),
    'a.test.ts': "test('a', () => expect(2).toMatchInlineSnapshot(`1`))\n",
  })
  const thenStty = `for (const [program, ...args] of [[process.execPath, '${LIVETEST}', 'start'], ['stty', '-a']])
    child_process.spawnSync(program, args, { stdio: 'inherit' })`
  const terminal = startInTerminal(project, ['-e', thenStty])
  await expectFooter(terminal, 'RED  1 test failing')
  terminal.stdin.write('u')
  await expectFooter(terminal, 'GREEN  1 test file')
  expect(project.read('a.test.ts')).toContain('`2`')
  expect(await quit(terminal, '\x03')).toMatch(/ icanon .* echo /)
})

test('the screen for pytest, and a green restart', async () => {
  const usesPrice = (name: string) =>
    `from price import price\n\ndef test_${name}(snapshot):\n    assert price() == snapshot\n`
  const ambr = (name: string) => `# serializer version: 1\n# name: test_${name}\n  1\n# ---\n`
  const project = projectOf({
    ...pytestFiles('', {}, pythonWith({ pytest: 'pytest', syrupy: 'syrupy' })),
    'price.py': 'def price():\n    return 2\n',
    'test_a.py': usesPrice('a'),
    'test_b.py': `typo\n${usesPrice('b')}`,
    '__snapshots__/test_a.ambr': ambr('a'),
    '__snapshots__/test_b.ambr': ambr('b'),
  })
  const terminal = startInTerminal(project, [LIVETEST, 'start'])
  const { visible } = await expectFooter(terminal, 'RED  1 test failing  1 test file did not load')
  expect(visible).toMatch(/FAIL test_b.py \(did not load\)[^]*press u to update/)
  terminal.stdin.write('u')
  await expectFooter(terminal, 'RED  1 test file did not load')
  expect(project.read('__snapshots__/test_a.ambr')).toContain('  2')
  expect(project.read('__snapshots__/test_b.ambr')).toBe(ambr('b'))

  project.edit({ 'test_b.py': ['typo', ''], '__snapshots__/test_b.ambr': ['  1', '  2'] })
  await expectFooter(terminal, 'GREEN  2 test files')
  await quit(terminal)
  await startInTerminal(project, [LIVETEST, 'start']).shows(/2 test files green, nothing changed/)
})
