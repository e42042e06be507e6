import path from 'node:path'
import { isSettingsName } from '@livetest/shared/paths.ts'
import type { RunnerRecord } from '@livetest/shared/trace/runner-record.ts'
import { unrecorded, within } from '@livetest/shared/trace/runner-tracer.ts'
import type { Note, Use } from '@livetest/shared/trace/types.ts'
import type { DevEnvironment } from 'vite'
import { withoutQuery } from '../runner/module-ids.ts'
import { type PluginCaches, isBuiltIn, wrapHook } from '../runner/plugin-caches.ts'

/** What happened while Vite last compiled a module. */
interface Transform {
  /** Before Vite read the file. */
  startedAt: number
  /** Its own file and those that plugins watch for it, as far as a plugin read them. */
  read: Set<string>
  /** The folders that its `import.meta.glob` calls listed. */
  listed: Set<string>
  /** Its code depends on which files exist. */
  isOpenEnded: boolean
  /** A plugin gave its text, so Vite did not read it. */
  isLoaded?: boolean
  /** What plugins have asked of the disk so far. Absent once the transform has ended. */
  pending?: [Use, string][]
}

/** By Vite's id. */
export type Transforms = ReadonlyMap<string, Transform>

const GLOB = /import\.meta\.glob|import\(\s*`|new URL\(\s*`/
const ASKED: Use[] = ['read', 'probed', 'listed', 'walked']

/**
 * Follows every transform, whichever plugins take part. A plugin of our own would see only its own turn. What a
 * transform uses beside its module's own files goes to the record, since plugins keep it for the next module too.
 */
export function watchTransforms(
  environment: DevEnvironment,
  record: RunnerRecord,
  caches: PluginCaches,
): Transforms {
  const { pluginContainer: plugins, moduleGraph } = environment
  const transforms = new Map<string, Transform>()
  const earlierReads = new Map<string, Set<string>>()

  const noteFor =
    (current: Transform): Note =>
    (use, subject) => {
      if (current.pending && ASKED.includes(use)) current.pending.push([use, subject])
      else record.note(use, subject)
    }
  /** Where an import leads is part of its module, and is worked out again when files are added or deleted. */
  const noteResolving: Note = (use, subject) => {
    if (use === 'read' && isSettingsName(subject)) record.add(`file:${subject}`, 'process')
    else if (use === 'read' || !ASKED.includes(use)) record.note(use, subject)
  }
  const end = (id: string, current: Transform) => {
    const linked = [...(moduleGraph.getModuleById(id)?.importedModules ?? [])].flatMap(
      ({ file }) => file ?? [],
    )
    const own = new Set([withoutQuery(id), ...linked].map((file) => path.resolve(file)))
    for (const [use, subject] of current.pending ?? []) {
      if (own.has(subject) && use === 'read') current.read.add(subject)
      if (own.has(subject)) continue
      if (current.isOpenEnded && use === 'listed') current.listed.add(subject)
      else if (use === 'read' && isSettingsName(subject)) noteResolving(use, subject)
      else if (!current.isOpenEnded || use !== 'probed') record.noteLate(use, subject, current.startedAt)
    }
    current.pending = undefined
    // A plugin may cut the parts of a file, such as `App.vue?type=style`, from the text that Vite has handed it.
    caches.checkReads(earlierReads.get(id) ?? [], [
      ...current.read,
      ...(current.isLoaded ? [] : [path.resolve(id)]),
    ])
    earlierReads.set(id, current.read)
  }

  const { load, transform, resolveId } = plugins
  const { transformRequest } = environment
  // Vite's own reads of a module and its source map are those of the module.
  environment.transformRequest = (...args) => unrecorded(() => transformRequest.apply(environment, args))
  plugins.resolveId = (...args) => within(noteResolving, () => resolveId.apply(plugins, args))

  plugins.load = (async (id: string, ...rest: unknown[]) => {
    // The time also tells two transforms of a module apart, so it never repeats.
    const startedAt = Math.max(Date.now(), (transforms.get(id)?.startedAt ?? 0) + 0.001)
    const current: Transform = {
      startedAt,
      read: new Set(),
      listed: new Set(),
      isOpenEnded: false,
      pending: [],
    }
    transforms.set(id, current)
    try {
      const loaded = await within(noteFor(current), () => load.call(plugins, id, ...(rest as [])))
      current.isLoaded = typeof (typeof loaded === 'string' ? loaded : loaded?.code) === 'string'
      return loaded
    } catch (error) {
      end(id, current)
      throw error
    }
  }) as typeof load

  plugins.transform = async (...args) => {
    const [code, id] = args
    const current = transforms.get(id)
    if (!current) return within(record.note, () => transform.apply(plugins, args))
    current.isOpenEnded ||= GLOB.test(code)
    try {
      return await within(noteFor(current), () => transform.apply(plugins, args))
    } finally {
      end(id, current)
    }
  }

  // A plugin may resolve an import by any rule, which only its own look at the disk shows.
  for (const plugin of environment.plugins.filter((one) => !isBuiltIn(one)))
    wrapHook(plugin, 'resolveId', (call) => within(record.note, call))
  return transforms
}
