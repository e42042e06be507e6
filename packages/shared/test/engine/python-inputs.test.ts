import { expect, test } from 'vitest'
import type { FileReport, Runner } from '../../src/adapter.ts'
import { started } from './project.ts'

/** A runner whose reports go through `change`. */
const reporting =
  (change: (report: FileReport) => unknown) =>
  (real: Runner): Partial<Runner> => ({
    run: (request) => real.run({ ...request, report: (one) => (change(one), request.report(one)) }),
  })

test('a scan for modules sees only the names that Python could import', async () => {
  const { run, write } = await started(
    { 'a.test.js': '', 'tags/one.py': '' },
    { runner: reporting(({ trace }) => trace!.inputs.push('modules:tags')) },
  )
  write({ 'tags/README.md': '', 'tags/NOTES': '', 'tags/__pycache__/one.pyc': '', 'tags/one.py': 'A = 1' })
  expect((await run()).ran).toEqual([])
  for (const file of ['tags/two.py', 'tags/three/__init__.py']) {
    write({ [file]: '' })
    expect((await run()).ran).toEqual(['a'])
  }
})

test('an untraced test can leave some data files out', async () => {
  const { run, write } = await started(
    { 'a.test.js': "shell('feed.xml')", 'feed.xml': '' },
    { runner: reporting(({ trace }) => (trace!.opaqueTo = ['!**/*.md'])) },
  )
  write({ 'README.md': '', 'other.js': '' })
  expect((await run()).ran).toEqual([])
  write({ 'feed.xml': 'new' })
  expect((await run()).ran).toEqual(['a'])
})

test('files that may each be empty are an error when all are', async () => {
  const emptying = reporting(({ result }) => result.file === 'a.test.js' && (result.counts.passed = 0))
  const { first, run, write } = await started(
    { 'a.test.js': '' },
    {
      runner: (real) => ({
        ...emptying(real),
        list: async () => (await real.list()).map((one) => ({ ...one, mayBeEmpty: true })),
      }),
    },
  )
  expect([first.status, (await run()).status]).toEqual(['errored', 'errored'])
  write({ 'b.test.js': '' })
  expect(await run()).toMatchObject({ status: 'passed', verdict: 'green' })
})
