import fs from 'node:fs'
import { isBuiltin } from 'node:module'
import path from 'node:path'
import type { Change, Input, Module } from '@livetest/shared/adapter.ts'
import { type Span, outlineJavaScript, packageOutline } from '@livetest/shared/outline/javascript.ts'
import type { Link } from '@livetest/shared/outline/javascript/top-level.ts'
import { importNameOf, isInstalled, toProjectPath } from '@livetest/shared/paths.ts'
import { isWithin } from '@livetest/shared/trace/absolute-paths.ts'
import type { NativeSettings } from '@livetest/shared/trace/native-settings.ts'
import type { RunnerRecord } from '@livetest/shared/trace/runner-record.ts'
import { within } from '@livetest/shared/trace/runner-tracer.ts'
import { inputFilter } from '@livetest/shared/trace/to-inputs.ts'
import type { DevEnvironment, EnvironmentModuleNode } from 'vite'
import type { TestProject, Vitest } from 'vitest/node'
import { forgetResolutions, forgetTransforms, forgetVueTypes } from '../private/caches.ts'
import { type Transforms, watchTransforms } from '../private/transforms.ts'
import { moduleIdOf, parseModuleId, viteIdOf, withoutQuery } from './module-ids.ts'
import { PluginCaches } from './plugin-caches.ts'
import { reportFoldersOf } from './report-folders.ts'
import { ScannedSources } from './scanned-sources.ts'

/** A module, with what is needed to read a worker's trace of it. */
export interface Described {
  module: Module
  spans: Span[]
  /** It imports a name that it works out as it runs. */
  isOpenEnded: boolean
  /** It is a package's, and may import the project's own modules. */
  loadsProject: boolean
}

