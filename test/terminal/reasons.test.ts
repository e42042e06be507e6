import fs from 'node:fs'
import path from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { livetest } from '../../packages/cli/test/cli.ts'
import { startInTerminal } from '../support/terminal.ts'
import { VITEST, vitestProject } from '../support/vitest.ts'

const badgeTest = `import { createSSRApp } from 'vue'
import { renderToString } from 'vue/server-renderer'
import Badge from './Badge.vue'
test('renders', () => renderToString(createSSRApp(Badge)))
`

test('a terminal shows each true reason once, and no batch is cancelled without a save', async () => {
  const project = vitestProject({
    'vitest.config.mjs': `import vue from '@vitejs/plugin-vue'
import { livetest } from 'live-test-runner/vitest'
const options = { selfCheck: false }
export default { plugins: [vue(), livetest(options)], test: { globals: true, css: true } }`,
    'Badge.vue':
      "<template><b>new {{ css }}</b></template>\n<script setup>\nimport css from './badge.css?inline'\n</script>",
    'badge.css': "@import './colors.css';",
    'colors.css': 'b { color: red }',
    'alone.js': '',
    'a.test.js': badgeTest,
    'b.test.js': badgeTest,
    'idle.test.js': "import './Badge.vue'\ntest('loads', () => {})\n",
  })
  const terminal = startInTerminal(project, [VITEST, '--watch'])
  const shown = async () => (await terminal.screen()).all
  await terminal.next()

  project.edit({ 'colors.css': ['red', 'blue'] })
  await terminal.next()
  expect(await shown()).toMatch(/ran because colors.css changed\n( +[ab].test.js +via badge.css\n){2}/)

  const text = project.read('Badge.vue').replace('new', 'old')
  fs.truncateSync(path.join(project.root, 'Badge.vue'))
  await setTimeout(30)
  project.edit({ 'Badge.vue': text })
  await terminal.next()
  expect(await shown()).toMatch(/ran because the template changed in Badge.vue\n( +[ab].test.js\n){2}/)

  project.edit({ 'a.test.js': `${badgeTest}test('file', () => expect(1).toMatchSnapshot())` })
  expect(await terminal.next()).toMatchObject({ batch: 'batch-4', passed: 2 })
  project.edit({ 'b.test.js': `${badgeTest}test('inline', () => expect(1).toMatchInlineSnapshot())` })
  expect(await terminal.next()).toMatchObject({ batch: 'batch-5', passed: 2 })
  await terminal.next()

  // Nothing that these test files loaded changes when the partial is put right.
  const undo = project.edit({ 'colors.css': 'b {' })
  expect(await terminal.next()).toMatchObject({ status: 'failed' })
  project.edit(undo)
  expect(await terminal.next()).toMatchObject({ status: 'passed', files: 3 })
  expect(await shown()).not.toMatch(/cancelled|anonymous|_sfc_/)

  const why = async (file: string) => (await livetest(project, ['why', file])).stdout
  const answer = await why('Badge.vue')
  expect(answer).toMatch(/^A change to a function in Badge.vue can run 2 test files.\n/)
  expect(answer).not.toContain('idle.test.js')
  expect(await why('colors.css')).toMatch(/^A change to colors.css can run 3 test files.\n/)
  expect((await livetest(project, ['doctor'])).stdout).toContain('no test reaches 1 source file: alone.js')
})

test('coverage reports that git does not ignore start no batch', async () => {
  const files = { 'a.js': 'export const a = 1', 'a.test.js': "import './a.js'\ntest('a', () => {})" }
  const project = vitestProject(files, { livetest: { inputs: { 'a.test.js': ['**/*.html'] } } })
  const terminal = startInTerminal(project, [VITEST, '--watch', '--coverage'])
  await terminal.next()
  project.edit({ 'a.js': ['1', '2'] })
  expect(await terminal.next()).toMatchObject({ batch: 'batch-2', status: 'passed', files: 1, deferred: 0 })
  expect(project.read('coverage/index.html')).toContain('a.js')
  expect(JSON.parse(project.read('.livetest/status.json'))).toMatchObject({ verdict: 'green' })
})
