import { setImmediate } from 'node:timers/promises'
import { hash } from '../../hash.ts'
import type { Project } from '../project.ts'

/** How long files are read before a save gets its turn. */
const SLICE_MS = 2
/** So many checked states are kept for each runner, so that an undo or a branch switch finds its own. */
const KEPT_STATES = 50

/** Reads every watched file, in slices, so that `stateOf` then takes no time to speak of. */
export async function readWatchedFiles({ tree, disk }: Project, isWanted: () => boolean): Promise<void> {
  let sliceEnd = performance.now() + SLICE_MS
  for (const file of tree.files) {
    disk.hash(file)
    if (performance.now() < sliceEnd) continue
    await setImmediate()
    if (!isWanted()) return
    sliceEnd = performance.now() + SLICE_MS
  }
}

/** A fingerprint of the watched files that no test writes, and of how a runner runs its tests. */
export function stateOf(project: Project, runner: string): string {
  const setups = new Set(project.runnableTests(runner).map(({ setup }) => setup))
  return hash(JSON.stringify([project.opacity.read(['**']).fingerprint, [...setups].toSorted()]))
}

export const isChecked = ({ ledger }: Project, runner: string, state: string): boolean =>
  ledger.checked.get(runner)?.includes(state) === true

export function markChecked(project: Project, runner: string, state: string): void {
  const { checked } = project.ledger
  if (!isChecked(project, runner, state))
    checked.set(runner, [...(checked.get(runner) ?? []), state].slice(-KEPT_STATES))
}
