import { expect, test } from 'vitest'
import { changedSince } from '../../packages/shared/src/ci/git.ts'
import path from 'node:path'
import { checks, livetest } from '../../packages/cli/test/cli.ts'
import type { Edit } from '../support/project.ts'
import { FIXTURES, cloneOf, commit, git, job, planned, repositoryOf } from './support.ts'

test.each(FIXTURES)(
  '$runner: with no ledger the graph decides, and knows the set-up files',
  async (fixture) => {
    const project = repositoryOf(fixture.files())
    const undo = project.edit({ [fixture.source('lib')]: ['return 1', 'return 3'] })
    expect(await planned(project, '--since', 'main')).toEqual(['a', 'b', 'c', 'd'].map(fixture.test))
    project.edit({ ...undo, [fixture.source('other')]: ['return 1', 'return 3'] })
    expect(await planned(project, '--since', 'main')).toHaveLength(5)
  },
)

test('what the graph cannot account for runs, and a second run leaves out what the first did', async () => {
  const project = repositoryOf({
    ...FIXTURES[1]!.files(),
    'data.txt': '1',
    'f.test.ts': "test('computed', () => expect(require('./' + 'lib').one()).toBe(1))\n",
  })
  for (const edit of [{ 'data.txt': '2' }, { 'lib.ts': null }, { 'lazy.ts': '' }] as Edit[]) {
    const undo = project.edit(edit)
    expect(await planned(project, '--since', 'main')).toHaveLength(6)
    project.edit(undo)
  }
  project.edit({ 'lib.ts': ['return 2', 'return 1 + 1'] })
  expect(await job(project, 'run', '--since', 'main')).toMatchObject({ code: 0, files: 5, deferred: 1 })
  expect(await planned(project, '--since', 'main')).toEqual([])
})

test('with a ledger, whatever is stale runs, though git sees no change', async () => {
  const project = repositoryOf(checks({ 'a.check': '' }))
  await job(project, 'run')
  project.edit({ 'a.check': 'fail', 'b.check': '' })
  commit(project)
  expect(await job(project, 'run', '--since', 'HEAD')).toMatchObject({ code: 1, files: 2 })
})

test('changes count from the merge base, with renames, deletions and what is not committed', () => {
  const project = repositoryOf({ 'app/old': 'text', 'app/gone': '', 'app/kept': '', theirs: '', above: '' })
  git(project, 'branch', 'mine')
  project.edit({ theirs: 'moved on' })
  commit(project)
  git(project, 'switch', 'mine')
  git(project, 'mv', 'app/old', 'app/né w')
  commit(project)
  project.edit({ 'app/gone': null, 'app/-new\nline': '', above: 'x' })
  expect(changedSince(path.join(project.root, 'app'), 'main')).toEqual([
    '-new\nline',
    '../above',
    'gone',
    'né w',
    'old',
  ])
})

test('an unknown ref, a flag for a ref and a shallow clone are usage errors that say what to fetch', async () => {
  const origin = repositoryOf(checks({ 'a.check': '' }))
  git(origin, 'switch', '-c', 'change')
  origin.edit({ 'a.check': 'fail' })
  commit(origin)
  const clone = cloneOf(origin, '--depth=1')
  for (const [ref, advice] of [
    ['origin/next', 'git fetch origin next'],
    ['--all', 'knows no such commit'],
    ['origin/main', 'git fetch --unshallow'],
  ]) {
    const exit = await livetest(clone, ['run', `--since=${ref}`])
    expect(exit).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(advice!) })
  }
})
