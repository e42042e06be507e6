import fs from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { parse } from 'jsonc-parser'
import type { Input } from '../adapter.ts'
import { importNameOf, isInstalled, manifestsOf, searchedFolders, toInputPath } from '../paths.ts'
import { readText } from '../read-text.ts'
import type { RunnerRecord } from './runner-record.ts'
import { unrecorded } from './runner-tracer.ts'
import { inputFilter } from './to-inputs.ts'

/** Node, swc, esbuild and Oxc read these natively, where no trace sees it. */
const TS_CONFIGS = ['tsconfig.json', 'jsconfig.json']
const OTHER_SETTINGS = ['package.json', '.swcrc', '.browserslistrc', 'browserslist']

/** What each package manager writes when it has finished an install. */
const INSTALL_MARKS = [
  'node_modules/.package-lock.json',
  'node_modules/.pnpm/lock.yaml',
  'node_modules/.yarn-state.yml',
  'node_modules/.yarn-integrity',
  '.pnp.cjs',
  'bun.lock',
]

/** The files that decide how the JavaScript of a folder is compiled and resolved, and that only native code reads. */
export class NativeSettings {
  readonly #record: RunnerRecord
  readonly #found = new Map<string, string[]>()

  constructor(record: RunnerRecord) {
    this.#record = record
    // A new one may appear nearer to a module than the one that it had.
    for (const name of [...TS_CONFIGS, ...OTHER_SETTINGS]) record.add(`name:${importNameOf(name)}`, 'tests')
  }

  /** Those of a folder and the folders above it, as absolute paths. The runner keeps them, so a change restarts it. */
  of(folder: string): string[] {
    if (!this.#found.has(folder)) {
      const own = isInstalled(folder) ? [] : unrecorded(() => settingsIn(folder))
      for (const file of own) this.#record.add(`file:${file}`, 'process')
      this.#found.set(folder, [
        ...own,
        ...(path.dirname(folder) === folder ? [] : this.of(path.dirname(folder))),
      ])
    }
    return this.#found.get(folder)!
  }

  /** What a test that loaded these files depends on. */
  inputsFor(root: string, loaded: string[]): Input[] {
    const folders = new Set(loaded.filter((file) => !isInstalled(file)).map((file) => path.dirname(file)))
    const files = new Set([...[...folders].flatMap((folder) => this.of(folder)), ...manifestsOf(loaded)])
    return [
      ...[...files].map((file): Input => `file:${toInputPath(root, file)}`),
      ...searchedFolders(loaded)
        .filter(inputFilter(root))
        .map((folder): Input => `packages:${toInputPath(root, folder)}`),
    ]
  }
}

function settingsIn(folder: string): string[] {
  const present = (names: string[]) => names.map((name) => path.join(folder, name)).filter(fs.existsSync)
  const configs = new Set(present(TS_CONFIGS))
  for (const config of configs) for (const other of configsNamedIn(config)) configs.add(other)
  return [...configs, ...present([...OTHER_SETTINGS, ...INSTALL_MARKS])]
}

/** The configs that a tsconfig extends or refers to. */
function configsNamedIn(config: string): string[] {
  const json = parse(readText(config) ?? '') as
    | { extends?: unknown; references?: { path?: unknown }[] }
    | undefined
  const references = [json?.references ?? []].flat().map((reference) => reference?.path)
  return [json?.extends, references]
    .flat()
    .filter((name) => typeof name === 'string')
    .map((name) => locate(name, config))
}

function locate(name: string, from: string): string {
  const file = path.resolve(path.dirname(from), name)
  for (const guess of [file, name].flatMap((base) => [base, `${base}/tsconfig.json`])) {
    try {
      const resolved = createRequire(from).resolve(guess)
      if (resolved.endsWith('.json')) return resolved
    } catch {
      // Try the next spelling.
    }
  }
  return file
}
