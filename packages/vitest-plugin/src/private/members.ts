import fs from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { intercept } from '@livetest/shared/trace/patch.ts'
import type { DevEnvironment } from 'vite'
import type { Vitest } from 'vitest/node'
import { majorOf } from '../version.ts'
import { isNarrowed } from './filters.ts'

// Private members change in minor versions, and most of our hooks would then do nothing, with no error.

const SHAPES = {
  // On the prototype, since our patches of an instance outlive a restart.
  method: (holder, key) => typeof Object.getPrototypeOf(holder)[key] === 'function',
  field: (holder, key) => key in holder,
  boolean: (holder, key) => typeof holder[key] === 'boolean',
  array: (holder, key) => Array.isArray(holder[key]),
  map: (holder, key) => holder[key] instanceof Map,
} satisfies Record<string, (holder: Record<string, unknown>, key: string) => boolean>

type Check = keyof typeof SHAPES | ((vitest: Vitest) => boolean | Promise<boolean>)

/** A shape is looked for at the path in the name. Versions are from `since`, and below `before`. */
const HOOKS: [name: string, check: Check, versions?: { since?: string; before?: string }][] = [
  ['Vitest#runFiles', 'method'],
  ['Vitest#scheduleRerun', 'method'],
  ['Vitest#report', 'method'],
  ['Vitest#_onUserTestsRerun', 'array'],
  ['Vitest#runningPromise', 'field'],
  ['Vitest#filenamePattern', 'field'],
  ['Vitest#isCancelling', 'boolean'],
  ['Vitest#watcher.handleFileChanged', 'method'],
  ['Vitest#state.getFilepaths', 'method'],
  ['Vitest#state.updateUserLog', 'method'],
  ['Vitest#snapshot.add', 'method'],
  ['Vitest#state.idMap', 'map'],
  ['Vitest#vite.config._vitest', 'field', { before: '5' }],
  ['Vitest#_fsCache.defineCacheKeyGenerator', hasCacheBypass, { since: '4.0.11', before: '5' }],
  ['Vitest#cache._modules.defineCacheKeyGenerator', hasCacheBypass, { since: '5' }],
  ['TestProject#testFilesList', 'field'],
  ['TestProject#typecheckFilesList', 'field'],
  ['TestProject#globTestFiles', 'method'],
  ['TestProject#matchesTestGlob', 'method'],
  ['TestProject#_initializeGlobalSetup', 'method'],
  ['TestProject#_teardownGlobalSetup', 'method'],
  ['TestProject#_globalSetups', 'field'],
  ['TestProject#serializedConfig.testNamePattern', 'field'],
  ['TestProject#config.execArgv', 'array', { since: '4' }],
  ['TestProject#vite.environments.__vitest__', 'field', { since: '4' }],
  ['TestProject#vitenode.fetchCaches.ssr', 'map', { before: '4' }],
  ['TestProject#vitenode.fetchCaches.web', 'map', { before: '4' }],
  ['TestSpecification#testLines', showsFilters],
  ['DevEnvironment#pluginContainer.resolveId', 'method'],
  ['DevEnvironment#pluginContainer.load', 'method'],
  ['DevEnvironment#pluginContainer.transform', 'method'],
  ['DevEnvironment#pluginContainer.watchChange', 'method'],
  ['DevEnvironment#moduleGraph._unresolvedUrlToModuleMap', 'map'],
  ['DevEnvironment#moduleGraph.invalidateModule', invalidatesSoftly],
  ['DevEnvironment#transformRequest', usesPluginContainer],
  ["Vite's __vite_ssr_* names", compilesToKnownNames],
  ["Vitest's module wrapper", wrapsModules],
  ["Vue's compiler.invalidateTypeCache", canForgetVueTypes],
]

/** The private members that this version of Vitest should have, and lacks or has in another shape. */
export async function brokenHooks(vitest: Vitest): Promise<string[]> {
  const isFrom = (version: string) => vitest.version.localeCompare(version, 'en', { numeric: true }) >= 0
  const broken: string[] = []
  for (const [name, check, { since = '0', before } = {}] of HOOKS) {
    if (!isFrom(since) || (before && isFrom(before))) continue
    try {
      if (!(typeof check === 'string' ? hasShape(vitest, name, check) : await check(vitest)))
        broken.push(name)
    } catch {
      broken.push(name)
    }
  }
  return broken
}

const environmentsOf = ({ projects }: Vitest) =>
  projects.flatMap(({ vite }) => Object.values(vite.environments))

