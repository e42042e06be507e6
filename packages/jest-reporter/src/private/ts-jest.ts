import type ts from 'typescript'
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
  _languageService?: ts.LanguageService
  _fileContentCache: Map<string, string>
  _updateMemoryCache(text: string, file: string): void
}

interface TsJest {
  _configsFor?(options: object): { compilerModule: typeof ts; parsedTsConfig: ts.ParsedCommandLine }
  _compiler: Compiler
}

const checkers = new WeakMap<Compiler, Checker>()

/** Nothing, unless ts-jest transforms this file with knowledge of the others. */
export function checkerFor(transformer: Transformer, file: string): Checker | undefined {
  const tool = transformer.toolFor(file) as TsJest | undefined
  const { config, files } = transformer
  const configs = tool?._configsFor?.({ config, cacheFS: files })
  if (!tool || !configs) return undefined
  const compiler = tool._compiler._compilerInstance ?? tool._compiler
  if (!compiler._languageService) return undefined
  if (!checkers.has(compiler)) {
    checkers.set(compiler, {
      typescript: configs.compilerModule,
      options: configs.parsedTsConfig.options,
      roots: configs.parsedTsConfig.fileNames,
      service: compiler._languageService,
      holds: (one) => compiler._fileContentCache.has(one),
      update(one, text) {
        files.set(one, text)
        if (this.holds(one)) compiler._updateMemoryCache(text, one)
      },
      discard: () => void Reflect.get(tool.constructor, '_cachedConfigSets').splice(0),
    })
  }
  return checkers.get(compiler)
}
