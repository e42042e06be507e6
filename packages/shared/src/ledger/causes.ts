import type { Input } from '../adapter.ts'
import type { Reason } from '../plan/types.ts'
import { type Code, type Tangle, codeCausesOf } from './code-causes.ts'
import { splitInput } from './inputs.ts'
import type { Stores } from './modules.ts'
import { type Entry, type Opaque, testKey } from './types.ts'

export interface Present extends Stores, Code {
  isSource(file: string): boolean
  opacity: { hasChanged(opaque: Opaque): boolean }
}

/** The only parts of a fresh entry that can have moved since it was judged. */
export interface Doubts {
  modules: string[]
  inputs: Input[]
}

/** Why an entry's result no longer stands. Empty when it is fresh, and it then notes what it has come to rest on. */
export function causesOf(
  entry: Entry,
  present: Present,
  doubts?: Doubts,
): { causes: Reason[]; tangle: Tangle } {
  const { ledger, inputs } = present
  const { causes, gained, tangle } = codeCausesOf(entry, present, doubts?.modules)
  if (causes.length === 0 && Object.keys(gained).length > 0) {
    ledger.entries.set(testKey(entry), { ...entry, modules: { ...entry.modules, ...gained } })
  }
  for (const input of inputs.changedOf(entry.inputs, doubts?.inputs))
    causes.push(causeOf(input, entry, present))
  if (entry.opaque && present.opacity.hasChanged(entry.opaque)) {
    causes.push({ kind: 'opaque', why: entry.opaque.why })
  }
  return { causes, tangle }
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
    case 'packages':
    case 'modules':
      return { kind: 'data', path, use: 'listed' }
    case 'glob':
      return { kind: 'data', path, use: 'declared' }
    case 'name':
      return { kind: 'resolution', name: path }
    case 'env':
      return { kind: 'env', name: path }
    case 'runner': {
      const [changed] = present.inputs.changedOf(present.ledger.groups.get(input)?.inputs ?? {})
      const cause = changed ? causeOf(changed, entry, present) : { kind: 'setup' as const }
      if (cause.kind === 'code') return { kind: 'data', path: cause.path, use: 'read', byRunner: true }
      return cause.kind === 'data' || cause.kind === 'env' ? { ...cause, byRunner: true } : cause
    }
  }
}
