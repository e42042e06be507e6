import { expect, test } from 'vitest'
import { WITH_LIVETEST } from '../../../test/support/jest.ts'
import { startInTerminal } from '../../../test/support/terminal.ts'
import { JEST, breakAdd, fixAdd, jestProject, sums } from './fixtures.ts'

test("Jest's keys run what they ask for, beside jest-watch-typeahead, and the plugin's key sets the depth", async () => {
  const files = {
    ...sums,
    'total.ts': "import { add } from './sums'\nexport const total = () => add(5, 1)",
    'total.test.ts': "import { total } from './total'\ntest('snap', () => expect(total()).toMatchSnapshot())",
  }
  const watchPlugins = [
    ...WITH_LIVETEST.watchPlugins,
    'jest-watch-typeahead/filename',
    'jest-watch-typeahead/testname',
  ]
  const project = jestProject(files, { watchPlugins })
  const terminal = startInTerminal(project, [JEST, '--watchAll', '-i'])
  expect(await terminal.next()).toMatchObject({ status: 'passed', files: 3 })

  project.edit(breakAdd)
  expect(await terminal.next()).toMatchObject({ status: 'failed', files: 2 })
  expect(terminal.output()).not.toMatch(/No tests found|Test Suites/)
  expect(await terminal.press('f')).toMatchObject({ status: 'failed', files: 2 })
  expect(await terminal.press('f')).toMatchObject({ status: 'failed', files: 3 })
  project.edit(fixAdd)
  expect(await terminal.next()).toMatchObject({ status: 'passed' })
  expect(await terminal.press('\r')).toMatchObject({ status: 'passed', files: 3 })

  await terminal.type('p', 'Pattern Mode')
  await terminal.type('sub', 'sub.test.ts')
  expect(await terminal.press('\r')).toMatchObject({ files: 1 })
  expect(await terminal.press('a')).toMatchObject({ files: 3 })
  await terminal.type('t', 'Pattern Mode')
  await terminal.type('adds', 'adds')
  expect(await terminal.press('\r')).toMatchObject({ passed: 1, skipped: 2 })
  expect(await terminal.press('a')).toMatchObject({ passed: 3 })

  project.edit({ 'total.ts': ['5', '6'] })
  expect(await terminal.next()).toMatchObject({ status: 'failed', files: 1 })
  await terminal.type('d', 'changed in total.ts')
  await terminal.press('s')
  await terminal.type('u', '1 snapshot updated')
  expect(project.read('__snapshots__/total.test.ts.snap')).toContain('`7`')

  await terminal.next()
  await terminal.next()
  project.edit(breakAdd)
  await terminal.waitFor('a deferred test file', (output) => /deferred=1/.exec(output) ?? undefined)
  terminal.stdin.write('q')
  expect(await terminal.exit()).toBe(0)
})

test('a run that `t` has filtered is no pass for a file whose tests it left out', async () => {
  const watchPlugins = [['live-test-runner/jest-watch', { dependencyDepth: 'self' }], './saves.cjs']
  const files = {
    'saves.cjs': `module.exports = class {
  apply(hooks) { hooks.onFileChange(() => process.stdout.write('Jest saw a save\\n')) }
}`,
    ...sums,
    'total.ts': "import { add } from './sums'\nexport const total = () => add(5, 1)",
    'add.test.ts': "import { total } from './total'\ntest('adds', () => expect(total()).toBe(6))",
  }
  const project = jestProject(files, { watchPlugins })
  const terminal = startInTerminal(project, [JEST, '--watchAll', '-i'])
  await terminal.next()
  project.edit(breakAdd)
  const saved = await terminal.next()
  expect(saved, saved.output).toMatchObject({ deferred: 1 })
  // Jest may learn of the save after the batch, and would then drop the prompt.
  await terminal.waitFor('Jest to see the save', (output) => output.includes('Jest saw a save') || undefined)
  await terminal.type('t', 'Pattern Mode')
  await terminal.type('subtracts', 'subtracts')
  const batch = await terminal.press('\r')
  expect(batch, batch.output).toMatchObject({ passed: 1, skipped: 1 })
  await expect.poll(() => project.read('.livetest/status.json')).toContain(batch.batch)
  expect(JSON.parse(project.read('.livetest/status.json'))).toMatchObject({ lastBatch: { verdict: 'stale' } })
})
