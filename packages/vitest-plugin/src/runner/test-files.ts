import type { Change, TestFile } from '@livetest/shared/adapter.ts'
import { hash } from '@livetest/shared/hash.ts'
import { toProjectPath } from '@livetest/shared/paths.ts'
import { readText } from '@livetest/shared/read-text.ts'
import { unrecorded } from '@livetest/shared/trace/runner-tracer.ts'
import type { TestProject, TestSpecification, Vitest } from 'vitest/node'
import { forgetTestFiles } from '../private/caches.ts'
import { isIsolated } from '../private/preload.ts'
import { fileFilterOf } from '../private/scheduling.ts'
import { viteIdOf } from './module-ids.ts'
import { setupHashOf } from './setup-hash.ts'

export type SpecsByFile = Map<string, TestSpecification[]>

export function byFile(root: string, specs: TestSpecification[]): SpecsByFile {
  const files: SpecsByFile = new Map()
  for (const spec of specs) {
    const file = toProjectPath(root, spec.moduleId)
    files.set(file, [...(files.get(file) ?? []), spec])
  }
  return files
}

/** Whether what one file leaves behind can reach another, as with `isolate: false`. A `vm` pool has its own sandboxes. */
export const sharesProcess = ({ project, pool }: TestSpecification): boolean =>
  !isIsolated(project) && pool !== 'typescript' && !pool.startsWith('vm')

/** Vitest's test files, as its own config and the user's filter give them. */
export class TestFiles {
  readonly #vitest: Vitest
  readonly #root: string
  readonly #setups: Map<TestProject, string>
  #all: SpecsByFile = new Map()
  #chosen: SpecsByFile = new Map()
  #sharing = new Set<string>()
  #listed: { filter: string; files: TestFile[] } | undefined

  constructor(vitest: Vitest, root: string, env: NodeJS.ProcessEnv) {
    this.#vitest = vitest
    this.#root = root
    this.#setups = new Map(vitest.projects.map((project) => [project, setupHashOf(project, root, env)]))
    // They are listed again whenever files are added or deleted, whoever asks.
    for (const project of vitest.projects) {
      const glob = project.globTestFiles.bind(project)
      project.globTestFiles = (filters) => unrecorded(() => glob(filters))
    }
  }

  get paths(): string[] {
    return [...this.#all.values()].map(([spec]) => spec!.moduleId)
  }

  specsOf(file: string): TestSpecification[] {
    return this.#chosen.get(file) ?? this.#all.get(file) ?? []
  }

  /** Whether these are all the runs that the file has, and not only those of some projects. */
  isWhole(file: string, specs: TestSpecification[]): boolean {
    return specs.length >= (this.#all.get(file)?.length ?? 0)
  }

  /** Whether this file shares its process with others, and a run of these files leaves one of those out. */
  lacksCompany(file: string, run: ReadonlySet<string>): boolean {
    return this.#sharing.has(file) && [...this.#sharing].some((other) => !run.has(other))
  }

  among(files: string[]): string[] {
    const isTest = (id: string) =>
      this.#vitest.projects.some((project) => project.matchesTestGlob(id, () => readText(id) ?? ''))
    return files.filter((file) => isTest(viteIdOf(this.#root, file)))
  }

  invalidate(changes: Change[]): void {
    // With tests in source files, any edit can make or unmake a test file.
    const isInSource = this.#vitest.projects.some(({ config }) => config.includeSource?.length)
    if (changes.some(({ kind }) => isInSource || kind === 'added' || kind === 'removed'))
      this.#listed = undefined
  }

  async list(): Promise<TestFile[]> {
    const vitest = this.#vitest
    const filter = fileFilterOf(vitest)
    if (this.#listed?.filter === filter.join('\0')) return this.#listed.files
    forgetTestFiles(vitest)
    const specs = await vitest.globTestSpecifications()
    this.#all = byFile(
      this.#root,
      specs.toSorted((a, b) => (a.moduleId < b.moduleId ? -1 : 1)),
    )
    this.#chosen =
      filter.length > 0 ? byFile(this.#root, await vitest.globTestSpecifications(filter)) : this.#all
    const sharing = [...this.#all].filter(([, own]) => own.some(sharesProcess)).map(([file]) => file)
    // One that is added or deleted changes the company of the others.
    const company = hash(sharing.join('\0'))
    this.#sharing = new Set(sharing)
    const files = [...this.#all].map(([file, own]): TestFile => {
      const sharedProcess = this.#sharing.has(file) ? company : undefined
      const setups = own.map(({ project, pool }) => `${this.#setups.get(project)} ${pool}`).toSorted()
      return {
        file,
        setup: hash([...setups, sharedProcess].join()),
        filtered: !this.#chosen.has(file),
        sharedProcess,
      }
    })
    this.#listed = { filter: filter.join('\0'), files }
    return files
  }
}
