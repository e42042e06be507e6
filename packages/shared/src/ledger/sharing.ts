import type { Leftovers, Sharing } from '../adapter.ts'
import type { PlannedTest, Reason, TestRef } from '../plan/types.ts'
import { ANY_FILE, type Left, containerOf, discountingWorkingState, hashesIn, placeOf } from './leftovers.ts'
import { type Entry, keyOf, testKey } from './types.ts'

// Test files that share a process share its state. Three rules keep a run of a few files true to a run of all:
//
// 1. A file runs with those that change what it can reach. `test_a` sets `FLAGS["beta"]`, so `test_b`, which imports
//    that module, never runs without it.
// 2. When a file leaves other values than last time, those that can reach them run again, with it. `test_a` fills a
//    cache with 11 instead of 10, so `test_b` runs, though it never called the edited function.
// 3. A file that failed after others passes only after those others.

export interface Sharers {
  /** By `testKey`. */
  tests: ReadonlyMap<string, TestRef & { sharedProcess?: string; filtered?: boolean }>
  ledger: { entries: ReadonlyMap<string, Entry> }
}

const NOTHING = { changed: {}, cached: {}, uses: [], needs: [], failedAfter: [], unsteady: [] }

function canReach({ modules, inputs, sharing, opaque }: Entry, holder: string): boolean {
  if (holder === ANY_FILE || holder in modules || holder in inputs || sharing?.uses.includes(holder))
    return true
  return holder.startsWith('env:') && (opaque !== undefined || 'env:' in inputs)
}

/** The files that have to run beside these, each with its reason. */
export function companyOf(
  { tests, ledger }: Sharers,
  running: (TestRef & { reason?: Reason })[],
): PlannedTest[] {
  const due = new Set(running.map(testKey))
  const idle = new Map([...tests].filter(([key, test]) => !due.has(key) && !test.filtered))
  const sharers = idle.size === 0 ? [] : [...ledger.entries.values()].filter(({ sharing }) => sharing)
  const discount = discountingWorkingState(sharers)
  const writers = sharers
    .map((entry) => ({ ...entry, sharing: { ...entry.sharing!, ...discount(entry.sharing!) } }))
    .filter(({ sharing }) => hashesIn(sharing.changed).length > 0)
  const company: PlannedTest[] = []
  const queue = [...running]
  const processes = new Set<string>()

  for (const { runner, file: path, reason } of queue) {
    if (idle.size === 0) break
    const add = (file: string, as?: 'writer' | 'company') => {
      if (!idle.delete(keyOf(runner, file))) return
      company.push({ runner, file, reason: { kind: 'shared', path, ...(as && { as }) } })
      queue.push({ runner, file })
    }
    const { sharedProcess } = tests.get(keyOf(runner, path)) ?? {}
    if (sharedProcess !== undefined && !processes.has(keyOf(runner, sharedProcess))) {
      processes.add(keyOf(runner, sharedProcess))
      for (const test of idle.values()) if (test.sharedProcess === sharedProcess) add(test.file)
    }
    const entry = ledger.entries.get(keyOf(runner, path))
    if (!entry?.sharing) continue
    for (const file of [...entry.sharing.needs, ...writersFor(entry, writers)]) add(file, 'writer')
    if (reason && reason.kind !== 'shared') {
      const isEdited = reason.kind === 'new' || ('path' in reason && reason.path === path)
      for (const file of workersFor(entry, sharers, discount, isEdited)) add(file, 'writer')
    }
    const { outdatedBy } = entry
    if (outdatedBy?.kind === 'shared' && outdatedBy.as === 'reader') add(outdatedBy.path, 'writer')
    // While it fails by itself, the others would only cost time.
    if (entry.result.status === 'passed') for (const file of entry.sharing.failedAfter) add(file, 'company')
  }
  return company
}

/** Every user of a session's fixture has that fixture's changes, so one of them is enough. */
function writersFor(entry: Entry, writers: Entry[]): string[] {
  const covered = new Set(hashesIn(entry.sharing!.changed))
  return writers.flatMap(({ runner, file, sharing }) => {
    const reached = Object.entries(sharing!.changed).filter(([holder]) => canReach(entry, holder))
    const hashes = reached.flatMap(([, own]) => own)
    if (runner !== entry.runner || hashes.every((hash) => covered.has(hash))) return []
    for (const hash of hashes) covered.add(hash)
    return file
  })
}

/**
 * Working state must not be as new, so for each container the nearest file that changes it joins, and brings no others
 * for that. An edited test may come to mind any one key, so then all files join that leave a steady one.
 */
function workersFor(
  entry: Entry,
  sharers: Entry[],
  discount: (left: Left) => Left,
  isEdited: boolean,
): string[] {
  const others = sharers.filter(({ runner, file }) => runner === entry.runner && file !== entry.file)
  others.sort((one, other) => (one.file < other.file ? 1 : -1))
  const covered = new Set<string>()
  const nearestFirst = [
    ...others.filter(({ file }) => file < entry.file),
    ...others.filter(({ file }) => file > entry.file),
  ]
  return nearestFirst.flatMap(({ file, sharing }) => {
    const { changed, cached } = discount(sharing!)
    if (changed === sharing!.changed) return []
    const needs = Object.entries(sharing!.changed).flatMap(([holder, hashes]) => {
      if (!canReach(entry, holder)) return []
      const [lasting, steady] = [new Set(changed[holder]), new Set(cached[holder])]
      return hashes
        .filter((hash) => !lasting.has(hash))
        .map((hash) =>
          isEdited && steady.has(hash) && !placeOf(hash).endsWith('.') ? hash : containerOf(hash),
        )
    })
    if (needs.every((one) => covered.has(one))) return []
    for (const one of needs) covered.add(one)
    return file
  })
}

