import type { Change } from '../adapter.ts'
import { isOwnWork } from '../ledger/entry.ts'
import { UNSETTLED, inputsIn } from '../ledger/inputs.ts'
import type { Entry, Opaque } from '../ledger/types.ts'
import type { Project } from './project.ts'

export interface BatchStart {
  startedAt: number
  /** The keys of the test files that were fresh then. */
  fresh: string[]
}

/**
 * Gives the opaque entries of a batch their fingerprints, unless what they could read changed while they ran.
 *
 * An ignored folder that changed is either the test's own output or another's build, as by `tsc --watch`. A second
 * run tells which: only the test's own output changes again, and from then on it counts as the run left it.
 */
export function settleOpaque(project: Project, recorded: string[], { startedAt, fresh }: BatchStart): void {
  const { ledger, opacity, ignored } = project
  const opaqueAmong = (keys: string[]) =>
    keys.flatMap((key): [string, Entry, Opaque][] => {
      const entry = ledger.entries.get(key)
      return entry?.opaque ? [[key, entry, entry.opaque]] : []
    })
  const ran = opaqueAmong(recorded)
  const kept = opaqueAmong(fresh.filter((key) => !recorded.includes(key))).filter(([, , one]) => one.ignored)
  const readsAnyFile = kept.length > 0 || ran.some(([, , one]) => one.ignored)
  const changed = readsAnyFile ? changedPaths(project, startedAt) : []
  const traced = new Set(recorded.flatMap((key) => ledger.entries.get(key)?.written ?? []))
  const untraced = changed.filter((path) => !isOwnWork(`list:${path}`, traced))
  const wrote = [...new Set(untraced.map((path) => ignored.topOf(path) ?? path))]
  const known = new Set(ran.flatMap(([, , one]) => one.ignored?.wrote ?? []))
  const isOwnOutput = wrote.every((top) => known.has(top))

  for (const [key, entry, opaque] of ran) {
    const { fingerprint, since } = opacity.read(opaque.to)
    const isSettled = since <= startedAt && !hasLostInput(project, opaque.to)
    const own = opaque.ignored
      ? inputsIn(entry.inputs).filter((input) => isOwnWork(input, new Set(wrote)))
      : []
    ledger.entries.set(key, {
      ...entry,
      inputs: { ...entry.inputs, ...project.inputs.stamp(own, Infinity) },
      opaque: {
        ...opaque,
        fingerprint: isSettled ? fingerprint : UNSETTLED,
        ignored: opaque.ignored && { fingerprint: isOwnOutput ? ignored.fingerprint() : UNSETTLED, wrote },
      },
    })
  }
  // Tests that take turns to write one folder must not make each other stale for ever.
  for (const [key, entry, opaque] of isOwnOutput && changed.length > 0 ? kept : []) {
    const renewed = { ...opaque.ignored!, fingerprint: ignored.fingerprint() }
    ledger.entries.set(key, { ...entry, opaque: { ...opaque, ignored: renewed } })
  }
  for (const [name, own] of Object.entries(project.runnerInputs)) {
    const [key] = ran.find(([, entry]) => entry.runner === name) ?? []
    if (key !== undefined) own.settle(ledger.entries.get(key)!.opaque!)
  }
}

/** No file's time shows that an ignored folder was deleted. */
function changedPaths({ ignored, backlog, tree }: Project, startedAt: number): string[] {
  const deleted = backlog.filter(({ kind, path }) => kind === 'removed' && tree.isIgnored(path))
  return [...ignored.changedSince(startedAt), ...deleted.map(({ path }) => path)]
}

/** Whether a watched file that was there when the batch began has gone. No file's time shows that. */
function hasLostInput(project: Project, to?: string[]): boolean {
  const firstKinds = new Map(project.backlog.toReversed().map(({ path, kind }) => [path, kind]))
  const isLost = ({ path, kind }: Change) =>
    kind === 'removed' && firstKinds.get(path) !== 'added' && project.opacity.covers(path, { to })
  return project.backlog.some(isLost)
}
