import type { PlannedTest, Reason } from '../plan/types.ts'
import { writtenNames } from './function-names.ts'
import { count, list } from './text.ts'

type CodeReason = Extract<Reason, { kind: 'code' }>
/** The test file, or all those of a group. */
type Subject = 'it' | 'each'

/** Test files that run for the same reason. `note` is what holds for one of them alone, and may be empty. */
export interface ReasonGroup {
  because: string
  tests: { file: string; note: string }[]
}

const DATA_USES = {
  read: (path: string, who: string) => `${path} changed, which ${who} reads`,
  probed: (path: string, who: string) => `${path} was added or deleted, which ${who} looks for`,
  listed: (path: string, who: string) =>
    `a file was added or deleted in ${path === '.' ? 'the root' : path}, which ${who} lists`,
  declared: (path: string) => `the declared input ${path} changed`,
}

const SHARED = {
  any: (path: string, it: Subject) => `${it} shares a process with ${path}`,
  reader: (path: string, it: Subject) => `${path} now leaves other state behind, which ${it} can see`,
  writer: (path: string, it: Subject) => `${it} leaves state behind that ${path} can see`,
  company: (path: string, it: Subject) => `${path} last failed after ${it}, in one process`,
}

const SELF_CHECK = {
  failed: (it: Subject) => `the self-check found that ${it} fails, though its pass had been reused`,
  passed: (it: Subject) => `the self-check found that ${it} passes when all test files run`,
  agreed: () => 'the self-check runs all test files',
}

/** The words that follow "ran because". Paths and names are left as they are: escape the result to print it. */
export function describeReason(reason: Reason, testFile: string): string {
  return [describe(reason, testFile, 'it'), describeWay(reason, testFile)].filter(Boolean).join(', ')
}

/** Each reason once, with its test files, in the order of the plan. */
export function groupByReason(tests: PlannedTest[]): ReasonGroup[] {
  const groups = new Map<string, PlannedTest[]>()
  for (const test of tests) {
    const { reason, file } = test
    // Whichever functions of one file they call, the same change runs them.
    const key = describe(reason.kind === 'code' ? { ...reason, functions: [] } : reason, file, 'each')
    if (!groups.get(key)?.push(test)) groups.set(key, [test])
  }
  return [...groups.values()].map(describeGroup)
}

function describeGroup(tests: PlannedTest[]): ReasonGroup {
  const first = tests[0]!
  const functions = [
    ...new Set(tests.flatMap(({ reason }) => (reason.kind === 'code' && reason.functions) || [])),
  ]
  const common = first.reason.kind === 'code' ? { ...first.reason, functions } : first.reason
  const changed = namesIn(common, first.file)
  return {
    because: describe(common, first.file, tests.length > 1 ? 'each' : 'it'),
    tests: tests.map(({ file, reason }) => {
      const called = namesIn(reason, file).filter((name) => name.endsWith('()'))
      const calls = called.length > 0 && called.length < changed.length ? `calls ${list(called, 2)}` : ''
      return { file, note: [calls, describeWay(reason, file)].filter(Boolean).join(', ') }
    }),
  }
}

/** `via src/header.ts (2 levels)`, after the file that imports the changed one. Empty if the test itself does. */
export function describeWay(reason: Reason, testFile: string): string {
  if (reason.kind !== 'code') return ''
  const { path, chain = [], origin } = reason
  if (origin) return path === testFile ? '' : `via ${path}`
  return chain.length > 1 ? `via ${chain.at(-2)} (${count(chain.length - 1, 'level')})` : ''
}

function describe(reason: Reason, testFile: string, it: Subject): string {
  const who = 'byRunner' in reason && reason.byRunner ? 'the runner' : it
  switch (reason.kind) {
    case 'new':
      if (reason.isFinalCheck) return 'coverage thresholds or reporters need a whole run'
      return `${reason.path ? `${reason.path} changed, and ` : ''}${it} has no result yet`
    case 'forced':
      if (reason.beside) return `${reason.beside} had another result when all test files ran`
      return reason.selfCheck ? SELF_CHECK[reason.selfCheck](it) : 'you asked for it'
    case 'always':
      return reason.fault ? `${it} could not be traced last time: ${reason.fault}` : `${it} matches alwaysRun`
    case 'failing':
      return `${reason.path ? `${reason.path} changed, and ` : ''}${it} failed last time`
    case 'teardown':
      return `global teardown has not run since ${it} last passed`
    case 'shared':
      return SHARED[reason.as ?? 'any'](reason.path, it)
    case 'setup':
      return "the runner's options, its version or the runtime's version changed"
    case 'code':
      return describeCode(reason, testFile, it)
    case 'data':
      return DATA_USES[reason.use](reason.path, who)
    case 'resolution':
      return reason.name
        ? `an import of ${reason.name} may now lead to another file`
        : `a file that ${it} may load was added or deleted`
    case 'env':
      return reason.name
        ? `the environment variable ${reason.name} changed, which ${who} reads`
        : 'the environment changed'
    case 'opaque':
      return `${it} ${reason.why}, so any change may affect it`
  }
}

function describeCode(reason: CodeReason, testFile: string, it: Subject): string {
  const { path, origin, coarse } = reason
  if (origin !== undefined) return origin ? `${origin} changed` : `${path} now compiles to other code`
  if (path === testFile) return it === 'it' ? `${path} changed` : 'each changed'
  const names = namesIn(reason, testFile)
  if (names.length > 0) return `${list(names, 2)} changed in ${path}`
  return `${path} changed${coarse ? ` (the whole file counts: ${coarse})` : ''}`
}

/** The changed functions, unless the change was to the test file or to no source of theirs. */
const namesIn = (reason: Reason, testFile: string): string[] =>
  reason.kind === 'code' && reason.origin === undefined && reason.path !== testFile
    ? writtenNames(reason.functions ?? [], reason.path)
    : []
