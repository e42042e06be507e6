import type { Controls } from '@livetest/shared/report/watch-footer.ts'
import type { GlobalConfig } from '../private/packages.ts'

/** Jest's keys and filters, for the footer. Saves keep the filters of the command line, whatever the keys have set. */
export function jestControls(globalNow: () => GlobalConfig, ownKey: string, hasKeys: boolean): Controls {
  const given = filtersOf(globalNow())
  const keys = { a: 'all', f: 'failed', u: 'update snapshots', p: 'file filter', t: 'test filter' }
  return {
    keys: hasKeys ? { ...keys, [ownKey]: 'why', q: 'quit' } : {},
    filters() {
      const global = globalNow()
      const set = filtersOf(global).filter((filter) => !given.includes(filter))
      if (global.onlyFailures) set.push('only failed')
      return [...given, ...set.map((filter) => `${filter} (not for saves)`)]
    },
  }
}

export function filtersOf(global: GlobalConfig): string[] {
  // Jest 29 has one `testPathPattern`.
  const files = global.testPathPatterns?.patterns.join(' ') ?? Reflect.get(global, 'testPathPattern')
  return [
    ...(files ? [`files: ${files}`] : []),
    ...(global.testNamePattern ? [`tests: ${global.testNamePattern}`] : []),
  ]
}