const COMPUTED_IMPORT = /__vite_ssr_dynamic_import__\((?!\s*(["'])[^"']*\1\s*[,)])/
const EVENTS = { added: 'create', removed: 'delete', changed: 'update', touched: 'update' } as const

/** Projects may share one. */
export const environmentsOf = ({ projects }: Vitest): Set<DevEnvironment> =>
  new Set(projects.flatMap(({ vite }) => Object.values(vite.environments)))

/** The project's modules as Vite compiles them. */
export class Modules {
  readonly #vitest: Vitest
  readonly #root: string
  readonly #portableRoot: string
  readonly #settings: NativeSettings
  readonly #record: RunnerRecord
  readonly #isInput: (file: string) => boolean
  readonly #scanned = new ScannedSources()
  readonly #caches: PluginCaches
  readonly #transforms = new Map<DevEnvironment, Transforms>()
  readonly #described = new Map<string, Described>()

  constructor(vitest: Vitest, root: string, settings: NativeSettings, record: RunnerRecord) {
    this.#vitest = vitest
    this.#root = root
    this.#portableRoot = viteIdOf(root, '.')
    this.#settings = settings
    this.#record = record
    const [isInput, reports] = [inputFilter(root), new Set(reportFoldersOf(vitest))]
    this.#isInput = (file) => isInput(file) && !isWithin(reports, file)
    this.#caches = new PluginCaches(record, environmentsOf(vitest))
    for (const environment of environmentsOf(vitest))
      this.#transforms.set(environment, watchTransforms(environment, record, this.#caches))
  }

  async invalidate(changes: Change[]): Promise<void> {
    const environments = [...this.#transforms.keys()]
    for (const change of changes) {
      const file = viteIdOf(this.#root, change.path)
      const event = EVENTS[change.kind]
      if (change.kind === 'changed') this.#caches.noteChange(path.resolve(file))
      if (this.#scanned.hasLostClass(path.resolve(file))) this.#record.isOutdated = true
      await within(this.#record.note, () =>
        Promise.all(environments.map(({ pluginContainer }) => pluginContainer.watchChange(file, { event }))),
      )
      for (const environment of environments) forgetVueTypes(environment, file)
      this.#forget(file)
    }
    if (changes.some(({ kind }) => kind === 'added' || kind === 'removed'))
      environments.forEach(forgetResolutions)
  }

  /** Global set-up may have built again what was compiled before it ran. */
  forgetAll(): void {
    for (const environment of this.#transforms.keys()) {
      for (const file of environment.moduleGraph.fileToModulesMap.keys()) this.#forget(file)
      forgetResolutions(environment)
    }
  }

  /** Compiles these modules anew. */
  async compile(ids: string[]): Promise<Module[]> {
    const wanted = ids.flatMap((id) => this.#parse(id) ?? [])
    for (const { viteId } of wanted) this.#forget(withoutQuery(viteId))
    const modules: Module[] = []
    // A part of a file, such as `App.vue?type=style`, is cut from what compiling the whole has left.
    for (const isPart of [false, true]) {
      const wave = wanted.filter(({ viteId }) => viteId.includes('?') === isPart)
      const described = await Promise.all(
        wave.map((one) => this.describe(one.project, one.environment, one.viteId)),
      )
      modules.push(...described.flatMap((one) => one?.module ?? []))
    }
    return modules
  }

  /** Compiles a module if that has not been done, so that the next run need not wait for it. */
  async prepare(id: string): Promise<void> {
    const wanted = this.#described.has(id) ? undefined : this.#parse(id)
    if (wanted && !wanted.viteId.includes('?'))
      await this.describe(wanted.project, wanted.environment, wanted.viteId)
  }

  wasCompiled(project: TestProject, environmentName: string, viteId: string): boolean {
    return this.#transforms.get(project.vite.environments[environmentName]!)?.has(viteId) ?? false
  }

  /** Nothing, if it does not compile. */
  async describe(
    project: TestProject,
    environmentName: string,
    viteId: string,
  ): Promise<Described | undefined> {
    const environment = project.vite.environments[environmentName]
    if (!environment) return undefined
    const { moduleGraph } = environment
    const known = moduleGraph.getModuleById(viteId)
    const result =
      known?.transformResult ?? (await environment.transformRequest(known?.url ?? viteId).catch(() => null))
    const node = moduleGraph.getModuleById(viteId)
    const transform = this.#transforms.get(environment)?.get(viteId)
    if (!result || !node || !transform) return undefined

    const idOf = (one: string) =>
      moduleIdOf(this.#root, { project: project.name, environment: environmentName, viteId: one })
    const id = idOf(viteId)
    const cached = this.#described.get(id)
    if (cached?.module.compiledAt === transform.startedAt) return cached

    const code = result.code.replace(/\n*\/\/# source(MappingSource|MappingURL|URL)=.*/g, '').trimEnd()
    const portable = (text: string) => text.replaceAll(this.#portableRoot, '')
    const { outline, spans } = isInstalled(viteId)
      ? packageOutline(portable(code))
      : outlineJavaScript(code, portable, linkerOf(node, environment, idOf))
    const file = fileOf(node)
    const linked = [...node.importedModules].flatMap((one) => fileOf(one) ?? [])
    const imported = [...node.importedModules].flatMap((one) => (one.type !== 'asset' && fileOf(one)) || [])
    if (file && !isInstalled(file)) this.#settings.of(path.dirname(file))

    const relative = (files: string[]) =>
      files.filter((one) => !isInstalled(one)).map((one) => toProjectPath(this.#root, one))
    const unresolved = [...(result.deps ?? []), ...(result.dynamicDeps ?? [])].filter(
      (one) => !/^(\/|node:)/.test(one),
    )
    const watched = linked.filter(
      (one) => (!imported.includes(one) || transform.read.has(one)) && this.#isInput(one),
    )
    for (const rules of this.#scanned.note(viteId, code, watched))
      this.#record.add(`file:${rules}`, 'modules', transform.startedAt)
    const inputs: Input[] = [
      ...watched.map((one): Input => `file:${toProjectPath(this.#root, one)}`),
      ...relative([...transform.listed]).map((one): Input => `list:${one}`),
      ...unresolved.map((one): Input => `name:${importNameOf(one)}`),
      ...(transform.isOpenEnded || !file ? ['name:' as const] : []),
    ]
    const name = file ? toProjectPath(this.#root, file) : viteId.replaceAll('\0', '')
    const module = {
      id,
      file: name,
      outline,
      imports: relative(imported),
      inputs,
      compiledAt: transform.startedAt,
    }
    const isOpenEnded = COMPUTED_IMPORT.test(code)
    const described = isInstalled(viteId)
      ? { module, spans, isOpenEnded: false, loadsProject: isOpenEnded || module.imports.length > 0 }
      : { module, spans, isOpenEnded, loadsProject: false }
    this.#described.set(id, described)
    return described
  }

  #parse(id: string) {
    const ref = parseModuleId(this.#root, id)
    const project = this.#vitest.projects.find(({ name }) => name === ref.project)
    return project && { ...ref, project }
  }

  #forget(file: string): void {
    this.#vitest.invalidateFile(file)
    forgetTransforms(this.#vitest, file)
  }
}

/** Leads the specifiers in a module's compiled code, which are URLs, to the ids of their modules. */
function linkerOf(
  node: EnvironmentModuleNode,
  { config }: DevEnvironment,
  idOf: (viteId: string) => string,
): Link {
  // A module that was compiled by its id before any import led to it has that for its URL.
  const urlsOf = ({ url, id }: EnvironmentModuleNode) =>
    id && path.isAbsolute(id)
      ? [url, path.posix.join('/@fs', id), `/${path.posix.relative(config.root, id)}`]
      : [url]
  const targets = new Map(
    [...node.importedModules].flatMap((one) => urlsOf(one).map((url) => [url, one.id] as const)),
  )
  return (specifier) => {
    if (isBuiltin(specifier)) return ''
    const target = targets.get(specifier)
    return target && !isInstalled(target) ? idOf(target) : undefined
  }
}

/** Nothing, for a module that a plugin makes up. */
const fileOf = ({ file }: EnvironmentModuleNode) =>
  file && path.isAbsolute(file) && !file.includes('\0') && fs.existsSync(file)
    ? path.resolve(file)
    : undefined
