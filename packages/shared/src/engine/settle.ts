import type { Input } from '../adapter.ts'
import { isOwnWork } from '../ledger/entry.ts'
import { UNSETTLED, inputsIn, splitInput } from '../ledger/inputs.ts'
import { type Entry, keyOf } from '../ledger/types.ts'
import { ancestorsOf, isInstalled, parentOf } from '../paths.ts'
import type { Project } from './project.ts'
import { type BatchStart, settleOpaque } from './settle-opaque.ts'

// The last steps of a batch: nothing is published until the disk has been looked at once more.

/** About how many inputs can be gathered in the time that one look at a path takes. */
const STEPS_PER_LOOK = 5

/** Checks what these test files rest on against the disk, so that a save's cost follows its batch. */
export function lookAtInputs(project: Project, keys: string[]): void {
  project.disk.look(pathsOf(project, entriesOf(project, keys)))
}

/** Nothing, when that may be any path, or when to gather them would take longer than to look at all. */
function pathsOf({ ledger, disk, inputs: all }: Project, entries: Entry[]): Set<string> | undefined {
  const inputs = new Set<Input>()
  const modules = new Set<string>()
  let steps = disk.size * STEPS_PER_LOOK
  for (const entry of entries) {
    const [own, ids] = [inputsIn(entry.inputs), Object.keys(entry.modules)]
    steps -= own.length + ids.length
    if (steps < 0 || entry.opaque) return undefined
    for (const input of own) inputs.add(input)
    for (const id of ids) modules.add(keyOf(entry.runner, id))
  }
  for (const key of modules)
    for (const input of inputsIn(ledger.modules.get(key)?.inputs ?? {})) inputs.add(input)

  const paths = new Set<string>()
  for (const [kind, path] of all.expand(inputs).map(splitInput)) {
    // There are thousands, and an edit to one raises an event like any other.
    if (isInstalled(path)) continue
    if (kind === 'tree' || kind === 'glob') return undefined
    // A file that wins an import appears in the folder of the one that it replaces, or in the one above.
    if (kind !== 'env' && kind !== 'name')
      for (const one of [path, ...ancestorsOf(path).slice(0, 2)]) paths.add(one)
  }
  return paths
}

/** Takes the fingerprints that had to wait until it was known what the tests of this batch write. */
export function finishEntries(
  project: Project,
  recorded: string[],
  tornDown: string[],
  batch: BatchStart,
): void {
  const { ledger } = project
  project.recount()
  const written = new Set(entriesOf(project, [...recorded, ...tornDown]).flatMap((entry) => entry.written))

  // Tests that take turns to write one file must not make each other stale for ever.
  const shared = [...ledger.entries].filter(([, entry]) => entry.written.some((path) => written.has(path)))
  for (const [key, entry] of shared) {
    const both = new Set(entry.written.filter((path) => written.has(path)))
    const own = inputsIn(entry.inputs).filter(
      (input) => input !== `file:${entry.file}` && isOwnWork(input, both),
    )
    ledger.entries.set(key, { ...entry, inputs: { ...entry.inputs, ...project.inputs.stamp(own, Infinity) } })
  }

  // A folder that a test has just made, such as `__snapshots__`, never held the file that another test missed there.
  const isStillMissing = (input: Input) => {
    const [kind, path] = splitInput(input)
    return kind === 'probe' && written.has(parentOf(path)) && project.disk.state(path).kind === 'missing'
  }
  for (const key of written.size > 0 ? recorded : []) {
    const entry = ledger.entries.get(key)!
    const missed = inputsIn(entry.inputs).filter(
      (input) => entry.inputs[input] === UNSETTLED && isStillMissing(input),
    )
    ledger.entries.set(key, {
      ...entry,
      inputs: { ...entry.inputs, ...project.inputs.stamp(missed, Infinity) },
    })
  }

  for (const [path, hash] of ledger.echoes)
    if (recorded.length > 0 && hash !== project.disk.hash(path))
      ledger.echoes.set(path, project.disk.hash(path))
  settleOpaque(project, recorded, batch)
  project.recount()
  for (const key of [...recorded, ...shared.map(([key]) => key)]) project.judge.one(key)
  project.judge.after(project.inputs.reachedByAll(project.backlog))
}

/** Whether someone other than the tests has changed what these test files rest on. */
export function isOvertaken(project: Project, keys: string[]): boolean {
  const isFilledIn = (path: string) => project.inlineSnapshots.isFilledIn(path)
  const isUnsettled = (entry: Entry) =>
    inputsIn(entry.inputs).some((input) => {
      if (entry.inputs[input] !== UNSETTLED) return false
      const [kind, path] = splitInput(input)
      return kind === 'file' && !project.isOutput(path) && !isFilledIn(path)
    })
  const isDoubted = (entry: Entry) =>
    entry.opaque !== undefined &&
    entry.result.status !== 'errored' &&
    project.opacity.hasChanged(entry.opaque)
  const stale = keys.filter((key) => project.causes.has(key))
  return (
    project.isUsed(
      project.backlog.filter(({ path }) => !isFilledIn(path)),
      entriesOf(project, keys),
    ) || entriesOf(project, stale).some((entry) => isUnsettled(entry) || isDoubted(entry))
  )
}

const entriesOf = ({ ledger }: Project, keys: string[]) =>
  keys.flatMap((key) => ledger.entries.get(key) ?? [])