function hasShape(vitest: Vitest, name: string, shape: keyof typeof SHAPES): boolean {
  const [kind, ...keys] = name.split(/[#.]/)
  const key = keys.pop()!
  const owners: object[] =
    kind === 'Vitest' ? [vitest] : kind === 'TestProject' ? vitest.projects : environmentsOf(vitest)
  const holderIn = (owner: object) => keys.reduce((one, next) => Reflect.get(one, next), owner)
  return owners.every((owner) => SHAPES[shape](holderIn(owner) as Record<string, unknown>, key))
}

/** The cache has moved within a major version, and took a second parameter as it did. */
function hasCacheBypass(vitest: Vitest): boolean {
  const arityIn = (owner: object, key: string) => Reflect.get(owner, key)?.defineCacheKeyGenerator?.length
  return arityIn(vitest, '_fsCache') === 1 || arityIn(vitest.cache, '_modules') === 2
}

const PROBE = '/livetest-probe.js'

function showsFilters(vitest: Vitest): boolean {
  return isNarrowed(vitest.getRootProject().createSpecification(PROBE, [1]))
}

/** An environment with none of the user's plugins, so that a check leaves nothing in the real ones. */
function probeEnvironment({ vite }: Vitest): DevEnvironment {
  const plugins = [{ name: 'livetest', resolveId: (id: string) => id, load: () => '' }]
  const environments = {
    ssr: { ...vite.config.environments.ssr!, plugins, optimizeDeps: { noDiscovery: true } },
  }
  const Environment = vite.environments.client.constructor as typeof DevEnvironment
  return new Environment('ssr', { ...vite.config, plugins, environments }, { hot: false })
}

/** Whether the fourth argument still means a hot update, and the fifth a soft invalidation. */
function invalidatesSoftly(vitest: Vitest): boolean {
  const graph = probeEnvironment(vitest).moduleGraph
  return [false, true].every((isSoft) => {
    const node = Object.assign(graph.createFileOnlyEntry(`${PROBE}${isSoft}`), { transformResult: {} })
    Reflect.apply(graph.invalidateModule, graph, [node, new Set(), 1, !isSoft, isSoft])
    const wasSoft = typeof Reflect.get(node, 'invalidationState') === 'object'
    return wasSoft === isSoft && node.lastHMRTimestamp === (isSoft ? 0 : 1)
  })
}

/** Whether a module still goes through the container's `load` and `transform`, with its id where we expect it. */
async function usesPluginContainer(vitest: Vitest): Promise<boolean> {
  const environment = probeEnvironment(vitest)
  await environment.init()
  const ids: unknown[] = []
  intercept(environment.pluginContainer, 'load', (call, args) => (ids.push(args[0]), call(args)))
  intercept(environment.pluginContainer, 'transform', (call, args) => (ids.push(args[1]), call(args)))
  await environment.transformRequest(PROBE)
  return ids.join() === [PROBE, PROBE].join()
}

async function compilesToKnownNames({ vite }: Vitest): Promise<boolean> {
  const result = await vite.ssrTransform("import 'a'; export const b = import(c)", null, PROBE)
  const forms = [
    /__vite_ssr_import__\(["']a/,
    /__vite_ssr_dynamic_import__\(c/,
    /__vite_ssr_export(s|Name)__/,
  ]
  return forms.every((form) => form.test(result!.code))
}

/** Only a worker wraps a module, so this reads the code that would do it. */
function wrapsModules(vitest: Vitest): boolean {
  const own = path.join(vitest.distPath, 'module-evaluator.js')
  const file = majorOf(vitest) > 3 ? own : createRequire(own).resolve('vite-node/client')
  const source = fs.readFileSync(file, 'utf8')
  return /`'use strict';async \(\$\{.*\}\)=>\{\{`/.test(source) && source.includes('.runInThisContext(')
}

/** The plugin's `compiler` is null until Vite starts to build. Before 3.3, Vue imports no types. */
function canForgetVueTypes(vitest: Vitest): boolean {
  return environmentsOf(vitest)
    .flatMap(({ plugins }) => plugins.filter(({ name }) => name === 'vite:vue'))
    .map(({ api }) => api.options.compiler as { version: string; invalidateTypeCache?: unknown } | null)
    .every(
      (one) =>
        one === null || typeof one.invalidateTypeCache === 'function' || /^3\.[0-2]\./.test(one.version),
    )
}
