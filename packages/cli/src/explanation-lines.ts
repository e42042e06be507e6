import type { Explanation, TestExplanation } from '@livetest/api/index.ts'
import { writtenNames } from '@livetest/shared/report/function-names.ts'
import { count, inline, list } from '@livetest/shared/report/text.ts'
import { describeReason, describeWay } from '@livetest/shared/report/words.ts'
import { columns, indented, paint, section } from './output.ts'

const LEFT_OUT = {
  depth: 'it lies beyond the depth',
  'not-loaded': 'it imports the file, but its last run did not load it',
}

const FOLD_AT = 8
const MAX_ROWS = 20
/** Not the project's own, so the first to be folded. */
const FOREIGN = /^(\.\.)?\/|node_modules\//

/** By the kind of input. */
const USES: Record<string, string> = {
  file: 'reads',
  probe: 'looks for',
  list: 'lists',
  tree: 'lists all under',
  packages: 'looks for packages in',
  modules: 'looks for modules in',
  name: 'imports by name',
  glob: 'declares',
  env: 'variables',
}

type Test = Explanation['run'][number]

/** What `livetest why` prints for people: the answer, then what it follows from. */
export function explanationLines(explanation: Explanation): string[] {
  const { file, runners, depth, override, run, leftOut, unresolved, tests, warnings } = explanation
  const others = run.filter((test) => test.file !== file)
  const users = others.filter(({ calls }) => calls?.length !== 0)
  return [
    ...tests.flatMap(resultLines),
    ...(tests.length > 0 && others.length === 0 ? [] : answerLines(explanation, users, others.length)),
    ...section('Tests left out', fold(columns(leftOut.map((test) => [test.file, LEFT_OUT[test.why]])))),
    ...tests.flatMap(dependencyLines),
    ...section('Imported by', fold(importerLines(explanation, users))),
    '',
    `runner: ${inline(runners.join(', ')) || 'none'}`,
    inline(`depth: ${depth} (${override ? `set by the override "${override}"` : 'the default'})`),
    ...section(
      'Imports that could not be resolved',
      fold(columns(unresolved.map((one) => [one.file, one.specifier])), FOLD_AT),
    ),
    ...section('Warnings', warnings.map(indented)),
  ]
}

const fold = (lines: string[], limit = MAX_ROWS): string[] =>
  lines.length > limit
    ? [...lines.slice(0, limit), indented(`and ${lines.length - limit} more; --json has them all`)]
    : lines

/** `users` are the test files to name, of the `total` that a change to top-level code would run. */
function answerLines({ file, tests, warnings }: Explanation, users: Test[], total: number): string[] {
  const noun = tests.length > 0 ? 'other test file' : 'test file'
  const isCalled = users.length < total
  const answer = isCalled
    ? `A change to a function in ${file} can run ${users.length > 0 ? count(users.length, noun) : `no ${noun}`}.`
    : `A change to ${file} ${total > 0 ? `can run ${count(total, noun)}` : `runs no ${warnings.length > 0 ? 'known ' : ''}${noun}`}.`
  const rest = `A change to its top-level code can also run ${count(total - users.length, noun)} with no call into it.`
  return [
    paint('bold', inline(answer)),
    ...fold(columns(users.map((test) => [test.file, useOf(test, file)]))),
    ...(isCalled ? [rest] : []),
  ]
}

/** How a test file uses the file. Nothing has changed, so these are not the words of a reason. */
function useOf({ file: test, reason, calls, isTraced }: Test, file: string): string {
  if (reason.kind === 'opaque') return `may use any file, as it ${reason.why}`
  if (reason.kind === 'data') return reason.use === 'read' ? 'reads it' : 'declares it as an input'
  const names = writtenNames(calls ?? [], file)
  const called = names.length > 0 ? list(names) : 'code in it'
  const use = calls ? `calls ${called}` : isTraced ? 'uses it' : 'imports it, and has not run yet'
  return [use, describeWay(reason, test)].filter(Boolean).join(', ')
}

/** Only those on the way to a test file, if any is named: through a barrel, most of a project imports any file. */
function importerLines({ impacted, leftOut, runners }: Explanation, users: Test[]): string[] {
  const ways = new Set([
    ...users.flatMap(({ reason }) => (reason.kind === 'code' && reason.chain) || []),
    ...leftOut.flatMap(({ chain = [] }) => chain),
  ])
  return impacted
    .filter(({ file, hops }) => hops > 0 && (ways.has(file) || runners.length === 0))
    .map(({ file, hops, via, isWithinDepth }) =>
      indented(`[${hops}] ${file}${via ? ` via ${via}` : ''}${isWithinDepth ? '' : ' (beyond the depth)'}`),
    )
}

function resultLines({ runner, file, causes, last }: TestExplanation): string[] {
  const answer = (words: string) => paint('bold', inline(`${file} ${words}.`))
  if (!last) return [answer(`has no result yet under ${runner}`)]
  const isValid = causes.length === 0 && last.status === 'passed'
  const state = causes.length > 0 ? ', and is now stale' : isValid ? ', and the result is still valid' : ''
  const details = [
    ...causes.map((cause) => `stale because ${describeReason(cause, file)}`),
    `last ran because ${describeReason(last.reason, file)}`,
    ...(last.opaque ? [describeReason({ kind: 'opaque', why: last.opaque }, file)] : []),
    ...(last.coarse ? [`whole files count, as ${last.coarse}`] : []),
  ]
  return [answer(`${last.status} under ${runner}${state}`), ...fold([...new Set(details)].map(indented))]
}

function dependencyLines({ last }: TestExplanation): string[] {
  if (!last) return []
  const used = last.modules.filter(({ functions, entered }) => functions === 0 || entered?.length !== 0)
  const modules = used.map(({ file, entered }): [string, string] => {
    if (!entered) return ['loads', `${file} (all of it counts)`]
    const names = writtenNames(entered, file)
    return [
      entered.length > 0 ? 'calls' : 'loads',
      names.length > 0 ? `${file}: ${list(names, FOLD_AT)}` : file,
    ]
  })
  const uncalled = last.modules.length - used.length
  if (uncalled > 0) modules.push(['loads', `${count(uncalled, 'file')} in which it calls nothing`])
  const inputs = Object.entries(USES).flatMap(([kind, use]): [string, string][] => {
    const names = last.inputs
      .filter((input) => input.startsWith(`${kind}:`))
      .map((input) => input.slice(kind.length + 1) || 'the whole environment')
      .toSorted((a, b) => Number(FOREIGN.test(a)) - Number(FOREIGN.test(b)))
    return names.length > 0 ? [[use, list(names, FOLD_AT)]] : []
  })
  return section('It depends on', columns([...modules, ...inputs]))
}
