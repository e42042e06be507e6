import type { TestProject } from 'vitest/node'

// Vitest runs global set-up before a project's first test, and teardown when it closes, with no hook around either.

interface Internals {
  _globalSetups?: { teardown?: unknown }[]
  _initializeGlobalSetup(): Promise<void>
  _teardownGlobalSetup(): Promise<void>
}

const internalsOf = (project: TestProject) => project as unknown as Internals

/** Runs the project's global set-up inside `around`, and its teardown too, which then takes place only once. */
export function aroundGlobalHooks(
  project: TestProject,
  around: (hook: () => Promise<void>) => Promise<void>,
): void {
  const internals = internalsOf(project)
  const setUp = internals._initializeGlobalSetup.bind(project)
  const tearDown = internals._teardownGlobalSetup.bind(project)
  internals._initializeGlobalSetup = () => (isSetUp(project) ? setUp() : around(setUp))
  internals._teardownGlobalSetup = async () => {
    if (!hasTeardown(project)) return
    internals._teardownGlobalSetup = async () => {}
    await around(tearDown)
  }
}

export const isSetUp = (project: TestProject): boolean => internalsOf(project)._globalSetups !== undefined

/** Makes Vitest take the project's global set-up for done. */
export const skipSetUp = (project: TestProject): void => void (internalsOf(project)._globalSetups = [])

/** It is known only after the set-up, which may return one. */
export const hasTeardown = (project: TestProject): boolean =>
  internalsOf(project)._globalSetups?.some(({ teardown }) => teardown) ?? false

export const tearDown = (project: TestProject): Promise<void> => internalsOf(project)._teardownGlobalSetup()
