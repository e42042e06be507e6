import { expect, onTestFinished, test } from 'vitest'
import { crashProject, crashesFor, processesOf, survive } from './crash.ts'
import { keepRunning, projectOf } from './support.ts'

const onLinux = test.runIf(process.platform === 'linux')

onLinux('a SIGKILL leaves no torn file, no stale green and no orphan', async () => {
  const project = crashProject()
  onTestFinished(() => project.remove())
  for (const crash of crashesFor(1, 4))
    await expect(survive(project, crash), JSON.stringify(crash)).resolves.toBeUndefined()
})

onLinux('a runner that is stuck in a loop ends with a killed engine', async () => {
  const project = projectOf({
    'vitest.config.mjs': "import fs from 'node:fs'\nfs.writeFileSync('stuck', 'yes')\nfor (;;);",
  })
  const engine = keepRunning(project, ['start'], { CRASH_PROJECT: project.root })
  onTestFinished(() => processesOf(project).forEach((pid) => process.kill(pid, 'SIGKILL')))
  await expect.poll(() => project.read('stuck'), { timeout: 20_000 }).toBe('yes')
  await engine.stop('SIGKILL')
  await expect.poll(() => processesOf(project), { timeout: 20_000 }).toEqual([])
})
