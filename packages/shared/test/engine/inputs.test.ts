import fs from 'node:fs'
import { expect, test } from 'vitest'
import type { Runner, Trace } from '../../src/adapter.ts'
import { dryRun } from '../../src/explain/dry-run.ts'
import { Project } from '../../src/engine/project.ts'
import { loadConfig } from '../../src/config/load.ts'
import { SITE, login, started, testOf } from './project.ts'
import { tinyGraph, tinyRunner } from './tiny-runner.ts'

/** A runner that adds this to each trace. */
const tracing =
  (more: Partial<Trace>) =>
  (real: Runner): Partial<Runner> => ({
    run: (request) =>
      real.run({
        ...request,
        report: (one) => request.report({ ...one, trace: { ...one.trace!, ...more } }),
      }),
  })

const FILES = {
  'a.test.js': '',
  'src/in.js': '',
  'lib/out.js': '',
  'tool.js': "require('lib/used.js')",
  'lib/used.js': '',
  'data/a/b.txt': '',
}
const NARROW = { opaque: 'is run by a command', opaqueTo: ['src/**'], programs: ['tool.js'] }

test.each<[string, Partial<Trace>, string, string[]]>([
  ['a source in its reach', NARROW, 'src/in.js', ['a']],
  ['a source out of its reach', NARROW, 'lib/out.js', []],
  ['a file that is no source', NARROW, 'data/a/b.txt', ['a']],
  ['what its program imports', NARROW, 'lib/used.js', ['a']],
  ['a new file of a name that it imports', { inputs: ['name:price'] }, 'lib/price.js', ['a']],
  ['a new folder of that name with an index', { inputs: ['name:price'] }, 'lib/price/index.js', ['a']],
  ['a new file of another name', { inputs: ['name:price'] }, 'lib/cost.js', []],
  ['a new file deep in a folder that it walks', { inputs: ['tree:data'] }, 'data/a/c.txt', ['a']],
])('after a write to %s', async (_, trace, file, ran) => {
  const { write, run } = await started(FILES, { runner: tracing(trace) })
  write({ [file]: 'changed' })
  expect((await run()).ran).toEqual(ran)
})

test.each([
  ['a new package', 'node_modules/fares/index.js', ['a']],
  ['a new package in a scope', 'node_modules/@shop/fares/index.js', ['a']],
  ['the first package of a missing folder', 'lib/node_modules/rate/index.js', ['a']],
  ['a new file in a package', 'node_modules/rate/more.js', []],
  ["a tool's cache", 'node_modules/.cache/tool/data', []],
  ["a tool's cache in a missing folder", 'lib/node_modules/.vite/data', []],
  ['a package in a folder that it does not search', 'src/node_modules/rate/index.js', []],
])('a test that looks for packages, after %s', async (_, file, ran) => {
  const { write, run } = await started(
    { ...FILES, 'node_modules/rate/index.js': '', 'node_modules/@shop/rate/index.js': '' },
    { runner: tracing({ inputs: ['packages:node_modules', 'packages:lib/node_modules'] }) },
  )
  write({ [file]: '' })
  expect((await run()).ran).toEqual(ran)
})

test("a test that looks for packages runs when a package's link leads elsewhere or is deleted", async () => {
  const { root, run, remove } = await started(
    { ...FILES, 'node_modules/other/index.js': '' },
    { runner: tracing({ inputs: ['packages:node_modules'] }) },
  )
  for (const target of ['../src', '../lib', undefined]) {
    remove('node_modules/rate')
    if (target) fs.symlinkSync(target, `${root}/node_modules/rate`)
    expect((await run()).ran).toEqual(['a'])
  }
})

test('a file that may win the import of an ignored module runs its tests', async () => {
  const { write, run } = await started({
    '.gitignore': 'made',
    'made/price/index.js': '',
    'a.test.js': "require('made/' + 'price/index.js')",
  })
  write({ 'made/price.js': '' })
  expect((await run()).ran).toEqual(['a'])
})

test('a dry run plans what the batch then runs', async () => {
  const { root, write, run } = await started({ ...SITE, 'other.test.js': '' })
  write({ 'src/login.js': login('1'), 'new.test.js': testOf('header') })
  const project = new Project({
    config: await loadConfig({ cwd: root, root }),
    runners: { js: tinyRunner(root, {}, () => {}) },
    graphs: [tinyGraph(root)],
  })
  const planned = (await dryRun(project, {})).run.map(({ file }) => file)
  expect(planned).toHaveLength(5)
  expect(planned.toSorted()).toEqual((await run()).plan.run.map(({ file }) => file).toSorted())
})

test('a pass rests on everything when the imports of its program cannot be read', async () => {
  const imports = async (files: string[]) => {
    if (files.includes('tool.js')) throw new Error('no graph')
    return files.map(() => ({ resolved: [], unresolved: [] }))
  }
  const { write, run } = await started(FILES, { runner: tracing(NARROW), graph: { imports } })
  write({ 'lib/used.js': 'changed' })
  expect((await run()).ran).toEqual(['a'])
})
