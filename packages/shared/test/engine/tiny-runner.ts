import fs from 'node:fs'
import path from 'node:path'
import { setTimeout } from 'node:timers/promises'
import vm from 'node:vm'
import type { FileReport, Graph, Input, Module, Runner, Trace } from '../../src/adapter.ts'
import { messageOf } from '../../src/errors.ts'
import { outlineJavaScript } from '../../src/outline/javascript.ts'

// A runner and a graph for tiny CommonJS projects, on the public adapter interface alone.
// `require` takes a path from the root, and a test file is one test.

const importsIn = (code: string): string[] =>
  [...code.matchAll(/require\('(.+?)'\)/g)].map(([, file]) => file!)

export const tinyGraph = (root: string): Graph => ({
  owns: (file) => file.endsWith('.js'),
  invalidate: () => false,
  imports: async (files) =>
    files.map((file) => {
      const isFile = fs.statSync(path.join(root, file), { throwIfNoEntry: false })?.isFile()
      return {
        resolved: isFile ? importsIn(fs.readFileSync(path.join(root, file), 'utf8')) : [],
        unresolved: [],
      }
    }),
})

/** What a test file's `await pause()` calls. */
export type Pause = (file: string, signal: AbortSignal) => unknown

/** The engine tells before from after by the millisecond, and no real runner starts within one. */
const nextMillisecond = () => setTimeout(2)

export function tinyRunner(root: string, env: NodeJS.ProcessEnv, pause: Pause): Runner {
  const cache = new Map<string, { module: Module; script: vm.Script }>()
  const at = (file: string) => path.join(root, file)

  function compile(file: string) {
    if (cache.has(file)) return cache.get(file)!
    const compiledAt = Date.now()
    const code = fs.readFileSync(at(file), 'utf8')
    const { outline, spans } = outlineJavaScript(code)
    const marked = spans.reduceRight(
      (text, { bodyStart }, index) =>
        code[bodyStart] === '{'
          ? `${text.slice(0, bodyStart + 1)}enter(${index});${text.slice(bodyStart + 1)}`
          : text,
      code,
    )
    const kind = file.endsWith('.test.js') ? 'async ' : ''
    const script = new vm.Script(
      `${kind}({ exports, require, enter, check, read, list, exists, write, env, shell, pause }) => {${marked}\n}`,
    )
    const module = { id: file, file, outline, imports: importsIn(code), inputs: [], compiledAt }
    return cache.set(file, { module, script }).get(file)!
  }

  async function runFile(file: string, signal: AbortSignal): Promise<FileReport> {
    const written: string[] = []
    const trace: Trace = { modules: [], inputs: [], written }
    const using = <Result>(input: Input, use: () => Result) => (trace.inputs.push(input), use())
    const tools = {
      check(isTrue: boolean) {
        if (!isTrue) throw new Error('check failed')
      },
      read: (name: string) => using(`file:${name}`, () => fs.readFileSync(at(name), 'utf8')),
      list: (name: string) => using(`list:${name}`, () => fs.readdirSync(at(name))),
      exists: (name: string) => using(`probe:${name}`, () => fs.existsSync(at(name))),
      env: (name: string) => using(`env:${name}`, () => env[name]),
      write(name: string, text: string) {
        written.push(name)
        fs.writeFileSync(at(name), text)
      },
      /** Reads or writes a file as another process would, unseen. */
      shell(name: string, text?: string) {
        trace.opaque = 'starts a process (sh)'
        trace.readsAnyFile ||= name.startsWith('dist/') || undefined
        return text === undefined ? fs.readFileSync(at(name), 'utf8') : fs.writeFileSync(at(name), text)
      },
      pause: () => pause(file, signal),
    }
    const load = (name: string, exports: object): unknown => {
      let compiled
      try {
        compiled = compile(name)
      } catch (error) {
        trace.inputs.push(`file:${name}`)
        throw error
      }
      const entered: number[] = []
      trace.modules.push({ module: compiled.module, entered })
      const enter = (index: number) => entered.includes(index) || entered.push(index)
      return compiled.script.runInThisContext()({ ...tools, exports, require, enter })
    }
    const loaded = new Map<string, object>()
    const require = (name: string) => {
      if (!loaded.has(name)) load(name, loaded.set(name, {}).get(name)!)
      return loaded.get(name)
    }

    const failures = []
    try {
      await load(file, {})
    } catch (error) {
      failures.push({ test: 'it', message: messageOf(error) })
    }
    const counts = { passed: 1 - failures.length, failed: failures.length, skipped: 0 }
    return {
      result: { file, status: failures.length > 0 ? 'failed' : 'passed', counts, failures, durationMs: 1 },
      trace,
    }
  }

  return {
    async invalidate(changes) {
      for (const change of changes) cache.delete(change.path)
      await nextMillisecond()
    },
    list: async () =>
      fs
        .readdirSync(root, { recursive: true, encoding: 'utf8' })
        .filter((file) => file.endsWith('.test.js'))
        .map((file) => ({ file: file.replaceAll(path.sep, '/'), setup: 'tiny' })),
    compile: async (ids) =>
      ids.flatMap((id) => {
        try {
          return compile(id).module
        } catch {
          return []
        }
      }),
    async run({ files, signal, report }) {
      await nextMillisecond()
      for (const file of files) if (!signal.aborted) report(await runFile(file, signal))
      return 'finished'
    },
    close: async () => {},
  }
}
