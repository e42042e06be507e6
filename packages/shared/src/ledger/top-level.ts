import type { ImportUse, Outline, TopLevel } from '../outline/types.ts'

/** A module that a run loaded, as it was then. */
export interface Loaded {
  outline: Outline | undefined
  /** The indexes of the functions entered; without them, any may have been. */
  entered?: number[]
}

/** Importers look for these without naming them. */
const IMPLICIT_EXPORTS = ['default', 'then', '__esModule']

/** All that the code which ran did with other modules' exports. A module that cannot tell may have done anything. */
export function usesOf(loaded: ReadonlyMap<string, Loaded>): Set<ImportUse> {
  const uses = new Set<ImportUse>()
  for (const [id, { outline, entered }] of loaded) {
    const functions = entered?.map((at) => outline?.functions[at]) ?? outline?.functions ?? []
    const own = [
      ...(outline?.top?.uses ?? (['*', 'mocks'] as const)),
      ...functions.flatMap((one) => one?.[2] ?? []),
    ]
    for (const use of own) uses.add(use === '@' ? `@${id}` : use)
  }
  return uses
}

/** An added, removed or changed export of a module that the run could have seen, by name or by listing. */
export function seenExport(
  id: string,
  [before, after]: [TopLevel, TopLevel],
  loaded: ReadonlyMap<string, Loaded>,
  uses: ReadonlySet<ImportUse>,
): string | undefined {
  const [old, now] = [new Map(before.exports), new Map(after.exports)]
  const changed = [...new Set([...old.keys(), ...now.keys()])].filter(
    (name) => old.get(name) !== now.get(name),
  )
  const named = changed.find(
    (name) => uses.has(`.${name}`) || uses.has(`=${name}`) || IMPLICIT_EXPORTS.includes(name),
  )
  const moved = after.exports.find(([name], at) => before.exports[at]?.[0] !== name)?.[0]
  const listed = changed[0] ?? moved
  return named ?? (listed !== undefined && mayList(id, loaded, uses) ? listed : undefined)
}

/** Whether the run held a namespace that has this module's exports. */
function mayList(id: string, loaded: ReadonlyMap<string, Loaded>, uses: ReadonlySet<ImportUse>): boolean {
  const tops = [...loaded].flatMap(([one, { outline }]) =>
    outline?.top ? [{ id: one, ...outline.top }] : [],
  )
  const imported = new Set(tops.flatMap(({ imports }) => imports.map(([one]) => one)))
  const holders = new Set([id])
  for (const holder of holders) {
    // Whoever loaded a module that no other imports has its namespace.
    if (uses.has('*') || uses.has(`@${holder}`) || !imported.has(holder)) return true
    for (const top of tops) {
      if (top.stars.includes(holder)) holders.add(top.id)
      const names = top.namespaces
        .filter(([name, target]) => target === holder && wasRead(loaded.get(top.id)!, name))
        .map(([name]) => name)
      // A namespace can be taken out by its name, or be reached by listing the module that exports it.
      if (names.some((name) => uses.has(`=${name}`))) return true
      if (names.length > 0) holders.add(top.id)
    }
  }
  return false
}

/** An export that has a getter was read only if that was entered. */
function wasRead({ outline, entered }: Loaded, name: string): boolean {
  const getter = outline?.functions.findIndex(([one]) => one === `export ${name}`) ?? -1
  return getter < 0 || (entered?.includes(getter) ?? true)
}

/** Gives the top level that a module has now; nothing, if that is not known. */
export type TopOf = (id: string) => TopLevel | undefined

/**
 * What a module's imports do as they load, in order: an import is left out if it loads nothing with an effect, or
 * only what an earlier one has loaded. `quiet` are the modules left out for the first reason.
 */
export function loadOrderOf(
  self: string,
  { imports }: TopLevel,
  topOf: TopOf,
): { order: string; quiet: string[] } {
  const order: string[] = []
  const quiet: string[] = []
  const done = new Set<string>()
  for (const [id, after] of imports) {
    if (done.has(`${after} ${id}`)) continue
    const closure = closureOf([id], self, (one) => importsOf(topOf(one)))
    // In a cycle, an import may have returned before all that it imports was loaded.
    const isCyclic = closureOf([id], self, (one) => mayLoad(topOf(one), self)).has(self)
    if (!isCyclic && [...closure].every((one) => isQuiet(one, topOf))) quiet.push(...closure)
    else order.push(`${after} ${id}`)
    for (const one of isCyclic ? [id] : closure) done.add(`${after} ${one}`)
  }
  return { order: order.join('\n'), quiet }
}

/** Any of a module's functions may be called as modules load. */
export const withAllUses = (outline?: Outline): TopLevel | undefined =>
  outline?.top && {
    ...outline.top,
    uses: [...outline.top.uses, ...outline.functions.flatMap(([, , uses]) => uses ?? [])],
  }

const importsOf = (top?: TopLevel): string[] => top?.imports.map(([id]) => id) ?? []

/** An effect can load a module too, as in `const { a } = require('./a')`. */
const mayLoad = (top: TopLevel | undefined, anyOne: string): string[] => [
  ...importsOf(top),
  ...(top?.uses ?? []).flatMap((use) => (use === '*' ? anyOne : use.startsWith('@') ? use.slice(1) : [])),
]

/** These modules and all that they lead to, but not through `end`. */
function closureOf(ids: string[], end: string, nextOf: (id: string) => string[]): Set<string> {
  const closure = new Set(ids)
  for (const one of closure) if (one !== end) for (const next of nextOf(one)) closure.add(next)
  return closure
}

/** `export *` copies the names that are there by then, so in a cycle it matters which module loads first. */
function isQuiet(id: string, topOf: TopOf): boolean {
  const top = topOf(id)
  return top?.hasEffects === false && !closureOf(top.stars, id, (one) => importsOf(topOf(one))).has(id)
}
