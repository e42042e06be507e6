import type { Vitest } from 'vitest/node'
import { skipSetUp } from '../private/global-setup.ts'
import { projectsOf } from './inputs.ts'

// Global set-up lives on between batches, and may hold a port or a database. The process of a self-check must neither
// collide with it nor make the next save wait for a new one, so it uses the same.

/** What global set-up has handed to the tests. */
export interface LentSetUp {
  /** For each of `projectsOf`, what it provides, if its set-up has run. */
  provided: (object | undefined)[]
  /** The variables that set-up has changed. */
  env: NodeJS.ProcessEnv
}

/** Makes this Vitest's tests use another's global set-up. */
export function borrowSetUp(vitest: Vitest, { provided, env }: LentSetUp): void {
  for (const [at, project] of projectsOf(vitest).entries()) {
    if (!provided[at]) continue
    skipSetUp(project)
    for (const [key, value] of Object.entries(provided[at])) project.provide(key as never, value as never)
  }
  for (const [name, value] of Object.entries(env)) {
    if (value === undefined) delete process.env[name]
    else process.env[name] = value
  }
}
