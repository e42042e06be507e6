import { expect, onTestFinished, test } from 'vitest'
import { engineIdOf } from '../../packages/shared/src/engine-id.ts'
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
