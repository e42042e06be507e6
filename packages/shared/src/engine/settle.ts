import type { Change, Input } from '../adapter.ts'
import { isOwnWork } from '../ledger/entry.ts'
import { Impact } from '../ledger/impact.ts'
import { UNSETTLED, inputsIn, splitInput } from '../ledger/inputs.ts'
import { type Entry, keyOf } from '../ledger/types.ts'
import type { Project } from './project.ts'

// The last step of a batch: nothing is published until the inputs of what ran and of what was reused have
// been checked against the disk once more.

/** Checks the inputs of these test files against the disk. What has changed goes to the backlog. */
export function lookAgain(project: Project, keys: string[]): void {
  const inputs = new Set<Input>()
  const modules = new Set<string>()
  for (const entry of entriesOf(project, keys)) {
    for (const input of inputsIn(entry.inputs)) inputs.add(input)
    for (const id of Object.keys(entry.modules)) modules.add(keyOf(entry.runner, id))
  }
  for (const key of modules) {
    for (const input of inputsIn(project.ledger.modules.get(key)?.inputs ?? {})) inputs.add(input)
  }
  project.inputs.look(inputs)
  project.absorb()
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
    const { fingerprint, since } = project.readEverything()
    const isGone = ({ path, kind }: Change) =>
      kind === 'removed' && project.isOpaqueInput(path) && project.isSource(path)
    if (since > startedAt || project.backlog.some(isGone)) continue
    ledger.entries.set(key, { ...entry, opaque: { why: entry.opaque.why, fingerprint } })
  }
  for (const key of [...recorded, ...shared.map(([key]) => key)]) project.judge(key)
}

/** Whether someone other than the tests has changed what these test files rest on. */
export function isOvertaken(project: Project, keys: string[]): boolean {
  const changes = project.backlog.filter(({ path, kind }) => kind !== 'touched' && !project.isOutput(path))
  const impact = new Impact(project, changes)
  const isUnsettled = (entry: Entry) =>
    inputsIn(entry.inputs).some((input) => {
      if (entry.inputs[input] !== UNSETTLED) return false
      const [kind, path] = splitInput(input)
      return kind === 'file' && !project.isOutput(path)
    })
  const isDoubted = (entry: Entry) =>
    entry.opaque !== undefined &&
    entry.result.status !== 'errored' &&
    entry.opaque.fingerprint !== project.everything()
  return entriesOf(project, keys).some(
    (entry) => impact.on(entry).length > 0 || isUnsettled(entry) || isDoubted(entry),
  )
}

const entriesOf = ({ ledger }: Project, keys: string[]) =>
  keys.flatMap((key) => ledger.entries.get(key) ?? [])
