import { count, list, toProjectPath } from '@livetest/api/client.ts'
import type { Red, Result } from '../results/result.ts'
import { clip, nameOf } from '../results/words.ts'
import type { Charge } from './account.ts'
import { type Answer, type Visit, detailsOf, record, resultFor, unknownLine } from './visit.ts'

type Charged = Red & { charge: Charge }

/** A runner's name, or a tool with `test` among its next words. */
const TEST_COMMAND =
  /(?<![\w.-])((vitest|jest|pytest|phpunit|ctest|tox|livetest run)(?![\w.-])|(npm|pnpm|yarn|bun|node|go|cargo|dotnet|make|composer)( [^\s;&|]+){0,3} (--)?test\b)/

/** PostToolUse, PostToolUseFailure and PostToolBatch: what the writes did to the tests. */
export async function afterWrite(visit: Visit): Promise<Answer> {
  const { account, calls, project, payload } = visit
  const files = [...new Set(calls.flatMap(({ file }) => (file ? toProjectPath(project.root, file) : [])))]
  const [oldError, oldCount] = [account.error, Object.keys(account.charges).length]
  account.stage = 'working'
  const result = await resultFor(visit, { files })
  if (!result) return {}
  const failures = record(visit, result)
  const broken = failures.filter(
    ({ charge }) => charge.owner !== 'before' && !charge.toldTo.includes(payload.listener),
  )
  for (const { charge } of broken) charge.toldTo.push(payload.listener)

  const isAsked =
    payload.event === 'PostToolUseFailure' && calls.some(({ command = '' }) => TEST_COMMAND.test(command))
  // A shell command that changed nothing gets no word, though someone may have asked for a verdict meanwhile.
  const { totals, isUnreached } = result.news ?? {}
  const hasRun = isUnreached || !totals || totals.passed + totals.failed > 0
  const isNews =
    (result.news && (files.length > 0 || hasRun)) ||
    result.error !== oldError ||
    (result.error !== undefined && files.length > 0) ||
    Object.keys(account.charges).length < oldCount
  if (broken.length === 0 && !isAsked && !isNews) return {}

  const shown = broken.length === 0 && isAsked ? failures : broken
  const lines = [
    result.error !== undefined && unknownLine(result.error),
    broken.length > 0 ? brokenLine(broken) : result.error === undefined && verdictLine(result),
    ...detailsOf(visit, shown),
    olderLine(failures.filter((red) => !broken.includes(red))),
  ]
  return { context: lines.filter(Boolean).join(shown.length > 0 ? '\n' : ' ') }
}

function brokenLine(broken: Charged[]): string {
  const tests = broken[0]?.file === undefined ? 'The test command' : count(broken.length, 'test')
  return broken.some(({ charge }) => charge.owner === 'unsure')
    ? `livetest: red. ${tests} failed. There is no result from before your edits, so the cause may be older.`
    : `livetest: red. ${tests} broke since your last step.`
}

function verdictLine({ verdict, news }: Result): string {
  const passed = news?.totals?.passed
  if (news?.isUnreached) return 'livetest: no test reaches the last edit, so nothing has checked it.'
  if (verdict === 'red') return 'livetest: still red, with no new failure.'
  const ran = passed ? ` ${count(passed, 'test')} ran and passed.` : ''
  if (verdict === 'green')
    return `livetest: green.${ran || (passed === 0 ? ' Every earlier pass still stands.' : '')}`
  return `livetest: not proven yet.${ran} Tests that are still stale will run before you stop.`
}

function olderLine(failures: Charged[]): string {
  const named = (label: string, isBefore: boolean) => {
    const names = failures.filter(({ charge }) => (charge.owner === 'before') === isBefore).map(nameOf)
    return names.length > 0
      ? `${label}: ${list(
          names.map((name) => clip(name, 50)),
          2,
        )}.`
      : []
  }
  return [
    named('Still failing from your earlier edits', false),
    named('Already failing before your edits', true),
  ]
    .flat()
    .join(' ')
}
