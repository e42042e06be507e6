import type ts from 'typescript'
import { canEmitInternals } from './declarations.ts'
import type { Transformer } from './transformer.ts'

// ts-jest keeps one language service for the life of a process, and tells it only of the file in hand. It has
// no public way to be told of the others.

/** The language service that checks a project's types as it transforms. */
export interface Checker {
  typescript: typeof ts
  options: ts.CompilerOptions
  /** The files that the tsconfig includes. */
  roots: string[]
  service: ts.LanguageService
  /** Whether the service has read this file. */
  holds(file: string): boolean
  update(file: string, text: string): void
  /** Makes the next transformer build a new service: this one remembers which files exist. */
  discard(): void
}

interface Compiler {
  _compilerInstance?: Compiler
  _languageService: ts.LanguageService
  _fileContentCache: Map<string, string>
  _updateMemoryCache(text: string, file: string): void
}

interface TsJest {
  _configsFor?(options: object): {
    compilerModule: typeof ts
    parsedTsConfig: ts.ParsedCommandLine
    isolatedModules?: boolean
  }
  _compiler?: Compiler
}

interface Inspected {
  /** The private members that ts-jest lacks. */
  broken: string[]
  checker?: Checker
}

const inspected = new WeakMap<Compiler, Inspected>()

/** `undefined` unless ts-jest transforms this file with knowledge of the others, and lets us follow that. */
export const checkerFor = (transformer: Transformer, file: string): Checker | undefined =>
  inspect(transformer, file).checker

/** The broken hooks of the ts-jest that transforms this file. Like `checkerFor`, it starts the language service. */
export const brokenTsJestHooks = (transformer: Transformer, file: string): string[] =>
  inspect(transformer, file).broken

function inspect(transformer: Transformer, file: string): Inspected {
  const tool = transformer.toolFor(file) as TsJest | undefined
  if (!tool) return { broken: [] }
  const { config, files } = transformer
  const configs = tool._configsFor?.({ config, cacheFS: files })
  if (!configs) {
    const [, toolFile = ''] = config.transform.find(([pattern]) => new RegExp(pattern).test(file)) ?? []
    return { broken: PACKAGE.test(toolFile) || extendsTsJest(tool) ? ['ts-jest#_configsFor'] : [] }
  }
  const compiler = tool._compiler?._compilerInstance ?? tool._compiler
  if (configs.isolatedModules && !compiler?._languageService) return { broken: [] }
  if (!compiler) return { broken: ['ts-jest#_compiler'] }
  const known = inspected.get(compiler)
  if (known) return known

  const configSets = Reflect.get(tool.constructor, '_cachedConfigSets') as unknown[]
  const members = {
    compilerModule: configs.compilerModule,
    parsedTsConfig: configs.parsedTsConfig,
    _cachedConfigSets: Array.isArray(configSets),
    _languageService: compiler._languageService,
    _fileContentCache: compiler._fileContentCache instanceof Map,
    _updateMemoryCache: typeof compiler._updateMemoryCache === 'function',
  }
  const broken = Object.entries(members).flatMap(([name, isThere]) => (isThere ? [] : `ts-jest#${name}`))
  if (broken.length > 0) return { broken }

  const checker: Checker = {
    typescript: configs.compilerModule,
    options: configs.parsedTsConfig.options,
    roots: configs.parsedTsConfig.fileNames,
    service: compiler._languageService,
    holds: (one) => compiler._fileContentCache.has(one),
    update(one, text) {
      files.set(one, text)
      if (this.holds(one)) compiler._updateMemoryCache(text, one)
    },
    discard: () => void configSets.splice(0),
  }
  if (checker.options.stripInternal && !canEmitInternals(checker.typescript))
    broken.push("TypeScript's stripInternal")
  inspected.set(compiler, { broken, checker })
  return { broken, checker }
}

const PACKAGE = /[\\/]node_modules[\\/]ts-jest[\\/]/

/** A preset or a project's own file may make the tool, from the class that ts-jest exports. */
const extendsTsJest = (tool: object | null): boolean =>
  tool !== null &&
  (tool.constructor?.name === 'TsJestTransformer' || extendsTsJest(Object.getPrototypeOf(tool)))
