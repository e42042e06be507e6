import { expect, test } from 'vitest'
import { checks } from '../../packages/cli/test/cli.ts'
import { FIXTURES, cloneOf, commit, copy, job, planned, repositoryOf } from './support.ts'

const jest = FIXTURES[1]!

test('a test that imports a build which git ignores runs for a change to any source', async () => {
  const project = repositoryOf({
    ...jest.files(),
    '.gitignore': 'node_modules\ndist\n',
    'dist/lib.js': 'exports.one = () => 1\n',
    'built.test.ts': "import { one } from './dist/lib'\ntest('built', () => expect(one()).toBe(1))\n",
  })
  project.edit({ 'lib.ts': ['return 1', 'return 3'] })
  expect(await planned(project, '--since', 'main')).toEqual(['a', 'b', 'built', 'c', 'd'].map(jest.test))
})

test('a change under `ignore` still runs the tests that read it or imported it', async () => {
  const project = repositoryOf({
    ...jest.files(),
    'livetest.config.json': JSON.stringify({ ignore: ['vendor/**'] }),
    'vendor/gone.js': '',
    'imports.test.js': "require('./vendor/gone')\ntest('loads', () => {})\n",
    'reads.test.js': "test('reads', () => { require('fs').readFileSync('vendor/gone.js') })\n",
  })
  project.edit({ 'vendor/gone.js': null })
  expect(await planned(project, '--since', 'main')).toEqual(['imports.test.js', 'reads.test.js'])
})

test('a ledger with gaps excuses no test file that came later', async () => {
  const project = repositoryOf(jest.files())
  project.edit({ 'a.test.ts': ['== 1', '>= 1'] })
  expect(await job(project, 'run', '--since', 'main')).toMatchObject({ files: 1, deferred: 4 })
  project.edit({ 'later.test.js': "test('later', () => {})\n" })
  commit(project)
  expect(await planned(project, '--since', 'HEAD')).toEqual(['later.test.js'])
})

test('shards that are left from another commit are red', async () => {
  const origin = repositoryOf({ ...checks({ 'a.check': '' }), 'data.txt': '1' })
  await job(origin, 'run', '--shard', '1/1')
  origin.edit({ 'data.txt': '2' })
  commit(origin)
  const clone = cloneOf(origin)
  copy('.livetest/shards', origin, clone)
  expect(await job(clone, 'merge')).toMatchObject({
    code: 1,
    verdict: 'red',
    errors: [expect.stringContaining('another commit')],
  })
})
