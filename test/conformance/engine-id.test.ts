import { expect, onTestFinished, test } from 'vitest'
import { takeProject } from '../../packages/api/src/ownership.ts'
import { engineIdOf } from '../../packages/shared/src/engine-id.ts'
import { tempFolder } from '../../packages/shared/test/temp-folder.ts'
import { startNode } from '../support/process.ts'
import { createProject } from '../support/project.ts'
import { asserts } from '../support/python.ts'
import { LIVETEST } from '../support/watcher.ts'
import { expects } from './case.ts'
import { PAIRS } from './pairs.ts'

test.each(PAIRS.filter(({ host }) => host !== 'once'))(
  '$runner through $host gives each test the id of its engine',
  async ({ runner, scaffold, start }) => {
    const project = createProject(scaffold({}))
    const id = engineIdOf(project.root)
    project.edit(
      runner === 'pytest'
        ? { 'test_id.py': asserts('import os', `os.environ['LIVETEST_ID'] == '${id}'`) }
        : { 'id.test.ts': expects('', 'process.env.LIVETEST_ID', id) },
    )
    const host = start(project)
    onTestFinished(() => host.stop().then(() => project.remove()))
    const first = await host.next()
    expect(first, first.output).toMatchObject({ status: 'passed', files: 1 })

    // A caller has no id, and that is no reason to doubt the result.
    const run = startNode([LIVETEST, 'run'], { cwd: project.root })
    expect(await run.exit(), run.output()).toBe(0)
    expect(run.output()).toContain('files=0')
  },
)

test('engines that run at once have different ids, and the next in a place gets the same again', async () => {
  const root = tempFolder()
  const engines = [await takeProject(root, 0), await takeProject(tempFolder(), 0), await takeProject(root, 0)]
  for (const { release } of engines) onTestFinished(release)
  expect(new Set(engines.map(({ id }) => id)).size).toBe(3)
  engines[2]!.release()
  const next = await takeProject(root, 0)
  onTestFinished(next.release)
  expect(next.id).toBe(engines[2]!.id)
})
