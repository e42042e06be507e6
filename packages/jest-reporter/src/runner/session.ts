import path from 'node:path'
import type { AdapterContext, Change, TestFile } from '@livetest/shared/adapter.ts'
import { hash } from '@livetest/shared/hash.ts'
import { toProjectPath } from '@livetest/shared/paths.ts'
import { NativeSettings } from '@livetest/shared/trace/native-settings.ts'
import type { RunnerRecord } from '@livetest/shared/trace/runner-record.ts'
import type { GlobalConfig, Jest } from '../private/packages.ts'
import { mayHaveObsoleteFiles } from '../snapshots.ts'
import type { Layout } from '../worker/messages.ts'
import { Modules, type Place } from './modules.ts'
import { type Configs, type Project, crawl, mayRunInBand, testsIn } from './projects.ts'
import { Transforms } from './transforms.ts'

export interface OpenProject extends Project, Place {
  modules: Modules
  /** The test files that the user's own filter keeps. */
  chosen: ReadonlySet<string>
}

/** Jest's projects as they are on disk, for as long as their settings hold. */
export class Session {
  readonly jest: Jest
  readonly root: string
  readonly global: GlobalConfig
  readonly record: RunnerRecord
  readonly settings: NativeSettings
  readonly projects: OpenProject[]
  /** What a worker must know. A new one after files have come or gone. */
  layout!: Layout
  tests: TestFile[] = []
  /** A snapshot file may have lost its test file, which fails Jest's own run. */
  hasObsoleteFiles = false
  #turn: Promise<unknown> = Promise.resolve()

  constructor(jest: Jest, adapter: AdapterContext, { global, projects }: Configs, record: RunnerRecord) {
    this.jest = jest
    this.root = adapter.root
    this.global = global
    this.record = record
    this.settings = new NativeSettings(record)
    this.projects = projects.map((project) => {
      const { cacheDirectory, haste, snapshotResolver } = project.config
      record.ignore(cacheDirectory)
      record.addScripts([haste.hasteImplModulePath || [], snapshotResolver || []].flat())
      // `crawl` gives it the rest.
      const open = {
        ...project,
        record,
        transforms: new Transforms(jest, project, this.settings, record),
      } as OpenProject
      return Object.assign(open, { modules: new Modules(adapter, open) })
    })
  }

  /** Transforms take turns, so that what each reads is known. */
  inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const result = this.#turn.then(work)
    this.#turn = result.catch(() => {})
    return result
  }

  async invalidate(changes: Change[]): Promise<void> {
    const startedAt = Date.now()
    const files = new Set(changes.map((change) => path.resolve(this.root, change.path)))
    const isMoved = changes.some(({ kind }) => kind === 'added' || kind === 'removed')
    const isSourceMoved = changes.some(
      ({ kind, path: file }) =>
        (kind === 'added' || kind === 'removed') && /\.([cm]?[jt]sx?|json)$/.test(file),
    )
    // With haste, a file's content gives it its name.
    const isRenamed = files.size > 0 && this.projects.some(({ config }) => config.haste.hasteImplModulePath)
    await this.inTurn(async () => {
      if (isMoved || isRenamed) await this.crawl()
      for (const { modules } of this.projects)
        await modules.invalidate(files, { isMoved: isMoved || isRenamed, isSourceMoved }, startedAt)
    })
  }

  async crawl(): Promise<void> {
    const { jest, root, global } = this
    jest('jest-resolve').default.clearDefaultResolverCache()
    for (const project of this.projects) {
      project.context = await crawl(jest, global, project.config)
      project.tests = new Set(testsIn(jest, project.context))
      const { tests } = await new (jest('@jest/core').SearchSource)(project.context).getTestPaths(
        global,
        project.config,
      )
      project.chosen = new Set(project.isSelected ? tests.map((test) => test.path) : [])
    }
    const obsolete = await Promise.all(
      this.projects.map(({ context }) => mayHaveObsoleteFiles(jest, context)),
    )
    this.hasObsoleteFiles = obsolete.includes(true)
    const layouts = this.projects.map(({ name, config, context }) => [
      name,
      { config, moduleMap: context.moduleMap.toJSON() },
    ])
    const isInBand = mayRunInBand(global, this.projects.flatMap(({ tests }) => [...tests]).length)
    this.layout = { root, global, mayRunInBand: isInBand, projects: Object.fromEntries(layouts) }
    this.tests = [...new Set(this.projects.flatMap(({ tests }) => [...tests]))].map((file) => {
      const projects = this.projectsOf(file)
      return {
        file: toProjectPath(root, file),
        setup: hash([isInBand, ...projects.map(({ setup }) => setup)].join()),
        filtered: !projects.some(({ chosen }) => chosen.has(file)),
      }
    })
  }

  /** Those of these paths that would be test files. */
  testsAmong(files: string[]): string[] {
    const searches = this.projects.map(({ context }) => new (this.jest('@jest/core').SearchSource)(context))
    return files.filter((file) =>
      searches.some((search) => search.isTestFilePath(path.resolve(this.root, file))),
    )
  }

  /** The projects in which a test file runs. */
  projectsOf(file: string): OpenProject[] {
    const all = this.projects.filter(({ tests }) => tests.has(file))
    return all.some(({ isSelected }) => isSelected) ? all.filter(({ isSelected }) => isSelected) : all
  }
}
