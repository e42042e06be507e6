import type { Change } from '../adapter.ts'
import { changeTimeOf } from '../disk/stat.ts'
import { isOwnWork } from '../ledger/entry.ts'
import { UNSETTLED, inputsIn } from '../ledger/inputs.ts'
import type { Entry, Opaque } from '../ledger/types.ts'
import type { Project } from './project.ts'

export interface BatchStart {
  startedAt: number
  /** When its plan was made. */
  plannedAt: number
  /** The keys of the test files that were fresh then. */
  fresh: string[]
  /** The fingerprint of all watched files then, if a test is known to run a program. */
  before?: string
}

export function batchStartOf({ tests, causes, ledger, opacity }: Project, startedAt: number): BatchStart {
  const runsPrograms = [...ledger.entries.values()].some(({ opaque }) => opaque?.ignored)
  return {
    startedAt,
    plannedAt: Date.now(),
    fresh: [...tests.keys()].filter((key) => !causes.has(key)),
    before: runsPrograms ? opacity.read(['**']).fingerprint : undefined,
  }
}

/**
 * Gives the opaque entries of a batch their fingerprints, unless what they could read changed while they ran.
 *
 * An ignored folder that changed is either the test's own output or another's build, as by `tsc --watch`. A second
 * run tells which: only the test's own output changes again, and from then on it counts as the run left it.
 */
export function settleOpaque(
  project: Project,
  recorded: string[],
  { startedAt, plannedAt, fresh, before }: BatchStart,
): void {
  const { ledger, disk, opacity, ignored } = project
  const opaqueAmong = (keys: string[]) =>
    keys.flatMap((key): [string, Entry, Opaque][] => {
      const entry = ledger.entries.get(key)
      return entry?.opaque ? [[key, entry, entry.opaque]] : []
    })
  const ran = opaqueAmong(recorded)
  const kept = opaqueAmong(fresh.filter((key) => !recorded.includes(key))).filter(([, , one]) => one.ignored)
  const readsAnyFile = kept.length > 0 || ran.some(([, , one]) => one.ignored)
  const changed = readsAnyFile ? changedPaths(project, plannedAt) : []
  const traced = new Set(recorded.flatMap((key) => ledger.entries.get(key)?.written ?? []))
  const untraced = changed.filter((path) => !isOwnWork(`list:${path}`, traced))
  const wrote = [...new Set(untraced.map((path) => ignored.topOf(path) ?? path))]
  const known = new Set(ran.flatMap(([, , one]) => one.ignored?.wrote ?? []))
  // Whoever built it, no test has seen a file as it was before global set-up ended.
  const builtAt = Math.min(...ran.map(([, { runner }]) => project.runnerInputs[runner]!.builtAt ?? 0))
  const isEarly = (path: string) =>
    ran.length > 0 && builtAt > startedAt && changeTimeOf(disk.state(path)) <= builtAt
  const isOwnOutput = untraced.every((path) => known.has(ignored.topOf(path) ?? path) || isEarly(path))

  for (const [key, entry, opaque] of ran) {
    const { fingerprint, since } = opacity.read(opaque.to)
    // A program may write a file again with the same bytes, as a code generator does.
    const isSame = opaque.ignored !== undefined && fingerprint === before
    const isSettled = isSame || (since <= startedAt && !hasLostInput(project, opaque.to))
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
function changedPaths({ ignored, backlog, tree }: Project, since: number): string[] {
  const deleted = backlog.filter(({ kind, path }) => kind === 'removed' && tree.isIgnored(path))
  return [...ignored.changedSince(since), ...deleted.map(({ path }) => path)]
}

/** Whether a watched file that was there when the batch began has gone. No file's time shows that. */
function hasLostInput(project: Project, to?: string[]): boolean {
  const firstKinds = new Map(project.backlog.toReversed().map(({ path, kind }) => [path, kind]))
  const isLost = ({ path, kind }: Change) =>
    kind === 'removed' && firstKinds.get(path) !== 'added' && project.opacity.covers(path, { to })
  return project.backlog.some(isLost)
}
