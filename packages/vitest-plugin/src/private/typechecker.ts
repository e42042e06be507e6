import type { Vitest } from 'vitest/node'

interface Typechecker {
  onParseEnd(listener: () => void): void
  onWatcherRerun(listener: () => void): void
  stop(): Promise<void>
}

/**
 * Makes the next run start a new type checker. Vitest keeps one, with the files of its first run, and a later run
 * gives it 500 ms to notice a save by itself, or else ends with no new result.
 */
export async function stopTypecheckers(vitest: Vitest): Promise<void> {
  for (const project of vitest.projects as { typechecker?: Typechecker }[]) {
    const { typechecker } = project
    // What it has already printed may still arrive.
    typechecker?.onParseEnd(() => {})
    typechecker?.onWatcherRerun(() => {})
    project.typechecker = undefined
    await typechecker?.stop()
  }
}
