import path from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { runIn } from '../../../test/support/bundle.ts'
import { createProject } from '../../../test/support/project.ts'
import type { Outcome } from './members-child.ts'

const FILES = {
  'package.json': '{ "type": "module" }',
  'vitest.config.mjs': `import vue from '@vitejs/plugin-vue'
const unaware = { name: 'unaware', enforce: 'pre', load: (id) => void (id.includes('probe') && process.exit(1)) }
export default { plugins: [unaware], test: { projects: [{ plugins: [vue()], test: { name: 'a', globals: true } }] } }`,
  'a.test.js': "test('passes', () => {})",
}

describe('the private members of vitest', () => {
  let outcome: Outcome
  beforeAll(async () => {
    const { root, remove } = createProject(FILES)
    outcome = await runIn(root, path.join(import.meta.dirname, 'members-child.ts'))
    return remove
  })

  test('none is broken, at the first start or after a restart', () => {
    expect(outcome.atStarts).toEqual([[], [], []])
  })

  test('each one is named when it is removed or changed', () => {
    const names = Object.keys(outcome.damaged)
    expect(names).toContain('Vitest#isCancelling')
    for (const name of names) expect(outcome.damaged[name]).toContain(name)
  })

  test('a filter that we do not know narrows a file', () => {
    expect(outcome.narrowed).toEqual({
      whole: false,
      'another pool': false,
      'no lines': false,
      lines: true,
      'a new field': true,
      'a name': true,
      'a new option': true,
    })
  })

  test('a pool setting that we do not know may share workers', () => {
    expect(outcome.isolated).toEqual({
      stock: true,
      'a new value': false,
      'a new option': false,
      'off at the root': false,
    })
  })

  test('a restart that fails throws its cause', () => {
    expect(outcome.failedRestart).toBe('bad config')
  })
})
