import fs from 'node:fs'
import path from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import type {
  Failure,
  FileReport,
  Input,
  Leftovers,
  Sharing,
  Thrown,
  Trace,
} from '@livetest/shared/adapter.ts'
import { ancestorsOf, childOf, toProjectPath } from '@livetest/shared/paths.ts'
import { clipText, errored, placed } from '@livetest/shared/results.ts'
import { inputFilter, traceOf } from '@livetest/shared/trace/to-inputs.ts'
import type { Listed, Message, RawFailure, RawThrown, RawTrace } from './messages.ts'
import type { Modules } from './modules.ts'

/** Read by the interpreter or by pytest, where no trace sees it. */
const STARTUP_ENV = [
  ...['PATH', 'HASHSEED', 'OPTIMIZE', 'WARNINGS', 'DEVMODE', 'UTF8', 'SAFEPATH'].map((one) => `PYTHON${one}`),
  ...['ADDOPTS', 'PLUGINS', 'DISABLE_PLUGIN_AUTOLOAD'].map((one) => `PYTEST_${one}`),
]

/** Native code is taken to read one of these only where the test names it, lists it or looks for it. */
const DOCUMENTS = ['**/*.{md,rst}', '**/{README,LICENSE,CHANGELOG}{,.txt}']

const clean = (text: string) => clipText(stripVTControlCharacters(text))

/** Puts what a session says into the engine's terms. */
export class Reports {
  readonly #root: string
  readonly #cwd: string
  readonly #modules: Modules
  readonly #isInput: (file: string) => boolean

  constructor(root: string, cwd: string, modules: Modules) {
    this.#root = root
    this.#cwd = cwd
    this.#modules = modules
    this.#isInput = inputFilter(root)
  }

  /** `common`: the inputs of every test file. */
  of(report: Extract<Message, { type: 'report' }>, listed: Listed, common: Input[]): FileReport {
    const file = toProjectPath(this.#root, report.file)
    const copy = report.trace?.installed.find((name) => this.#isOwnPackage(name))
    if (copy) {
      const fix = `Install the project with \`${listed.executable} -m pip install -e .\`, or set pytest's "pythonpath".`
      return {
        result: errored(file, `It imports an installed copy of ${copy}, which no save changes. ${fix}`),
      }
    }
    const failures = report.result.failures.map((failure) => this.failure(failure))
    const status = failures.length > 0 ? 'failed' : 'passed'
    const result = { ...report.result, file, status, failures } as const
    if (!report.trace) return { result }

    const trace = this.trace(report.trace)
    const loaded = new Set(trace.modules.map(({ module }) => module.file))
    const couldAppear = ancestorsOf(file)
      .flatMap((folder) => [childOf(folder, 'conftest.py'), childOf(folder, '__init__.py')])
      .map((one): Input => (loaded.has(one) || one.endsWith('__init__.py') ? `probe:${one}` : `file:${one}`))
    // pytest loads a conftest in any folder that it passes, and that can act on all tests.
    trace.inputs.push(...couldAppear, ...common, 'name:conftest')
    // An opaque test is not taken to rest on test files, and here every module is one.
    if (trace.opaque && listed.collectsSources) trace.opaqueTo = ['**/*.py']
    if (!trace.opaque && report.trace.native) {
      trace.opaque = `loads native code (${report.trace.native})`
      // That reads data, and runs none of the project's code unseen.
      trace.opaqueTo = DOCUMENTS.map((glob) => `!${glob}`)
    }
    return { result, trace }
  }

  trace(raw: RawTrace): Trace {
    const activity = {
      ...raw,
      walked: [],
      opaque: raw.opaque ?? undefined,
    }
    const { inputs, ...rest } = traceOf(this.#root, activity, this.#isInput, STARTUP_ENV)
    // A module that is no input, such as one that a test generates, may read any name.
    const files = Object.keys(raw.modules)
    const listed = new Set(files.every(this.#isInput) ? raw.namespaces : files)
    const modules = Object.entries(raw.modules)
      .filter(([file]) => this.#isInput(file))
      .map(([file, entered]) => {
        const module = this.#modules.get(file)!
        // A file that was loaded twice may have been saved in between.
        const namespace = module.outline.functions.length - 1
        if (entered === 'all' || entered.some((index) => index >= namespace))
          return { module, entered: 'all' as const }
        return {
          module,
          entered: listed.has(file) ? [...entered, namespace] : entered,
          load: raw.loads[file] ?? undefined,
        }
      })
    const names = raw.names.filter(Boolean).map((name): Input => `name:${name}`)
    return {
      ...rest,
      modules,
      inputs: [...inputs, ...names],
      sharing: raw.sharing && this.#sharing(raw.sharing),
    }
  }

  #sharing({ changed, cached, uses, needs, failedAfter, unloadable }: Sharing): Sharing {
    const own = (name: string) => (path.isAbsolute(name) ? toProjectPath(this.#root, name) : name)
    const byHolder = (leftovers: Leftovers) =>
      Object.fromEntries(Object.entries(leftovers).map(([holder, hashes]) => [own(holder), hashes]))
    return {
      changed: byHolder(changed),
      cached: byHolder(cached),
      uses,
      needs: needs.map(own),
      failedAfter: failedAfter.map(own),
      unloadable: unloadable.map(own),
    }
  }

  failure(raw: RawFailure): Failure {
    const causes = raw.causes?.map((cause) => ({ relation: cause.relation, ...this.#thrown(cause) }))
    return { test: raw.test ?? undefined, ...this.#thrown(raw), causes: causes?.length ? causes : undefined }
  }

  #thrown({ message, stack: frames = [] }: RawThrown): Thrown {
    const stack = frames.map((frame) => ({
      ...frame,
      file: toProjectPath(this.#root, frame.file),
      column: frame.column ?? undefined,
    }))
    return { message: clean(message).trim(), ...placed(stack) }
  }

  #isOwnPackage(name: string): boolean {
    return ['.', 'src'].some((folder) => fs.existsSync(path.join(this.#cwd, folder, name, '__init__.py')))
  }
}
