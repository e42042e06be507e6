import type { Controls } from '@livetest/shared/report/watch-footer.ts'
import { unrecorded } from '@livetest/shared/trace/runner-tracer.ts'
import type { Vitest } from 'vitest/node'
import { fileFilterOf } from './private/scheduling.ts'

const KEYS = {
  a: 'all',
  f: 'failed',
  u: 'update snapshots',
  p: 'file filter',
  t: 'test filter',
  h: 'more',
  q: 'quit',
}

/** Vitest's keys and filters, for the footer. */
export const vitestControls = (vitest: Vitest): Controls => ({
  keys: process.stdin.isTTY ? KEYS : {},
  filters: () =>
    unrecorded(() => {
      const filters = {
        files: fileFilterOf(vitest).join(' '),
        // While Vitest restarts, it has no project.
        tests: vitest.projects[0]?.serializedConfig.testNamePattern?.source,
        projects: vitest.config.project.join(' '),
      }
      return Object.entries(filters).flatMap(([label, filter]) => (filter ? `${label}: ${filter}` : []))
    }),
})

/** Makes `u` cover `outdated` too. Vitest knows of unused snapshots only from its last run. */
export function widenUpdate(vitest: Vitest, outdated: () => string[]): void {
  const update = Object.getPrototypeOf(vitest).updateSnapshot as Vitest['updateSnapshot']
  vitest.updateSnapshot = (files) =>
    update.call(vitest, files ?? [...new Set([...vitest.state.getFailedFilepaths(), ...outdated()])])
}
