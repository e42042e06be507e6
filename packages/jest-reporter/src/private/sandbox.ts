import fs from 'node:fs'
import type vm from 'node:vm'
import { intercept, quietly, unobserved } from '@livetest/shared/trace/patch.ts'
import type { Wanted } from '../worker/messages.ts'
import {
  type Jest,
  type ProjectConfig,
  SUPPORTS,
  type ScriptTransformer,
  type Support,
  type Transformed,
} from './packages.ts'

// Jest has no hook between a test's runtime and the disk. Its transformer is the one object that is handed every
// source, in Jest 29 and 30 alike, so a worker replaces its methods.

export interface SandboxHooks {
  /** A test file's run begins. */
  began(): void
  /** Its environment has been made, and nothing has run in it. */
  opened(context: vm.Context): void
  transform(wanted: Wanted, source: string): Transformed
  /** The runtime has read a file in order to load it. */
  read(file: string): void
  resolving(from: string, name: string): void
  resolved(from: string, file: string): void
  unresolved(from: string, name: string): void
  /** Runs the loading of code that the worker keeps for later tests too. */
  forWorker<Value>(load: () => Promise<Value>): Promise<Value>
  /** Runs the loading of Jest's own code into the sandbox. */
  internally(load: () => unknown): unknown
}

type Relay = ScriptTransformer & { _cacheFS: Map<string, string> }
type Environment = { getVmContext?(): vm.Context | null }

const { readFileSync } = fs
const RESOLVING = [
  'resolveModule',
  'resolveModuleAsync',
  'getMockModule',
  'getMockModuleAsync',
  'resolveStubModuleName',
]

/** `onConsole` gets the console of each test file, before anything is printed. */
export async function hookSandboxes(
  jest: Jest,
  config: ProjectConfig,
  hooks: SandboxHooks,
  onConsole: (console: unknown) => void,
): Promise<void> {
  const sample = await jest('@jest/transform').createScriptTransformer({ ...config, transform: [] })
  const prototype = Object.getPrototypeOf(sample) as Relay
  const relay = (file: string, options: Support, source: string, suffix = '') => {
    const form = SUPPORTS.map((name) => Number(options[name] === true)).join('') + suffix
    return { ...hooks.transform({ file, form }, source), originalCode: source }
  }

  Object.assign(prototype, {
    // The tools themselves live in the runner's process.
    async loadTransformers(this: Relay) {
      const files = this._cacheFS
      if (files.size === 0) return
      hooks.began()
      // The runtime looks here before it reads, so its reads stay apart from those of the test.
      files.get = (file) => {
        const text = Map.prototype.get.call(files, file) ?? quietly(() => readFileSync(file, 'utf8'))
        if (text !== undefined) files.set(file, text)
        hooks.read(file)
        return text
      }
    },
    canTransformSync: () => true,
    transform: relay,
    transformAsync: async (file: string, options: Support, source: string) =>
      relay(file, options, source, 'a'),
    transformSource: (file: string, source: string, options: Support) => relay(file, options, source, 's'),
    transformJson(
      this: Relay,
      file: string,
      options: Support & { isInternalModule?: boolean },
      source: string,
    ) {
      return options.isInternalModule || !this.shouldTransform(file)
        ? source
        : relay(file, options, source).code
    },
  })

  intercept(prototype, 'requireAndTranspileModule', async (call, args) => {
    const loaded = (await hooks.forWorker(async () => call(args))) as new () => Environment
    if (typeof loaded !== 'function' || !loaded.prototype) return loaded
    return new Proxy(loaded, {
      construct(target, given) {
        onConsole((given[1] as { console?: unknown } | undefined)?.console)
        const made = Reflect.construct(target, given) as Environment
        const context = made.getVmContext?.()
        if (context) hooks.opened(context)
        return made
      },
    })
  })
  intercept(jest('jest-runtime').default.prototype, 'requireInternalModule', (call, args) =>
    hooks.internally(() => call(args)),
  )

  // The resolver keeps its answers, so only the first test would be seen to look for a file.
  const resolver = jest('jest-resolve').default.prototype
  for (const method of RESOLVING) {
    intercept(resolver, method, (call, args) => {
      const [from, name] = args as [string, string]
      hooks.resolving(from, name)
      try {
        const found = unobserved(() => call(args))
        const tell = (file: unknown) => typeof file === 'string' && hooks.resolved(from, file)
        if (found instanceof Promise) found.then(tell, () => hooks.unresolved(from, name))
        else tell(found)
        return found
      } catch (error) {
        hooks.unresolved(from, name)
        throw error
      }
    })
  }
  intercept(resolver, 'resolveModuleFromDirIfExists', (call, args) => unobserved(() => call(args)))
}
