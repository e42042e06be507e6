import fs from 'node:fs'
import type { Change } from '../../adapter.ts'
import { isOwnWork } from '../../ledger/entry.ts'
import { inputsIn } from '../../ledger/inputs.ts'
import { keyOf } from '../../ledger/types.ts'
import { ancestorsOf, isAmong } from '../../paths.ts'
import type { Project } from '../project.ts'
import { shapeOf } from './held-changes.ts'
import type { CheckRun } from './run-check.ts'

/**
 * Keeps what a check's tests have written from making any result stale. `held` are the changes seen meanwhile, and
 * `batchWrites` the outputs that have changed during batches.
 */
export function adoptWrites(
  project: Project,
  run: CheckRun,
  held: Change[],
  batchWrites: ReadonlySet<string>,
): void {
  if (held.length === 0) return
  addOutputs(project, run, held)
  const untraced = untracedWrites(project, held, batchWrites)
  const traced = run.reports.flatMap(({ trace }) => trace?.written ?? [])
  const written = new Set([...run.written, ...traced, ...untraced])
  renewInputs(project, written, untraced)
  const isOwn = (change: Change) => isAmong(written, change.path) || isRebuilt(project, change, run.startedAt)
  if (held.every((change) => project.ignored.topOf(change.path) === undefined || isOwn(change)))
    renewIgnored(project)
}

/** A file with a random name is no known output yet. It stays one until the test that wrote it runs again. */
function addOutputs(project: Project, { runner, reports, written }: CheckRun, held: Change[]): void {
  const { entries } = project.ledger
  const unknown = new Set(
    held.flatMap(({ path }) => (project.isOutput(path) ? [] : [path, ...ancestorsOf(path)])),
  )
  for (const [at, { result, trace }] of reports.entries()) {
    const key = keyOf(runner, result.file)
    const entry = entries.get(key)
    // Any one entry can stand for the runner's own process.
    const added = [...(trace?.written ?? []), ...(at === 0 ? written : [])].filter((path) =>
      unknown.has(path),
    )
    if (entry && added.length > 0) entries.set(key, { ...entry, written: [...entry.written, ...added] })
  }
  project.recount()
}

/**
 * What no trace shows is taken for the tests' work only if batches have changed that very file. Its folder is not
 * enough: the tests may write `build/log` while their user makes `build/app`.
 */
function untracedWrites(project: Project, held: Change[], batchWrites: ReadonlySet<string>): string[] {
  const shapes = new Set([...batchWrites].map(shapeOf))
  const isKnown = ({ path, kind }: Change) =>
    batchWrites.has(path) || (kind === 'added' && shapes.has(shapeOf(path)))
  return [...project.ledger.echoes.keys(), ...held.filter(isKnown).map(({ path }) => path)]
}

/** As in a batch, a test file that only reads what another writes has to run again. */
function renewInputs(project: Project, written: ReadonlySet<string>, untraced: string[]): void {
  const { ledger, causes, inputs, disk } = project
  for (const path of ledger.echoes.keys()) ledger.echoes.set(path, disk.hash(path))
  for (const [key, entry] of ledger.entries) {
    const own = new Set([
      ...entry.written.filter((path) => written.has(path)),
      ...(entry.opaque ? untraced : []),
    ])
    if (own.size === 0 || causes.has(key)) continue
    const used = inputsIn(entry.inputs).filter(
      (input) => input !== `file:${entry.file}` && isOwnWork(input, own),
    )
    ledger.entries.set(key, { ...entry, inputs: { ...entry.inputs, ...inputs.stamp(used, Infinity) } })
  }
}

/** For those who depend on all ignored files, which count by their times. */
function renewIgnored({ ledger, causes, ignored, runnerInputs }: Project): void {
  for (const [key, entry] of ledger.entries) {
    if (!entry.opaque?.ignored || causes.has(key)) continue
    const opaque = {
      ...entry.opaque,
      ignored: { ...entry.opaque.ignored, fingerprint: ignored.fingerprint() },
    }
    ledger.entries.set(key, { ...entry, opaque })
    runnerInputs[entry.runner]?.settle(opaque)
  }
}

/** Whether a file has been written again with the same bytes, as against given another mode. */
function isRebuilt({ disk }: Project, { path, kind }: Change, since: number): boolean {
  const stats = kind === 'touched' ? fs.statSync(disk.absolute(path), { throwIfNoEntry: false }) : undefined
  return stats !== undefined && stats.mtimeMs >= since
}
