import path from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { Input, Module, Runner } from '../adapter.ts'
import type { Tree } from '../disk/tree.ts'
import { changedFor } from '../outline/compare.ts'
import type { Outline } from '../outline/types.ts'
import { importNameOf, isInstalled, parentOf } from '../paths.ts'
import { type Inputs, UNSETTLED, inputsIn, splitInput } from './inputs.ts'
import { sharedKeys } from './shared-keys.ts'
import type { Ledger } from './ledger.ts'
import { type Compiled, keyOf } from './types.ts'

export interface Stores {
  ledger: Ledger
  inputs: Inputs
  tree: Tree
}

/** The inputs that change when another file could take this one's place in an import. */
export function rivalsOf(tree: Tree, file: string): Input[] {
  if (isInstalled(file)) return []
  const name = importNameOf(file)
  const links = tree.linksTo(file).map((link): Input => `probe:${link}`)
  if (tree.covers(file)) return [`name:${name}`, ...links]
  const isIndex = name !== path.posix.parse(file).name
  return [
    `list:${parentOf(file)}`,
    ...(isIndex ? [`list:${parentOf(parentOf(file))}` as const] : []),
    ...links,
  ]
}

/**
 * Notes what a module compiles to. Returns false if its inputs have changed since it was compiled. Where the run has
 * built what it imports, as `isBuilt` tells, the run's own entry depends on that place.
 */
export function keepModule(
  { ledger, inputs, tree }: Stores,
  runner: string,
  module: Module,
  isBuilt: (input: Input) => boolean = () => false,
): boolean {
  const { id, file, outline, imports, compiledAt } = module
  if (!ledger.outlines.has(outline.hash)) ledger.outlines.set(outline.hash, outline)
  const before = ledger.modules.get(keyOf(runner, id))
  if (before?.compiledAt === compiledAt) return true
  if (before?.outline !== outline.hash) ledger.revise(runner, id)
  const rests = [`file:${file}` as const, ...module.inputs, ...imports.flatMap((one) => rivalsOf(tree, one))]
  const own = rests.filter((input) => input.startsWith('file:') || input === 'name:' || !isBuilt(input))
  const stamped = inputs.stamp([...new Set(own)], compiledAt)
  const isSettled = !Object.values(stamped).includes(UNSETTLED)
  const origin = before?.outline === outline.hash ? before.origin : before && originOf(inputs, before)
  const compiled = { file, outline: outline.hash, imports, inputs: stamped, origin }
  ledger.modules.set(keyOf(runner, id), { ...compiled, compiledAt: isSettled ? compiledAt : undefined })
  return isSettled
}

/** The path whose change makes a module compile to other code; `undefined` if its own file may have changed. */
function originOf(inputs: Inputs, before: Compiled): string | undefined {
  const changed = inputs.changedOf(before.inputs)
  if (changed.includes(`file:${before.file}`)) return undefined
  const paths = changed
    .filter((input) => before.inputs[input] !== UNSETTLED)
    .map(splitInput)
    .filter(([kind]) => kind === 'file' || kind === 'list')
  return paths[0]?.[1] ?? ''
}

/** The ids of the runner's modules, those that most test files load first. */
export function mostUsedModules(ledger: Ledger, runner: string): string[] {
  const uses = new Map<string, number>()
  for (const entry of ledger.entries.values()) {
    for (const id of entry.runner === runner ? Object.keys(entry.modules) : [])
      uses.set(id, (uses.get(id) ?? 0) + 1)
  }
  return [...uses.keys()].toSorted((a, b) => uses.get(b)! - uses.get(a)!)
}

/** All of a runner's modules, by id. */
export function modulesOf(ledger: Ledger, runner: string): Map<string, Compiled> {
  const prefix = keyOf(runner, '')
  const own = [...ledger.modules].filter(([key]) => key.startsWith(prefix))
  return new Map(own.map(([key, compiled]) => [key.slice(prefix.length), compiled]))
}

/**
 * The runner's modules, by id, that may no longer compile to what the ledger has.
 * `reached` narrows the search to the inputs that can have changed.
 */
export function outdatedModules(
  { ledger, inputs }: Stores,
  runner: string,
  reached?: ReadonlySet<Input>,
): Map<string, Compiled> {
  const outdated = new Map<string, Compiled>()
  const prefix = keyOf(runner, '')
  for (const [key, compiled] of ledger.modules) {
    if (reached && compiled.compiledAt !== undefined && sharedKeys(reached, compiled.inputs).length === 0)
      continue
    if (key.startsWith(prefix) && inputs.changedOf(compiled.inputs).length > 0)
      outdated.set(key.slice(prefix.length), compiled)
  }
  return outdated
}

/**
 * Puts outdated modules through the runner's real transform.
 * Returns those whose code, as against comments and types, is no longer the same.
 */
export async function recompile(
  stores: Stores,
  name: string,
  runner: Runner,
  outdated: Map<string, Compiled>,
): Promise<Set<string>> {
  const { ledger, inputs } = stores
  const startedAt = Date.now()
  const files = [...outdated.values()].map(({ file }): Input => `file:${file}`)
  const sources = inputs.stamp(files, Infinity)
  const modules = new Map(
    (await runner.compile?.([...outdated.keys()]))?.map((module) => [module.id, module]),
  )
  // The clock cannot tell a save from a compile in the same millisecond. The file's bytes can.
  const sourcesNow = inputs.stamp(files, Infinity)
  const wasSaved = ({ file }: Module) => sources[`file:${file}`] !== sourcesNow[`file:${file}`]
  const altered = new Set<string>()
  for (const [id, before] of outdated) {
    const module = modules.get(id)
    const old = ledger.outlines.get(before.outline ?? '')
    if (!module || !old || isAltered(old, module.outline)) altered.add(id)
    if (module) keepModule(stores, name, wasSaved(module) ? { ...module, compiledAt: 0 } : module)
    else {
      // The fix is an edit to it or to what its transform read, or a file that it was missing.
      const fixes = inputs.stamp([...inputsIn(before.inputs), 'name:'], startedAt)
      ledger.modules.set(keyOf(name, id), {
        ...before,
        outline: undefined,
        origin: originOf(inputs, before),
        inputs: fixes,
        compiledAt: undefined,
      })
    }
  }
  await compileNewImports(
    stores,
    name,
    runner,
    [...modules.values()].filter(({ id }) => altered.has(id)),
  )
  return altered
}

const isAltered = (before: Outline, after: Outline): boolean =>
  before.top?.code !== after.top?.code ||
  !isDeepStrictEqual(before.top?.imports, after.top?.imports) ||
  changedFor('all', before, after).length > 0

/** Whether an added import has an effect can only be told from its code, which no test may have loaded yet. */
async function compileNewImports(
  stores: Stores,
  name: string,
  runner: Runner,
  modules: Module[],
): Promise<void> {
  const imports = new Set(modules.flatMap(({ outline }) => outline.top?.imports.map(([id]) => id) ?? []))
  const ids = [...imports].filter((id) => !id.startsWith('?') && !stores.ledger.modules.has(keyOf(name, id)))
  const found = ids.length > 0 ? ((await runner.compile?.(ids)) ?? []) : []
  for (const module of found) keepModule(stores, name, module)
  const quiet = found.filter(({ outline }) => outline.top?.hasEffects === false)
  if (quiet.length > 0) await compileNewImports(stores, name, runner, quiet)
}
