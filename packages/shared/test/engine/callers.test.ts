import { expect, test } from 'vitest'
import type { Request } from '../../src/engine/request.ts'
import { plan } from '../../src/plan/plan.ts'
import { login, open, restingFolder, started, testOf, untilAborted } from './project.ts'

const watch = true
const PAIRS = {
  'src/a.js': login(),
  'src/b.js': login(),
  'src/a.test.js': `await pause()\n${testOf('a')}`,
  'src/b.test.js': testOf('b'),
}
const BREAK_A = { 'src/a.js': login('false') }
const ABOUT_B = { files: ['src/b.js'] }

type Project = Awaited<ReturnType<typeof open>>

/** Makes a request while a.test.js runs. */
const duringBatch = ({ pauses, run }: Project, request?: Request) =>
  new Promise<Awaited<ReturnType<Project['run']>>>((resolve) => pauses.push(() => resolve(run(request))))

test.each<[string, Request]>([
  ['other files', ABOUT_B],
  ['other files at a depth', { ...ABOUT_B, depth: 'self' }],
  ['what its own planner picks', { planner: async () => ({ run: [], reused: [], deferred: [] }) }],
])('a request for %s does not get the failure of the batch that is running', async (_, request) => {
  const project = await started(PAIRS, { watch })
  const answer = duringBatch(project, request)
  expect(await project.save(BREAK_A)).toMatchObject({ status: 'failed' })
  expect(await answer).toMatchObject({ status: 'passed', failures: [], failing: 1, verdict: 'red' })
})

test('a request for other files does not get the failure of a save that has no batch yet', async () => {
  const { write, run, statuses } = await started(PAIRS, { watch })
  write(BREAK_A)
  expect(await run(ABOUT_B)).toMatchObject({ status: 'passed', ran: [], verdict: 'red' })
  expect(statuses()).toEqual(['passed', 'failed', 'passed'])
})

test('a request for other files does not get the failure of what a cancelled batch left', async () => {
  const { write, run, pauses } = await started(PAIRS, { watch })
  const answer = new Promise((resolve) =>
    pauses.push((_, signal) => {
      write({ 'src/b.js': login('1') })
      resolve(run(ABOUT_B))
      return untilAborted(signal)
    }),
  )
  write(BREAK_A)
  expect(await answer).toMatchObject({ status: 'passed', failures: [], verdict: 'red' })
})

test('a request for files is answered although another file never stops changing', async () => {
  const { engine, write, run } = await started(PAIRS, { watch })
  let saves = 0
  const save = () => (write({ 'src/unused.js': 'x'.repeat(++saves) }), engine.look())
  engine.subscribe(({ type }) => type === 'batch.started' && saves < 50 && save())
  save()
  expect(await run(ABOUT_B)).toMatchObject({ id: 'batch-3' })
})

test('a request for the saved file needs one batch', async () => {
  const { write, run, statuses } = await started(PAIRS, { watch })
  write(BREAK_A)
  expect(await run({ files: ['src/a.js'] })).toMatchObject({ status: 'failed', ran: ['a'] })
  expect(statuses()).toEqual(['passed', 'failed'])
})

test('a request for the whole project is not answered by the batch of a save', async () => {
  const project = await started(PAIRS, { watch })
  const answer = duringBatch(project)
  expect(await project.save({ 'src/a.js': login('1') })).toMatchObject({ id: 'batch-2', verdict: 'green' })
  expect(await answer).toMatchObject({ id: 'batch-3', verdict: 'green' })
})

test.each<[Request, Request, string]>([
  [{}, { files: [] }, 'batch-1'],
  [{ files: ['src/a.js', 'src/b.js'] }, {}, 'batch-2'],
  [{ depth: 'self' }, {}, 'batch-2'],
  [{}, { depth: 'self' }, 'batch-2'],
  [{ force: true }, { force: true }, 'batch-2'],
])('during a request for %j, a request for %j is answered by %s', async (first, second, id) => {
  const project = await open(await restingFolder(PAIRS))
  const answer = duringBatch(project, second)
  expect(await project.run(first)).toMatchObject({ id: 'batch-1', verdict: 'green' })
  expect((await answer).id).toBe(id)
})

test('requests that come together share no batch when one has its own planner', async () => {
  const { run } = await started(PAIRS)
  const answers = await Promise.all([run({ planner: async (question) => plan(question) }), run(), run()])
  expect(answers.map(({ id }) => id)).toEqual(['batch-2', 'batch-3', 'batch-3'])
})

test('after a restart, a request for other files does not get the failure of an earlier edit', async () => {
  const { root, engine, write } = await started(PAIRS)
  await engine.stop()
  write(BREAK_A)
  expect(await (await open(root)).run(ABOUT_B)).toMatchObject({ status: 'passed', verdict: 'stale' })
})
