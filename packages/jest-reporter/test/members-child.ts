// Runs in a project, on the Jest under test, and prints what the checks find as its members are damaged.
import path from 'node:path'
import { type Damage, damage, underEach } from '../../../test/support/damage.ts'
import { declarationsOf } from '../src/private/declarations.ts'
import { brokenHooks } from '../src/private/members.ts'
import { type Jest, jestIn } from '../src/private/packages.ts'
import { createTransformer } from '../src/private/transformer.ts'
import { brokenTsJestHooks, checkerFor } from '../src/private/ts-jest.ts'
import { readConfigs } from '../src/runner/projects.ts'

const real = jestIn(process.cwd())
const { config } = (await readConfigs(real, process.cwd(), [])).projects[0]!
// A package's own exports cannot be removed, so the checks get copies.
const copies = new Map<string, object>()
const jest = ((name: Parameters<Jest>[0]) =>
  copies.get(name) ?? copies.set(name, { ...real(name) }).get(name)) as Jest
const sample = await jest('@jest/transform').createScriptTransformer({ ...config, transform: [] })

const OWNERS: Record<string, unknown> = {
  '@jest/core': jest('@jest/core'),
  '@jest/test-result': jest('@jest/test-result'),
  SearchSource: jest('@jest/core').SearchSource,
  HasteMap: jest('jest-haste-map').default.getStatic(config),
  JestHook: jest('jest-watcher').JestHook,
  Resolver: jest('jest-resolve').default,
  Runtime: jest('jest-runtime').default,
  ScriptTransformer: sample.constructor,
}

function damageTo(name: string): Damage {
  if (name.endsWith('#_cacheFS'))
    return damage(jest('@jest/transform'), 'createScriptTransformer', () => () => sample)
  const [owner, ...keys] = name.replace('#', '.prototype.').split('.')
  return damage(OWNERS[owner!], keys.join('.'))
}

// A Jest that has nothing fails every check.
const names = await brokenHooks((() => ({})) as unknown as Jest, config)
const sound = await brokenHooks(real, config)
const damaged = await underEach(Object.fromEntries(names.map((name) => [name, damageTo(name)])), () =>
  brokenHooks(jest, config),
)

const transformer = await createTransformer(real, config)
const inspect = (name: string) => {
  const file = path.resolve(name)
  return {
    broken: brokenTsJestHooks(transformer, file),
    isChecked: checkerFor(transformer, file) !== undefined,
  }
}
const { service } = checkerFor(transformer, path.resolve('checked.ts'))!
const declarations = declarationsOf(service, path.resolve('checked.ts'))?.outputFiles[0]?.text
const tools = Object.fromEntries(
  ['checked.ts', 'wrapped.ts', 'isolated.ts', 'plain.js'].map((name) => [name, inspect(name)]),
)

const toolFor = (name: string): any => transformer.toolFor(path.resolve(name))
const tool = toolFor('checked.ts')
const configs = tool._configsFor({ config: transformer.config, cacheFS: transformer.files })
const [entry] = tool.constructor._cachedConfigSets
const compiler = entry.compiler._compilerInstance
const frozenOptions = (typescript: any) => ({
  ScriptSnapshot: typescript.ScriptSnapshot,
  createLanguageService: (host: any) =>
    Object.assign(typescript.createLanguageService(host), {
      getProgram: () => ({ getCompilerOptions: () => ({ ...host.getCompilationSettings() }) }),
    }),
})
const TS_JEST: Record<string, Damage> = {
  'ts-jest#_configsFor': damage(tool, '_configsFor'),
  'ts-jest#_compiler': damage(entry, 'compiler'),
  'ts-jest#_cachedConfigSets': damage(tool.constructor, '_cachedConfigSets', () => ({ find: () => entry })),
  'ts-jest#compilerModule': damage(configs, 'compilerModule'),
  'ts-jest#parsedTsConfig': damage(configs, 'parsedTsConfig'),
  'ts-jest#_languageService': damage(compiler, '_languageService'),
  'ts-jest#_fileContentCache': damage(compiler, '_fileContentCache'),
  'ts-jest#_updateMemoryCache': damage(compiler, '_updateMemoryCache'),
  "TypeScript's stripInternal": damage(configs, 'compilerModule', frozenOptions),
}
const damagedTsJest = await underEach(TS_JEST, () => {
  // What is found is kept for each compiler, so each check gets a new one.
  if (entry.compiler) entry.compiler._compilerInstance = Object.create(compiler)
  return inspect('checked.ts').broken
})
const { wrapped } = await underEach(
  { wrapped: damage(tool, '_configsFor') },
  () => inspect('wrapped.ts').broken,
)

const outcome = { sound, damaged: { ...damaged, ...damagedTsJest }, tools, wrapped, declarations }
export type Outcome = typeof outcome
console.log(JSON.stringify(outcome))
