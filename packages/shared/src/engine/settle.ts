import type { Change } from '../adapter.ts'
import { isOwnWork } from '../ledger/entry.ts'
import { UNSETTLED, inputsIn, splitInput } from '../ledger/inputs.ts'
import { type Entry, keyOf } from '../ledger/types.ts'
import { ancestorsOf } from '../paths.ts'
import type { Project } from './project.ts'

// The last steps of a batch: nothing is published until the disk has been looked at once more.

/** Checks what these test files rest on against the disk, so that a save's cost follows its batch. */
export function lookAtInputs(project: Project, keys: string[]): void {
  const entries = entriesOf(project, keys)
  const modules = new Set(
    entries.flatMap(({ runner, modules }) => Object.keys(modules).map((id) => keyOf(runner, id))),
  )
  const rests = [...entries, ...[...modules].flatMap((key) => project.ledger.modules.get(key) ?? [])]
  const inputs = [...new Set(rests.flatMap(({ inputs }) => inputsIn(inputs)))].map(splitInput)
  const isWide =
    entries.some(({ opaque }) => opaque) || inputs.some(([kind]) => kind === 'tree' || kind === 'glob')
  const paths = inputs.filter(([kind]) => kind !== 'env' && kind !== 'name').map(([, path]) => path)
  // A file that wins an import appears in the folder of the one that it replaces, or in the one above.
  project.disk.look(
    isWide ? undefined : new Set(paths.flatMap((path) => [path, ...ancestorsOf(path).slice(0, 2)])),
  )
}

/** Takes the fingerprints that had to wait until it was known what the tests of this batch write. */
export function finishEntries(project: Project, recorded: string[], startedAt: number): void {
  const { ledger } = project
  project.recount()
  const written = new Set(entriesOf(project, recorded).flatMap((entry) => entry.written))

  // Tests that take turns to write one file must not make each other stale for ever.
  const shared = [...ledger.entries].filter(([, entry]) => entry.written.some((path) => written.has(path)))
  for (const [key, entry] of shared) {
    const both = new Set(entry.written.filter((path) => written.has(path)))
    const own = inputsIn(entry.inputs).filter(
      (input) => input !== `file:${entry.file}` && isOwnWork(input, both),
    )
    ledger.entries.set(key, { ...entry, inputs: { ...entry.inputs, ...project.inputs.stamp(own, Infinity) } })
  }

  for (const key of recorded) {
    const entry = ledger.entries.get(key)!
    if (!entry.opaque) continue
    const { fingerprint, since } = project.opacity.read(entry.opaque.to)
    if (since > startedAt || hasLostInput(project, entry.opaque.to)) continue
    ledger.entries.set(key, { ...entry, opaque: { ...entry.opaque, fingerprint } })
  }
  // A module compiled after a change in mid-run is already up to date, so no survey would judge its other users.
  const moved =
    project.backlog.length > 0 ? project.tests.keys() : [...recorded, ...shared.map(([key]) => key)]
  for (const key of moved) project.judge(key)
}

/** Whether a watched file that was there when the batch began has gone. No file's time shows that. */
function hasLostInput(project: Project, to?: string[]): boolean {
  const firstKinds = new Map(project.backlog.toReversed().map(({ path, kind }) => [path, kind]))
  const isLost = ({ path, kind }: Change) =>
    kind === 'removed' && firstKinds.get(path) !== 'added' && project.opacity.covers(path, to)
  return project.backlog.some(isLost)
}

/** Whether someone other than the tests has changed what these test files rest on. */
export function isOvertaken(project: Project, keys: string[]): boolean {
  const isUnsettled = (entry: Entry) =>
    inputsIn(entry.inputs).some((input) => {
      if (entry.inputs[input] !== UNSETTLED) return false
      const [kind, path] = splitInput(input)
      return kind === 'file' && !project.isOutput(path)
    })
  const isDoubted = (entry: Entry) =>
    entry.opaque !== undefined &&
    entry.result.status !== 'errored' &&
    entry.opaque.fingerprint !== project.opacity.read(entry.opaque.to).fingerprint
  const entries = entriesOf(project, keys)
  return (
    project.isUsed(project.backlog, entries) ||
    entries.some((entry) => isUnsettled(entry) || isDoubted(entry))
  )
}

const entriesOf = ({ ledger }: Project, keys: string[]) =>
  keys.flatMap((key) => ledger.entries.get(key) ?? [])
