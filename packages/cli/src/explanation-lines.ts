import type { Explanation, TestExplanation } from '@livetest/api/index.ts'
import { count, inline, list } from '@livetest/shared/report/text.ts'
import { describeReason } from '@livetest/shared/report/words.ts'
import { columns, indented, paint, section } from './output.ts'

const LEFT_OUT = {
  depth: 'it lies beyond the depth',
  'not-loaded': 'it imports the file, but its last run did not load it',
}

const FOLD_AT = 8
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

/** What `livetest why` prints for people. */
export function explanationLines(explanation: Explanation): string[] {
  const { file, runners, depth, override, impacted, run, leftOut, unresolved, tests, warnings } = explanation
  const running = run.map(({ file: test, reason, entered }): [string, string] => {
    const share =
      entered === undefined || test === file ? '' : `; it enters ${count(entered, 'function')} of it`
    return [test, `because ${describeReason(reason, test)}${share}`]
  })
  return [
    paint('bold', inline(file)),
    indented(`runner: ${runners.join(', ') || 'none'}`),
    indented(`depth: ${depth} (${override ? `set by the override "${override}"` : 'the default'})`),
    ...section(
      'Impacted files',
      impacted.map(({ file: one, hops, via, isWithinDepth }) =>
        indented(`[${hops}] ${one}${via ? ` via ${via}` : ''}${isWithinDepth ? '' : ' (beyond the depth)'}`),
      ),
    ),
    ...section('Tests that would run', run.length > 0 ? columns(running) : [indented('none')]),
    ...section('Tests left out', columns(leftOut.map((test) => [test.file, LEFT_OUT[test.why]]))),
    ...tests.flatMap(testLines),
    ...section('Imports that could not be resolved', [
      ...columns(unresolved.slice(0, FOLD_AT).map((one) => [one.file, one.specifier])),
      ...(unresolved.length > FOLD_AT
        ? [indented(`and ${unresolved.length - FOLD_AT} more; --json has them all`)]
        : []),
    ]),
    ...section('Warnings', warnings.map(indented)),
  ]
}

function testLines({ runner, file, causes, last }: TestExplanation): string[] {
  const heading = `As a test file of ${inline(runner)}`
  if (!last) return section(heading, [indented('it has no result yet')])
  const state = [
    `${last.status}; it last ran because ${describeReason(last.reason, file)}`,
    ...causes.map((cause) => `stale, because ${describeReason(cause, file)}`),
    ...(last.opaque ? [describeReason({ kind: 'opaque', why: last.opaque }, file)] : []),
    ...(last.coarse ? [`whole files count, as ${last.coarse}`] : []),
  ]
  const modules = last.modules.map(({ file: one, functions, entered }): [string, string] => {
    if (!entered) return ['loads', `${one} (all of it counts)`]
    const names = entered.length > 0 ? `: ${list(entered, FOLD_AT)}` : ''
    return ['loads', `${one} (enters ${entered.length} of ${count(functions, 'function')}${names})`]
  })
  const inputs = Object.entries(USES).flatMap(([kind, use]): [string, string][] => {
    const names = last.inputs
      .filter((input) => input.startsWith(`${kind}:`))
      .map((input) => input.slice(kind.length + 1) || 'the whole environment')
      .toSorted((a, b) => Number(FOREIGN.test(a)) - Number(FOREIGN.test(b)))
    return names.length > 0 ? [[use, list(names, FOLD_AT)]] : []
  })
  return [
    ...section(heading, state.map(indented)),
    ...section('It rests on', columns([...modules, ...inputs])),
  ]
}
