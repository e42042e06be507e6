import { messageOf } from '@livetest/shared/errors.ts'
import type { GlobalConfig, ProjectConfig } from '../private/packages.ts'
import { scriptFiles } from './scripts.ts'
import type { OpenProject, Session } from './session.ts'

type Hook = (global: GlobalConfig, project: ProjectConfig) => unknown

const loaded = new Set<string>()

/** Runs global set-up or teardown for these projects, as Jest does around each of its runs. */
export async function runGlobalHooks(
  session: Session,
  projects: OpenProject[],
  name: 'globalSetup' | 'globalTeardown',
): Promise<void> {
  const { global, settings } = session
  for (const file of new Set([...projects.map(({ config }) => config[name]), global[name]])) {
    if (!file) continue
    const { config, transforms } = projects.find((one) => one.config[name] === file) ?? projects[0]!
    const { value, ...used } = await session.inTurn(async () => {
      const transformer = await transforms.transformer()
      await transforms.programOf(file)
      const call = async (hook: Hook) => hook(global, config)
      return settings.watch(
        () => Promise.allSettled([transformer.requireAndTranspileModule(file, call)]),
        name === 'globalSetup',
      )
    })
    const [outcome] = value
    settings.add({ ...used, files: [file, ...used.files, ...(loaded.has(file) ? [] : scriptFiles())] })
    loaded.add(file)
    if (outcome.status === 'rejected')
      throw new Error(`${name} (${file}) failed: ${messageOf(outcome.reason)}`)
  }
}