/** What to store of a run. A run that left no trace says nothing new. `isRepeat`: its inputs are those of `before`. */
export function sharingOf(
  before: Entry | undefined,
  { result }: Entry,
  now: Sharing | undefined,
  isAlongside: (file: string) => boolean,
  isRepeat: boolean,
): Entry['sharing'] {
  if (!now) return before?.sharing
  const old: NonNullable<Entry['sharing']> = before?.sharing ?? NOTHING
  const isCleared = result.status === 'passed' && old.failedAfter.every(isAlongside)
  const failedAfter = isCleared ? [] : [...new Set([...old.failedAfter, ...now.failedAfter])]
  // The libraries' caches of a failed run may not have been stored.
  const hasPassed = before?.result.status === 'passed' && result.status === 'passed'
  const first = hasPassed
    ? old
    : { ...old, cached: { ...old.cached, [ANY_FILE]: now.cached[ANY_FILE] ?? [] } }
  const unsteady = [...new Set([...old.unsteady, ...(isRepeat ? unsteadyBetween(first, now) : [])])]
  const { changed, cached } = steadied(now, unsteady)
  if (result.status !== 'passed' && before)
    cached[ANY_FILE] = afterFailure(old.cached[ANY_FILE], cached[ANY_FILE])
  return { changed, cached, uses: now.uses, needs: now.needs, failedAfter, unsteady }
}

/**
 * A failure takes other ways through the libraries, and the project is red until the file passes. So the comparison of
 * their caches can wait till then, but for a key that now has another value.
 */
function afterFailure(was: string[] = [], is: string[] = []): string[] {
  const places = new Set(replaced(was, is, placeOf).filter((place) => !place.endsWith('.')))
  return [
    ...was.filter((hash) => !places.has(placeOf(hash))),
    ...is.filter((hash) => places.has(placeOf(hash))),
  ]
}

/**
 * Where two runs on the same inputs have left different values. In a library's cache, the keys may be random too, and
 * what only one of the runs has left there is due to its company.
 */
function unsteadyBetween(one: Left, other: Left): string[] {
  const all = ({ changed, cached }: Left) => [...hashesIn(changed), ...hashesIn(cached)]
  const [first, second] = [new Set(one.cached[ANY_FILE]), new Set(other.cached[ANY_FILE])]
  return [
    ...replaced(all(one), all(other), placeOf),
    ...replaced([...first], [...second], containerOf),
    ...[...first, ...second].filter((hash) => first.has(hash) !== second.has(hash)),
  ]
}

/** Of an unsteady place, only that something was left there still counts. */
function steadied({ changed, cached }: Left, unsteady: string[]): Left {
  const known = new Set(unsteady)
  const blur = (hash: string) =>
    known.has(hash) || known.has(containerOf(hash))
      ? []
      : known.has(placeOf(hash))
        ? `${placeOf(hash)}.`
        : hash
  const blurred = (leftovers: Leftovers) =>
    Object.fromEntries(
      Object.entries(leftovers).map(([holder, own]) => [holder, [...new Set(own.flatMap(blur))]]),
    )
  return { changed: blurred(changed), cached: blurred(cached) }
}

/** The places that have lost a value and gained another. */
function replaced(before: string[], after: string[], where: (hash: string) => string): string[] {
  const [old, now] = [new Set(before), new Set(after)]
  const vacated = new Set(before.filter((hash) => !now.has(hash)).map(where))
  return after.filter((hash) => !old.has(hash) && vacated.has(where(hash))).map(where)
}

/**
 * Those of `others` that can reach a value that a file now leaves, or no longer leaves. `alongside` have just run
 * with it. Which file fills a cache depends on the company, so only a value that none had, or none has, counts there.
 */
export function readersAmong(
  others: Entry[],
  alongside: Entry[],
  earlier: Entry['sharing'] = NOTHING,
  later: Entry['sharing'] = NOTHING,
): Entry[] {
  if (others.length === 0 || earlier === later) return []
  const discount = discountingWorkingState([...others, ...alongside])
  const [before, after] = [discount(steadied(earlier, later.unsteady)), discount(later)]
  const cachedBy = (entries: Entry[]) =>
    entries.flatMap(({ sharing }) => (sharing ? hashesIn(discount(sharing).cached) : []))
  const holders = [
    ...holdersBeyond(after.changed, () => hashesIn(before.changed)),
    ...holdersBeyond(before.changed, () => hashesIn(after.changed)),
    ...holdersBeyond(
      after.cached,
      () => hashesIn(before.cached),
      () => cachedBy([...others, ...alongside]),
    ),
    ...holdersBeyond(
      before.cached,
      () => hashesIn(after.cached),
      () => cachedBy(alongside),
    ),
  ]
  return others.filter((entry) => entry.sharing && holders.some((holder) => canReach(entry, holder)))
}

/** The holders of the hashes that are in none of the lists. A later list is made only if it is needed. */
function holdersBeyond(leftovers: Leftovers, ...lists: (() => string[])[]): string[] {
  let left = Object.entries(leftovers)
  for (const list of lists) {
    if (left.length === 0) break
    const known = new Set(list())
    left = left
      .map(([holder, hashes]): [string, string[]] => [holder, hashes.filter((hash) => !known.has(hash))])
      .filter(([, hashes]) => hashes.length > 0)
  }
  return left.map(([holder]) => holder)
}
