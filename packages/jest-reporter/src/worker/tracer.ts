import path from 'node:path'
import vm from 'node:vm'
import { isInstalled } from '@livetest/shared/paths.ts'
import { traceActivity } from '@livetest/shared/trace/activity.ts'
import { noteAddon, pathsFor } from '@livetest/shared/trace/modules.ts'
import { intercept, unpatched } from '@livetest/shared/trace/patch.ts'
import type { Transformed } from '../private/packages.ts'
import type { SandboxHooks } from '../private/sandbox.ts'
import { isJests } from '../jest-files.ts'
import { askForScript } from './channel.ts'
import { FLAGS, FLAG_COUNT, withoutProbes } from './flags.ts'
import { type Loaded, type Outcome, type Script, type Wanted, keyOf } from './messages.ts'

const DECLARE = `let ${FLAGS}; (flags) => { ${FLAGS} = flags; return [Function.prototype, globalThis.process] }`

const emptyRun = () => ({
  /** A file that a test rewrites has several scripts. */
  loaded: new Map<string, { wanted: Wanted; scripts: Set<Script> }>(),
  sources: new Set<string>(),
  missing: new Set<string>(),
  /** The installed modules that have asked for one of the project's. */
  packages: new Set<string>(),
  requests: new Map<string, Set<string>>(),
  isReloading: undefined as true | undefined,
  sandbox: undefined as { process: { env: object }; env: object; watched: object } | undefined,
})

/** Records what each test file uses. Make it before Jest is loaded. */
export class Tracer implements SandboxHooks {
  readonly #activity
  readonly #id = process.env.JEST_WORKER_ID
  readonly #flags = new Uint8Array(FLAG_COUNT)
  readonly #scripts = new Map<string, { source: string; script: Script }>()
  #project = ''
  #run = emptyRun()
  #toldAt = Date.now()

  /** `folder` takes the logs of the tests' children. */
  constructor(folder: string) {
    hideProbes(Function.prototype)
    this.#activity = traceActivity({ folder, isRunners: isJests })
  }

  start(project: string, outdated: string[]): void {
    this.#project = project
    for (const key of outdated) this.#scripts.delete(`${project}:${key}`)
    this.#activity.start()
  }

  began(): void {
    // Jest takes every run in one process for worker 1.
    process.env.JEST_WORKER_ID = this.#id
  }

  opened(context: vm.Context): void {
    const [functions, process] = vm.runInContext(DECLARE, context)(this.#flags) as [object, { env: object }]
    hideProbes(functions)
    this.#activity.traceTexts(functions)
    this.#run.sandbox = { process, env: process.env, watched: this.#activity.watchEnv(process.env) }
    process.env = this.#run.sandbox.watched
  }

  internally(load: () => unknown): unknown {
    const { sandbox } = this.#run
    if (!sandbox || sandbox.process.env !== sandbox.watched) return load()
    sandbox.process.env = sandbox.env
    try {
      return load()
    } finally {
      sandbox.process.env = sandbox.watched
    }
  }

  transform(wanted: Wanted, source: string): Transformed {
    const { loaded } = this.#run
    if (loaded.has(keyOf(wanted)) && !isInstalled(wanted.file)) this.#run.isReloading = true
    const use = loaded.get(keyOf(wanted)) ?? { wanted, scripts: new Set() }
    loaded.set(keyOf(wanted), use)
    const key = `${this.#project}:${keyOf(wanted)}`
    if (this.#scripts.get(key)?.source !== source)
      this.#scripts.set(key, { source, script: askForScript({ ...wanted, source }) })
    const { script } = this.#scripts.get(key)!
    if (!use.scripts.has(script)) this.#flagsOf(script).fill(0)
    use.scripts.add(script)
    return script
  }

  read(file: string): void {
    this.#run.sources.add(file)
  }

  resolving(from: string, name: string): void {
    const { requests } = this.#run
    if (name) requests.set(from, (requests.get(from) ?? new Set<string>()).add(name))
  }

  resolved(from: string, file: string): void {
    // The worker opens an addon once, for all the tests that require it.
    if (file.endsWith('.node')) noteAddon(file, this.#activity.note)
    if (isInstalled(from) && !isInstalled(file) && path.isAbsolute(file)) this.#run.packages.add(from)
  }

  unresolved(from: string, name: string): void {
    for (const file of pathsFor(from, name)) this.#run.missing.add(file)
  }

  forWorker<Value>(work: () => Promise<Value>): Promise<Value> {
    return this.#activity.forWorker(work)
  }

  takeWorkers(): Outcome['own'] {
    const since = this.#toldAt
    this.#toldAt = Date.now()
    return { activity: this.#activity.takeWorkers(), since }
  }

  take(): Outcome['trace'] {
    const { loaded, sources, requests, missing, packages, isReloading, sandbox } = this.#run
    this.#run = emptyRun()
    if (!sandbox) return undefined
    const { texts, ...activity } = this.#activity.take()
    const files = new Set([...loaded.values()].map(({ wanted }) => wanted.file))
    const modules = [...loaded.values()]
      .filter(({ wanted }) => !isInstalled(wanted.file))
      .map(({ wanted, scripts }): Loaded => ({ ...wanted, entered: this.#useOf([...scripts], texts) }))
    const read = [...activity.read, ...[...sources].filter((file) => !files.has(file) || isInstalled(file))]
    return {
      modules,
      isReloading,
      isLoadedByPackage: [...packages].some((file) => files.has(file)) || undefined,
      activity: { ...activity, read },
      missing: [...missing],
      requests: [...requests]
        .filter(([from]) => files.has(from))
        .flatMap(([from, names]) => [...names].map((name): [string, string] => [from, name]))
        // A package's own files do not come or go, but a manual mock can take the place of what it imports.
        .filter(([from, name]) => !isInstalled(from) || !name.startsWith('.')),
    }
  }

  #useOf(scripts: Script[], texts: string[]): Loaded['entered'] {
    const [script] = scripts
    if (!script || scripts.length > 1) return undefined
    const code = texts.length > 0 ? withoutProbes(script.code) : ''
    if (texts.some((text) => code.includes(text))) return 'text'
    return [...this.#flagsOf(script)].flatMap((flag, index) => (flag ? [index] : []))
  }

  #flagsOf({ firstFlag, flagCount }: Script): Uint8Array {
    return this.#flags.subarray(firstFlag, firstFlag + flagCount)
  }
}

/** A function that is shown, compared or sent elsewhere as text must not carry a probe. */
function hideProbes(functionPrototype: object): void {
  const toText: (this: unknown) => string = Reflect.get(functionPrototype, 'toString')
  intercept(functionPrototype, 'toString', (_call, _args, self) =>
    withoutProbes(toText.call(unpatched(self as object))),
  )
}
