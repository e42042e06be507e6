import path from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { runIn } from '../../../test/support/bundle.ts'
import { jestFiles } from '../../../test/support/jest.ts'
import { createProject } from '../../../test/support/project.ts'
import type { Outcome } from './members-child.ts'

const FILES = {
  ...jestFiles({
    transform: {
      'checked\\.ts$': 'ts-jest',
      'wrapped\\.ts$': './wrapper.cjs',
      'isolated\\.ts$': ['ts-jest', { isolatedModules: true }],
      '\\.js$': '@swc/jest',
    },
  }),
  'wrapper.cjs': "module.exports = new (class extends require('ts-jest').TsJestTransformer {})()",
  'tsconfig.json': JSON.stringify({ compilerOptions: { stripInternal: true, lib: ['es5'], types: [] } }),
  'checked.ts': '/** @internal */ export const hidden = 1',
}

describe('the private members of jest', () => {
  let outcome: Outcome
  beforeAll(async () => {
    const { root, remove } = createProject(FILES)
    outcome = await runIn(root, path.join(import.meta.dirname, 'members-child.ts'))
    return remove
  })

  test('none is broken, whichever tool transforms a file', () => {
    expect(outcome.sound).toEqual([])
    expect(outcome.tools).toEqual({
      'checked.ts': { broken: [], isChecked: true },
      'wrapped.ts': { broken: [], isChecked: true },
      'isolated.ts': { broken: [], isChecked: false },
      'plain.js': { broken: [], isChecked: false },
    })
  })

  test('each one is named when it is removed or changed', () => {
    const names = Object.keys(outcome.damaged)
    expect(names).toContain('Resolver#getMockModule')
    for (const name of names) expect(outcome.damaged[name]).toContain(name)
  })

  test("ts-jest's own service gives internal declarations", () => {
    expect(outcome.declarations).toContain('hidden')
  })

  test("ts-jest is known behind a project's own transformer", () => {
    expect(outcome.wrapped).toEqual(['ts-jest#_configsFor'])
  })
})
