import { expect, test } from 'vitest'
import { livetest, projectOf } from '../../packages/cli/test/cli.ts'
import { jestFiles } from '../support/jest.ts'
import { job } from './support.ts'

// Nothing in `.livetest/` is an input, so a file there stands for a database.
const withState = (name: string, body: string) => `const fs = require('fs')
const state = '.livetest/${name}'
test('holds', () => { ${body} })
`

test('an audit tells a wrong ledger from a flaky test, and blames neither on an edit', async () => {
  const project = projectOf({
    ...jestFiles(),
    'hidden.test.js': withState('down', 'expect(fs.existsSync(state)).toBe(false)'),
    'flaky.test.js': withState(
      'runs',
      "fs.appendFileSync(state, '.'); expect(fs.statSync(state).size).not.toBe(3)",
    ),
    'edited.test.js': withState('none', 'expect(1).toBe(1)'),
    '.livetest/runs': '',
  })
  await job(project, 'run')
  expect(await job(project, 'run', '--audit')).toMatchObject({ code: 0, files: 3, findings: [] })

  project.edit({ '.livetest/down': '', 'edited.test.js': ['toBe(1)', 'toBe(2)'] })
  const { code, stdout } = await livetest(project, ['run', '--audit'], { env: { CI: 'true' } })
  expect(code).toBe(1)
  expect(stdout.match(/The ledger had \S+ wrong|\S+ is flaky/g)?.toSorted()).toEqual([
    'The ledger had hidden.test.js wrong',
    'flaky.test.js is flaky',
  ])
  expect(stdout.slice(stdout.indexOf('LIVETEST'))).toMatch(/^LIVETEST .*status=failed files=3 .*\n$/)

  // The ledger now has a failure that no longer happens, and every test passes.
  project.edit({ '.livetest/down': null, 'edited.test.js': ['toBe(2)', 'toBe(1)'] })
  expect(await job(project, 'run', '--audit')).toMatchObject({ code: 1, failed: 0, verdict: 'red' })
})
