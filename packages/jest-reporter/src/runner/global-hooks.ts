import { createRequire } from 'node:module'
import { messageOf } from '@livetest/shared/errors.ts'
import { isInstalled } from '@livetest/shared/paths.ts'
import { noteNativePackages } from '@livetest/shared/trace/native-packages.ts'
import { runGlobalHook } from '@livetest/shared/trace/runner-tracer.ts'
import type { GlobalConfig, ProjectConfig } from '../private/packages.ts'
import type { OpenProject, Session } from './session.ts'

type Hook = (global: GlobalConfig, project: ProjectConfig) => unknown

/** Runs global set-up or teardown for these projects, as Jest does around each of its runs. */
export async function runGlobalHooks(
  session: Session,
  projects: OpenProject[],
  name: 'globalSetup' | 'globalTeardown',
): Promise<void> {
  const { global, record } = session
  for (const file of new Set([...projects.map(({ config }) => config[name]), global[name]])) {
    if (!file) continue
    const { config, transforms } = projects.find((one) => one.config[name] === file) ?? projects[0]!
    await session.inTurn(async () => {
      const transformer = await transforms.transformer()
      await transforms.programOf(file)
      const startedAt = Date.now()
      const call = async (hook: Hook) => hook(global, config)
      try {
        await runGlobalHook(record, () => transformer.requireAndTranspileModule(file, call))
      } catch (cause) {
        throw new Error(`${name} (${file}) failed: ${messageOf(cause)}`, { cause })
      } finally {
        const required = requiredBy(file)
        record.addScripts(required, startedAt)
        // Node keeps no list of what an ES module imports.
        noteNativePackages(record, required.length > 1 ? required : record.setUpFiles())
        if (name === 'globalSetup') record.setUpEndedAt = Date.now()
      }
    })
  }
}

/** A file, and those that the project's own code requires from it, also if something else had loaded them before. */
function requiredBy(start: string): string[] {
  const { cache } = createRequire(import.meta.url)
  const files = new Set([start])
  for (const file of files)
    for (const { filename } of (!isInstalled(file) && cache[file]?.children) || []) files.add(filename)
  return [...files]
}
