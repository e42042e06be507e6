import { test } from 'vitest'
import type { Files } from '../../../test/support/project.ts'
import {
  breakAdd,
  configWith,
  expectBatch,
  expects,
  fixAdd,
  startVitest,
  sums,
  vitestProject,
} from './fixtures.ts'

test('aliases and each kind of mock lead to the tests that really ran the code', async () => {
  const project = vitestProject({
    ...configWith('', { rest: "resolve: { alias: { '@sums': import.meta.dirname + '/sums.ts' } }" }),
    'sums.ts': sums['sums.ts']!,
    'alias.test.ts': expects("import { add } from '@sums'", 'add(1, 2)', 3),
    'factory.test.ts': expects(
      "import { add } from './sums'\nvi.mock('./sums', () => ({ add: () => 0 }))",
      'add()',
      0,
    ),
    'auto.test.ts': expects("import * as all from './sums'\nvi.mock('./sums')", 'Object.keys(all)', [
      'add',
      'double',
    ]),
    'actual.test.ts': expects(
      "vi.mock('./sums', () => ({}))",
      "(await vi.importActual('./sums')).add(1, 2)",
      3,
    ),
    'spy.test.ts': expects("import { add } from './sums'\nvi.mock('./sums', { spy: true })", 'add(1, 2)', 3),
    'reset.test.ts': expects(
      "const sum = (await import('./sums')).add(1, 2)\nvi.resetModules()",
      "(await import('./sums')).double(sum)",
      6,
    ),
  })
  const watcher = startVitest(project)
  await expectBatch(watcher.next(), 'passed')
  const adders = ['actual.test.ts', 'alias.test.ts', 'reset.test.ts', 'spy.test.ts']
  await expectBatch(watcher.save(breakAdd), 'failed', adders)
  await expectBatch(watcher.save(fixAdd), 'passed', adders)
  await expectBatch(watcher.save({ 'sums.ts': ['a * 2', 'a + a'] }), 'passed', ['reset.test.ts'])
  const more = { 'sums.ts': `${project.read('sums.ts')}export const zero = 0\n` }
  const listers = ['actual.test.ts', 'auto.test.ts', 'reset.test.ts', 'spy.test.ts']
  await expectBatch(watcher.save(more), 'failed', listers)
})

test('Vue and Svelte files are followed through their plugins', async () => {
  const project = vitestProject({
    ...configWith('', {
      head: "import vue from '@vitejs/plugin-vue'\nimport { svelte } from '@sveltejs/vite-plugin-svelte'",
      plugins: 'vue(), svelte()',
    }),
    'props.ts': 'export interface Props { name: string }\n',
    'Hello.vue': `<script setup lang="ts">
import type { Props } from './props'
defineProps<Props>()
const mark: string = '!'
</script>
<template><p>Hello {{ name }}{{ mark }}</p></template>
<style>p { color: red }</style>
`,
    'vue.test.ts': expects(
      "import { h } from 'vue'\nimport { renderToString } from 'vue/server-renderer'\nimport Hello from './Hello.vue'",
      "await renderToString(h(Hello, { name: 'Ada' }))",
      '<p>Hello Ada!</p>',
    ),
    'Bye.svelte': "<script>const name = 'Ada'</script>\n<p>Bye {name}</p>\n",
    'svelte.test.ts': expects(
      "import { render } from 'svelte/server'\nimport Bye from './Bye.svelte'",
      "render(Bye).body.includes('Bye Ada')",
      true,
    ),
  })
  const watcher = startVitest(project)
  await expectBatch(watcher.next(), 'passed')
  for (const [file, old, replacement, ran] of [
    ['Hello.vue', 'Hello {{', 'Hi {{', 'vue.test.ts'],
    ['Hello.vue', "'!'", "'?'", 'vue.test.ts'],
    ['Bye.svelte', 'Bye {', 'Ciao {', 'svelte.test.ts'],
  ] as const) {
    await expectBatch(watcher.save({ [file]: [old, replacement] }), 'failed', [ran])
    await expectBatch(watcher.save({ [file]: [replacement, old] }), 'passed', [ran])
  }
  // Vue compiles this type into the component.
  await expectBatch(watcher.save({ 'props.ts': ['name', 'title'] }), 'failed')
})

const member = (name: string) =>
  `{ name: '${name}', globals: true, include: ['*.test.ts'], env: { SIDE: '${name}' } }`
const sided = { ...sums, 'side.ts': "export const left = () => 'left'\nexport const right = () => 'right'\n" }
const sideTest = expects(
  "import * as sides from './side'",
  'sides[process.env.SIDE]() === process.env.SIDE',
  true,
)

test.for<[string, Files]>([
  ['the root config', configWith(`projects: [{ test: ${member('left')} }, { test: ${member('right')} }]`)],
  [
    'one project',
    {
      'vitest.config.mjs': `import { livetest } from 'live-test-runner/vitest'
export default { test: { projects: [{ plugins: [livetest()], test: ${member('left')} }, './vitest.right.config.mjs'] } }`,
      'vitest.right.config.mjs': `export default { test: ${member('right')} }`,
    },
  ],
])('with the plugin in %s, a file in two projects rests on both runs', async ([, config]) => {
  const watcher = startVitest(vitestProject({ ...sided, ...config, 'side.test.ts': sideTest }))
  await expectBatch(watcher.next(), 'passed')
  for (const side of ["'left'", "'right'"]) {
    await expectBatch(watcher.save({ 'side.ts': [side, "'up'"] }), 'failed', ['side.test.ts'])
    await expectBatch(watcher.save({ 'side.ts': ["'up'", side] }), 'passed', ['side.test.ts'])
  }
  await expectBatch(watcher.save(breakAdd), 'failed', ['add.test.ts'])
})
