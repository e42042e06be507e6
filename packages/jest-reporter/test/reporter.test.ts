import { expect, test } from 'vitest'
import { printedBatches } from '../../../test/support/line.ts'
import type { Project } from '../../../test/support/project.ts'
import { LIVETEST } from '../../../test/support/watcher.ts'
import { JEST, breakAdd, expectSave, fixAdd, jestProject, startGreen, startJest, sums } from './fixtures.ts'

async function run(project: Project, ...args: string[]) {
  const process = startJest(project, args)
  const code = await process.exit()
  const lines = printedBatches(process.output())
  expect(lines, process.output()).toHaveLength(1)
  return { ...lines[0]!, code, verdict: process.status().verdict }
}

test('a plain run is reported and recorded, and the runner does not reuse its untraced passes', async () => {
  const project = jestProject(sums)
  expect(await run(project, JEST, '--passWithNoTests', 'nothing')).toMatchObject({
    status: 'skipped',
    code: 0,
  })
  expect(await run(project, JEST, '-i')).toMatchObject({
    status: 'passed',
    files: 2,
    code: 0,
    verdict: 'green',
  })
  expect(await run(project, LIVETEST, 'run')).toMatchObject({ status: 'passed', files: 2 })
  project.edit(breakAdd)
  expect(await run(project, JEST, '-i', '--bail')).toMatchObject({
    status: 'failed',
    code: 1,
    verdict: 'red',
  })
  project.edit(fixAdd)
  expect(await run(project, JEST, '-i', '-t', 'subtracts')).toMatchObject({
    status: 'passed',
    verdict: 'red',
  })
})

test('runs with coverage leave traced passes in place', async () => {
  const project = jestProject(sums, { collectCoverage: true, coverageReporters: ['json-summary'] })
  await run(project, LIVETEST, 'run')
  for (const provider of ['babel', 'v8']) {
    expect(await run(project, JEST, '-i', `--coverageProvider=${provider}`)).toMatchObject({
      files: 2,
      verdict: 'green',
    })
    expect(JSON.parse(project.read('coverage/coverage-summary.json')).total.lines.pct).toBe(100)
  }
  await expectSave(await startGreen(project), breakAdd, 'failed', ['add.test.ts'])
})
