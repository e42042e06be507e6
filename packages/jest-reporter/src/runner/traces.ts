import path from 'node:path'
import type { Input, Trace } from '@livetest/shared/adapter.ts'
import { toInputPath, toProjectPath } from '@livetest/shared/paths.ts'
import type { NativeSettings } from '@livetest/shared/trace/native-settings.ts'
import { inputFilter, traceOf } from '@livetest/shared/trace/to-inputs.ts'
import type { ProjectConfig } from '../private/packages.ts'
import { type Outcome, keyOf } from '../worker/messages.ts'
import { namesOf } from './imports.ts'
import type { Modules } from './modules.ts'

export interface TraceParts {
  root: string
  config: ProjectConfig
  modules: Modules
  settings: NativeSettings
}

/** What a test file's run rested on, from what its worker saw. */
export function traceFor(
  { root, config, modules, settings }: TraceParts,
  seen: NonNullable<Outcome['trace']>,
): Trace {
  const isInput = inputFilter(root)
  const activity = traceOf(
    root,
    seen.activity,
    (file) => isInput(file) && !file.startsWith(config.cacheDirectory + path.sep),
  )
  const used: Trace['modules'] = []
  const inputs = new Set<Input>([
    ...activity.inputs,
    ...settings.inputsFor(root, [
      path.join(config.rootDir, 'package.json'),
      ...seen.modules.map(({ file }) => file),
    ]),
  ])
  const pinned = new Map<string, Set<string>>()

  for (const { entered, ...wanted } of seen.modules.filter(({ file }) => isInput(file))) {
    const kept = modules.get(keyOf(wanted))
    if (!kept || !entered || wanted.file.endsWith('.json')) {
      const file = toProjectPath(root, wanted.file)
      for (const input of [`file:${file}` as const, ...namesOf('', file)]) inputs.add(input)
      if (!kept) for (const input of modules.typeInputs.list()) inputs.add(input)
      continue
    }
    const { unprobed } = kept
    const use = entered === 'text' ? entered : unprobed === 'all' ? unprobed : [...entered, ...unprobed]
    used.push({ module: modules.describe(kept), entered: use })
    pinned.set(wanted.file, modules.pinnedIn(kept))
  }
  // A module's own imports cover a path that is written out. A bare name may also come to have a manual mock.
  for (const [from, name] of seen.requests) {
    if (!name.startsWith('.') || !pinned.get(from)?.has(name))
      for (const input of namesOf(from, name)) inputs.add(input)
  }
  for (const file of seen.missing.filter(isInput)) inputs.add(`probe:${toInputPath(root, file)}`)
  return {
    ...activity,
    modules: used,
    inputs: [...inputs],
    isReloading: seen.isReloading,
    isLoadedByPackage: seen.isLoadedByPackage,
  }
}
