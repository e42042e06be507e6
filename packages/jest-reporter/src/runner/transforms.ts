import path from 'node:path'
import { hash } from '@livetest/shared/hash.ts'
import { isInstalled } from '@livetest/shared/paths.ts'
import type { NativeSettings } from '@livetest/shared/trace/native-settings.ts'
import type { RunnerRecord } from '@livetest/shared/trace/runner-record.ts'
import type { Jest, Support, Transformed } from '../private/packages.ts'
import { type Transformer, createTransformer } from '../private/transformer.ts'
import { type Checker, brokenTsJestHooks, checkerFor } from '../private/ts-jest.ts'
import { contentHashOf } from '../sources.ts'
import { Program } from '../types/program.ts'
import type { Project } from './projects.ts'
import { ToolUses } from './tool-uses.ts'
import { TransformCache } from './transform-cache.ts'

const TYPED = /\.([cm]?[jt]s|[jt]sx)$/

/** One project's real transform, with a cache on disk that goes by content. Make one call at a time. */
export class Transforms {
  readonly #jest: Jest
  readonly #project: Project
  readonly #settings: NativeSettings
  readonly #record: RunnerRecord
  readonly #cache: TransformCache
  readonly #tools: ToolUses
  /** Those of the settings, as the tools first read them. */
  readonly #hashes = new Map<string, string>()
  #checkers = new Set<Checker>()
  /** Each language service, with a file that it transforms. */
  #programs = new Map<Checker, { program: Program; sample: string }>()
  #transformer: Transformer | undefined

  constructor(jest: Jest, project: Project, settings: NativeSettings, record: RunnerRecord) {
    this.#jest = jest
    this.#project = project
    this.#settings = settings
    this.#record = record
    const { cacheDirectory, id } = project.config
    this.#cache = new TransformCache(path.join(cacheDirectory, `livetest-${id}`), record)
    this.#tools = new ToolUses(record, this.#cache, (file) =>
      [...this.#checkers].some((one) => one.holds(file)),
    )
  }

  get programs(): Program[] {
    return [...this.#programs.values()].map(({ program }) => program)
  }

  async transformer(): Promise<Transformer> {
    if (this.#transformer) return this.#transformer
    const transformer = await this.#tools.follow(() => createTransformer(this.#jest, this.#project.config))
    // Jest calls these itself for global set-up, whose own uses they are not.
    for (const name of ['transformSource', 'transformSourceAsync'] as const) {
      const real = transformer[name].bind(transformer)
      const followed: typeof real = (file, ...rest) =>
        this.#tools.follow(() => real(file, ...rest), file) as never
      Reflect.set(transformer, name, followed)
    }
    return (this.#transformer = transformer)
  }

  /** The program whose types this file's transform rests on, if it rests on any. */
  async programOf(file: string): Promise<Program | undefined> {
    const checker = await this.#checkerFor(file)
    if (checker && !this.#programs.has(checker))
      this.#programs.set(checker, { program: new Program(checker), sample: file })
    return checker && this.#programs.get(checker)!.program
  }

  /** Returns the files whose transforms rest on types that have changed. `isMoved`: files have come or gone. */
  async refresh(hints: ReadonlySet<string>, isMoved: boolean): Promise<Set<string>> {
    const programs = this.#programs
    const outdated = [...programs.values()].flatMap(({ program }) => [...program.refresh(hints)])
    if (!isMoved || programs.size === 0) return new Set(outdated)
    for (const checker of programs.keys()) checker.discard()
    this.#transformer = undefined
    this.#programs = new Map()
    this.#checkers = new Set()
    for (const entry of programs.values()) {
      const checker = (await this.#checkerFor(entry.sample))!
      this.#programs.set(checker, entry)
      outdated.push(...entry.program.renew(checker))
    }
    return new Set(outdated)
  }

  async transform(file: string, source: string, support: Support, isAsync: boolean): Promise<Transformed> {
    const transformer = await this.transformer()
    const program = await this.programOf(file)
    const { config, setup } = this.#project
    const near = this.#settings.of(isInstalled(file) ? config.rootDir : path.dirname(file))
    const key = hash(
      JSON.stringify([source, setup, near.map((one) => this.#hashOf(one)), program?.fingerprintOf(file)]),
    )
    const name = hash(JSON.stringify([file, support]))
    // With a broken hook or an untraced program, the key lacks something.
    const isCached = config.cache && !this.#record.isIncomplete
    const stored = isCached ? this.#cache.load(name, key) : undefined
    if (stored) return stored

    transformer.files.set(file, source)
    const options = { ...support, instrument: false }
    const text = source.replace(/^#!.*/, '')
    const transformed = await transformer[isAsync ? 'transformSourceAsync' : 'transformSource'](
      file,
      text,
      options,
    )
    if (!this.#record.isIncomplete) this.#cache.store(name, key, transformed)
    return transformed
  }

  async #checkerFor(file: string): Promise<Checker | undefined> {
    const transformer = await this.transformer()
    if (!TYPED.test(file) || isInstalled(file)) return undefined
    return this.#tools.follow(() => {
      const checker = checkerFor(transformer, file)
      if (checker) this.#checkers.add(checker)
      this.#record.noteBrokenHooks(brokenTsJestHooks(transformer, file))
      return checker
    })
  }

  #hashOf(file: string): string {
    if (!this.#hashes.has(file)) this.#hashes.set(file, contentHashOf(file))
    return this.#hashes.get(file)!
  }
}
