import fs from 'node:fs'
import path from 'node:path'
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest'
import { createProject } from '../../../test/support/project.ts'
import { type Editor, ROWS, openEditor } from './editor.ts'

const CHECKOUT = path.resolve(import.meta.dirname, '../../..')
const GREEN = '.codicon-pass:visible, .codicon-testing-passed-icon:visible'

const project = createProject({})
const root = path.join(project.root, 'my shop')
let editor: Editor

const row = (text: string) => editor.page.locator('.sidebar .monaco-list-row', { hasText: text }).first()
const shows = (selector: string) => expect.poll(() => editor.text(selector))
const counts = (selector: string) => expect.poll(() => editor.page.locator(selector).count())

/** A row that is drawn again loses its tooltip, so it tries until one comes. */
const hoverOver = (text: string, tooltip: string) =>
  vi.waitFor(async () => {
    await editor.page.mouse.move(0, 0)
    await row(text).hover({ position: { x: 80, y: 10 } })
    await editor.page.locator('.monaco-hover', { hasText: tooltip }).waitFor({ timeout: 3000 })
  }, 30_000)

/** Types over line 7 of login.ts, and saves. */
async function retype(line: string): Promise<void> {
  const { keyboard } = editor.page
  await editor.open('login.ts')
  await editor.page.locator('.view-line', { hasText: 'Signed' }).filter({ hasText: 'return' }).click()
  for (const key of ['End', 'Shift+Home']) await keyboard.press(key)
  await keyboard.type(line)
  await keyboard.press('Control+s')
}

beforeAll(async () => {
  fs.cpSync(path.join(CHECKOUT, 'examples/demo-js'), root, {
    recursive: true,
    filter: (source) => !['node_modules', '.livetest'].includes(path.basename(source)),
  })
  // A copy, as the engine would take a build in a linked checkout for a change.
  const installed = path.join(root, 'node_modules/live-test-runner')
  for (const name of ['dist', 'package.json'])
    fs.cpSync(path.join(CHECKOUT, name), path.join(installed, name), { recursive: true })
  fs.symlinkSync(path.join(CHECKOUT, 'node_modules'), path.join(installed, 'node_modules'))
  editor = await openEditor([root])
})
afterEach(async ({ task }) => {
  if (task.result?.state === 'fail') await editor.screenshot('failure')
})
afterAll(async () => {
  await editor?.close()
  project.remove()
})

test('starts no engine by itself', async () => {
  await shows('.statusbar').toContain('Live Tests: no engine')
  await shows('.sidebar').toContain('Start daemon')
  expect(fs.existsSync(path.join(root, '.livetest'))).toBe(false)
  await editor.screenshot('no-engine')
})

test('the button starts one in a terminal', async () => {
  await editor.page.getByRole('button', { name: 'Start daemon' }).click()
  await shows('.statusbar').toContain('Live Tests: passed')
  await shows(ROWS).toBe('src 4 passed footer.test.ts header.test.ts layout.test.ts login.test.ts')
  await shows('.xterm-rows').toContain('status=passed')
})

test('a break shows first, with its reason', async () => {
  await retype('return `Signed in, ${user.name}`')
  await shows(ROWS).toMatch(/login.test.ts loginLabel.. changed in src.login.ts.* names the user .*expected/)
  await shows('.xterm-rows').toContain('status=failed')
  await shows('.statusbar').toContain('Live Tests: 2 failed')
  await hoverOver('login.test.ts', 'Ran because loginLabel() changed in src/login.ts')
  await editor.page.mouse.move(0, 0)
})

test('a click opens the failing line, which the gutter and Problems mark', async () => {
  await row('names the user').click()
  await shows('.tab.active').toContain('login.test.ts')
  await shows('.statusbar').toContain('Ln 9,')
  await counts('.glyph-margin-widgets .codicon-testing-failed-icon').toBeGreaterThan(0)
  await editor.command('Problems: Focus on Problems View')
  await shows('.markers-panel').toContain('names the user: ')
  await editor.page.mouse.move(0, 0)
  await editor.screenshot('red')
})

test('the Testing view has the failure, and its diff', async () => {
  await editor.command('Testing: Focus on Test Explorer View')
  await counts('.test-explorer .codicon-testing-failed-icon').toBeGreaterThan(0)
  await editor.page.locator('.test-error-content-widget').first().click()
  await shows('.monaco-diff-editor').toMatch(/"Signed in as Ada".*"Signed in, Ada"/)
  await editor.screenshot('diff')
  await editor.page.keyboard.press('Escape')
})

test('a fix turns everything green', async () => {
  await retype('return `Signed in as ${user.name}`')
  await shows('.statusbar').toContain('Live Tests: passed')
  await shows('.markers-panel').not.toContain('names the user')
  await counts('.test-explorer .codicon-testing-failed-icon').toBe(0)
  await counts('.test-explorer .codicon-testing-passed-icon').toBeGreaterThan(0)
  await editor.screenshot('green')
})

test('runs the tests for a file, says why, and keeps the log', async () => {
  await editor.command('Live Tests: Run the tests for this file')
  await shows('.statusbar').toMatch(/passed, \d files? ran/)
  await editor.command('Live Tests: Show the log')
  await shows('.output-view').toContain('LIVETEST batch=')
  await editor.open('header.ts')
  await editor.command('Live Tests: Why')
  await shows('.output-view').toContain('src/layout.ts imports src/header.ts')
  await editor.screenshot('why')
})

test('nothing stays green when the engine is killed', async () => {
  await editor.open('login.test.ts')
  await editor.page.keyboard.press('Control+Home')
  await counts('.glyph-margin-widgets .codicon-testing-passed-icon').toBe(1)
  process.kill(JSON.parse(project.read('my shop/.livetest/daemon.json')).pid, 'SIGKILL')
  await shows('.statusbar').toContain('Live Tests: no engine')
  await counts(GREEN).toBe(0)
  await editor.screenshot('killed')
})

test('follows the next engine', async () => {
  await editor.page.locator('.statusbar-item', { hasText: 'Live Tests' }).click()
  await shows('.sidebar').toContain('No livetest engine is running')
  await editor.page.getByRole('button', { name: 'Start daemon' }).click()
  await shows(ROWS).toContain('src 4 passed')
  await counts('.glyph-margin-widgets .codicon-testing-passed-icon').toBe(1)
})

test("the editor's own Run All Tests asks the engine", async () => {
  await shows('.statusbar').not.toContain(' ran, ')
  await editor.command('Test: Run All Tests')
  await shows('.statusbar').toMatch(/passed, \d files? ran/)
})
