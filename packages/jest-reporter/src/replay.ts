// Loads a config once more in a process of its own, to learn which variables it sets.
import { answerParent } from '@livetest/shared/start-environment.ts'
import { jestIn } from './private/packages.ts'
import { readConfigs } from './runner/projects.ts'

await answerParent(async (args: string[]) => {
  process.env.NODE_ENV ??= 'test'
  await readConfigs(jestIn(process.cwd()), process.cwd(), args).catch(() => {})
  return { ...process.env }
})
