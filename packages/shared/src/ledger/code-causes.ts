import { isDeepStrictEqual } from 'node:util'
import { changedFor } from '../outline/compare.ts'
import type { TopLevel } from '../outline/types.ts'
import type { Reason } from '../plan/types.ts'
import { seenExport, usesOf } from './exports.ts'
import type { Ledger } from './ledger.ts'
import { loadOrderOf, loadedBefore, withAllUses } from './load-order.ts'
import { hasOtherSteps, namesNewlyTaken } from './steps.ts'
import { type Entry, type Loaded, keyOf } from './types.ts'

export interface Code {
  ledger: Ledger
  /** The keys of the modules that have changed, and that no runner was there to compile. */
  uncompiled: ReadonlySet<string>
}

/** The modules whose answer rested on what other modules are now, and those others. */
export interface Tangle {
  ids: Set<string>
  consulted: Set<string>
}

function once<Value>(compute: () => Value): () => Value {
  let value: Value | undefined
  return () => (value ??= compute())
}

const idsOf = ({ imports }: TopLevel) => imports.map(([id, , star = '']) => star + id)

/**
 * How the code that an entry's run loaded has changed for it. `gained` are modules that it would now load as
 * well, to no effect: its pass stands only for as long as they have none. `among` are the only modules to look at.
 */
export function codeCausesOf(
  entry: Entry,
  { ledger, uncompiled }: Code,
  among: Iterable<string> = Object.keys(entry.modules),
): { causes: Reason[]; gained: Entry['modules']; tangle: Tangle } {
  const causes: Reason[] = []
  const gained: Entry['modules'] = {}
  const tangle: Tangle = { ids: new Set(), consulted: new Set() }
  let judged = ''
  const outlineNow = (id: string) => {
    if (id !== judged) {
      tangle.ids.add(judged)
      tangle.consulted.add(id)
    }
    const key = keyOf(entry.runner, id)
    return uncompiled.has(key) ? undefined : ledger.outlines.get(ledger.modules.get(key)?.outline ?? '')
  }
  const loaded = once(() => {
    const modules = new Map<string, Loaded>()
    for (const [id, [outline, use, load]] of Object.entries(entry.modules)) {
      const entered = Array.isArray(use) ? use : undefined
      modules.set(id, { outline: ledger.outlines.get(outline), entered, load })
    }
    return modules
  })
  const uses = once(() => (entry.isLoadedByPackage ? usesOf(loaded()).add('*') : usesOf(loaded())))

  const hasOtherImports = (id: string, before: TopLevel, after: TopLevel): boolean => {
    if (!isDeepStrictEqual(before.stars, after.stars)) return true
    if (!isDeepStrictEqual(before.steps, after.steps)) {
      if (namesNewlyTaken(before, after).some((name) => uses().has(`.del ${name}`))) return true
      return hasOtherSteps(id, [before, after], loaded(), (one) => outlineNow(one)?.top)
    }
    const topOf = (one: string) => withAllUses(outlineNow(one))
    if (isDeepStrictEqual(before.imports, after.imports)) return false
    // In a cycle, the order decides which imports a function finds unset.
    const kept = (top: TopLevel, other: TopLevel) =>
      [...new Set(idsOf(top))].filter((one) => idsOf(other).includes(one))
    if (!isDeepStrictEqual(kept(before, after), kept(after, before))) return true
    if (uses().has('mocks')) return true
    const isTest = (one: string) => ledger.modules.get(keyOf(entry.runner, one))?.file === entry.file
    // A coarse trace may have its modules from the graph, in that one's order.
    const test = entry.coarse || entry.isReloading ? undefined : [...loaded().keys()].find(isTest)
    const earlier = loadedBefore(id, test ?? '', loaded())
    const [old, now] = [loadOrderOf(id, before, topOf, earlier), loadOrderOf(id, after, topOf, earlier)]
    if (old.order !== now.order) return true
    for (const one of now.quiet) if (!(one in entry.modules)) gained[one] = [outlineNow(one)!.hash, []]
    return false
  }

  for (const id of among) {
    judged = id
    const [outline, use] = entry.modules[id]!
    const key = keyOf(entry.runner, id)
    const compiled = ledger.modules.get(key)
    const { file: path = entry.file, origin } = compiled ?? {}
    const cause = { kind: 'code' as const, path, ...(origin !== undefined && { origin }) }
    if (uncompiled.has(key)) causes.push(cause)
    if (uncompiled.has(key) || compiled?.outline === outline) continue
    const [before, after] = [ledger.outlines.get(outline), outlineNow(id)]
    const changed = before && after ? changedFor(use, before, after) : 'rest'
    const coarse = !after
      ? 'it does not load'
      : use === 'text'
        ? 'a function of it is used as text'
        : entry.coarse
    if (changed.length > 0) {
      causes.push({ ...cause, coarse, functions: changed === 'rest' || use === 'all' ? undefined : changed })
    } else if (before?.top && after?.top) {
      const tops: [TopLevel, TopLevel] = [before.top, after.top]
      const isSame = isDeepStrictEqual(before.top.exports, after.top.exports)
      const name = isSame ? undefined : seenExport(id, tops, loaded(), uses())
      if (name !== undefined) causes.push({ ...cause, functions: [`export ${name}`] })
      else if (hasOtherImports(id, ...tops)) causes.push(cause)
    } else if (before?.top !== after?.top) causes.push(cause)
  }
  return { causes, gained, tangle }
}
