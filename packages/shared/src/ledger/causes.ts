import type { Input } from '../adapter.ts'
import { changedFor } from '../outline/compare.ts'
import type { Reason } from '../plan/types.ts'
import { type Reading, splitInput } from './inputs.ts'
import type { Stores } from './modules.ts'
import { type Entry, keyOf } from './types.ts'

export interface Present extends Stores {
  isSource(file: string): boolean
  /** The keys of the modules that have changed, and that no runner was there to compile. */
  uncompiled: ReadonlySet<string>
  /** Fingerprints all that an opaque test may rest on. */
  opacity: { read(to?: string[]): Reading }
}

/** Why an entry's result no longer stands. Empty when it is fresh. */
export function causesOf(entry: Entry, present: Present): Reason[] {
  const { ledger, inputs } = present
  const causes: Reason[] = []
  for (const [id, [outline, use]] of Object.entries(entry.modules)) {
    const key = keyOf(entry.runner, id)
    const compiled = ledger.modules.get(key)
    const path = compiled?.file ?? entry.file
    if (present.uncompiled.has(key)) causes.push({ kind: 'code', path })
    if (present.uncompiled.has(key) || compiled?.outline === outline) continue
    const before = ledger.outlines.get(outline)
    const after = ledger.outlines.get(compiled?.outline ?? '')
    const changed = before && after ? changedFor(use, before, after) : 'rest'
    if (changed.length === 0) continue
    const coarse = !after
      ? 'it does not load'
      : use === 'text'
        ? 'a function of it is used as text'
        : entry.coarse
    causes.push({
      kind: 'code',
      path,
      coarse,
      functions: changed === 'rest' || use === 'all' ? undefined : changed,
    })
  }
  for (const input of inputs.changedOf(entry.inputs)) causes.push(causeOf(input, entry, present))
  if (entry.opaque && entry.opaque.fingerprint !== present.opacity.read(entry.opaque.to).fingerprint) {
    causes.push({ kind: 'opaque', why: entry.opaque.why })
  }
  return causes
}

function causeOf(input: Input, entry: Entry, present: Present): Reason {
  const [kind, path] = splitInput(input)
  switch (kind) {
    case 'file':
      return path === entry.file || present.isSource(path)
        ? { kind: 'code', path }
        : { kind: 'data', path, use: 'read' }
    case 'probe':
      return { kind: 'data', path, use: 'probed' }
    case 'list':
    case 'tree':
      return { kind: 'data', path, use: 'listed' }
    case 'glob':
      return { kind: 'data', path, use: 'declared' }
    case 'name':
      return { kind: 'resolution', name: path }
    case 'env':
      return { kind: 'env', name: path }
  }
}
