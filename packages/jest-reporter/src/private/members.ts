import type { Jest, ProjectConfig } from './packages.ts'

// Private members change in minor versions, and a hook on one that is gone does nothing, with no error.

/** By owner, the functions that we call or replace. */
const FUNCTIONS = {
  '@jest/core.': ['getVersion', 'SearchSource'],
  'SearchSource#': ['isTestFilePath', 'getTestPaths'],
  '@jest/test-result.': ['makeEmptyAggregatedTestResult', 'buildFailureTestResult'],
  'HasteMap.': ['getModuleMapFromJSON'],
  'HasteMap#': ['emit'],
  'JestHook#': ['getEmitter'],
  'Resolver.': ['clearDefaultResolverCache'],
  'Resolver#': [
    'resolveModule',
    'resolveModuleAsync',
    'getMockModule',
    'getMockModuleAsync',
    'resolveStubModuleName',
    'resolveModuleFromDirIfExists',
  ],
  'Runtime.': ['createContext', 'createResolver'],
  'Runtime#': ['requireInternalModule'],
  'ScriptTransformer#': [
    'loadTransformers',
    'transform',
    'transformAsync',
    'transformSource',
    'transformSourceAsync',
    'transformJson',
    'shouldTransform',
    'requireAndTranspileModule',
    '_getTransformer',
    '_getCacheKey',
    '_getCacheKeyAsync',
  ],
}

/** The private members that Jest should have, and lacks or has in another shape. Any project's config will do. */
export async function brokenHooks(jest: Jest, config: ProjectConfig): Promise<string[]> {
  const files = new Map<string, string>()
  const transformer = await attempt(() =>
    jest('@jest/transform').createScriptTransformer({ ...config, transform: [] }, files),
  )
  const hasteMap = () => jest('jest-haste-map').default.getStatic(config)
  const owners: Record<keyof typeof FUNCTIONS, () => object> = {
    '@jest/core.': () => jest('@jest/core'),
    'SearchSource#': () => jest('@jest/core').SearchSource.prototype,
    '@jest/test-result.': () => jest('@jest/test-result'),
    'HasteMap.': hasteMap,
    'HasteMap#': () => hasteMap().prototype,
    'JestHook#': () => jest('jest-watcher').JestHook.prototype,
    'Resolver.': () => jest('jest-resolve').default,
    'Resolver#': () => jest('jest-resolve').default.prototype,
    'Runtime.': () => jest('jest-runtime').default,
    'Runtime#': () => jest('jest-runtime').default.prototype,
    'ScriptTransformer#': () => Object.getPrototypeOf(transformer),
  }
  const broken = Reflect.get(transformer ?? {}, '_cacheFS') === files ? [] : ['ScriptTransformer#_cacheFS']
  for (const [prefix, keys] of Object.entries(FUNCTIONS)) {
    const owner = (await attempt(owners[prefix as keyof typeof owners])) ?? {}
    broken.push(
      ...keys.filter((key) => typeof Reflect.get(owner, key) !== 'function').map((key) => prefix + key),
    )
  }
  return broken
}

/** `undefined` if it throws. */
const attempt = <Value>(work: () => Value | Promise<Value>) =>
  Promise.resolve()
    .then(work)
    .catch(() => undefined)
