import path from 'node:path'
import {
  type BatchSummary,
  EXIT_CODES,
  type Plan,
  askVerdict,
  count,
  describeReason,
  leftOutLines,
} from '@livetest/api/client.ts'
import { DEPTH_FLAG, toDepth, usage } from '../arguments.ts'
import { type Input, defineCommand } from '../command.ts'
import { columns, noteBypass, paint, print, printJson } from '../output.ts'
import { TARGET_FLAGS, configOf, loadApi, projectFile, targetOf } from '../target.ts'

export const REPORT_FLAGS = {
  junit: { value: 'FILE', help: 'Also write the results as JUnit XML' },
  quiet: { help: "Print only the LIVETEST line and the engine's own errors" },
  json: { help: 'Print only the summary, or the plan, as JSON' },
}

type ReportFlags = Input<typeof REPORT_FLAGS>['flags']

export const reportsOf = (flags: ReportFlags) => ({
  terminal: flags.json ? undefined : { stream: process.stdout, lineOnly: 'quiet' in flags },
  junitFile: flags.junit && path.resolve(flags.junit),
})

/** Prints the summary if that was asked for, and gives the exit code. */
export function conclude(summary: BatchSummary, flags: ReportFlags): number {
  if (flags.json) printJson(summary)
  return summary.status === 'passed' || summary.status === 'skipped' ? 0 : EXIT_CODES.runner
}

export const run = defineCommand({
  summary: 'Give the verdict for the disk as it is now',
  details: `With files, it covers the tests that they reach; without, the whole project. Passes that still
stand are reused. It asks the running engine if there is one, and otherwise runs by itself.
It exits 1 when a test fails or cannot run.`,
  operands: '[files...]',
  flags: {
    force: { help: 'Reuse no pass' },
    depth: DEPTH_FLAG,
    'dry-run': { help: 'Print what would run and why, and run nothing' },
    since: { value: 'REF', help: 'With no ledger, run only what the changes since this git ref may reach' },
    shard: { value: 'I/N', help: 'Run one of N parts, and leave its result for `livetest merge`' },
    audit: { help: 'Run everything, and name flaky tests and results that the ledger had wrong' },
    ...REPORT_FLAGS,
    ...TARGET_FLAGS,
  },
  async run({ flags, operands }) {
    const target = targetOf(flags)
    const files = [...new Set(operands.map((file) => projectFile(target, file)))].toSorted()
    const request = { files, force: 'force' in flags, depth: toDepth(flags.depth) }
    const ci = { since: flags.since, shard: toShard(flags.shard), audit: flags.audit ? true : undefined }
    if (flags['dry-run']) {
      const plan = await (await loadApi()).planCi(await configOf(target), { ...request, ...ci })
      return flags.json ? printJson(plan) : print(planLines(plan))
    }

    const reports = reportsOf(flags)
    // A running engine sends too little for these.
    const isOwnRun = Object.values(ci).some(Boolean) || flags.junit || process.env.GITHUB_ACTIONS === 'true'
    const summary = isOwnRun
      ? await (await loadApi()).runCi(await configOf(target), { ...request, ...ci }, reports)
      : await askVerdict({ ...target, request, terminal: reports.terminal, onBypass: noteBypass })
    return conclude(summary, flags)
  },
})

function toShard(text: string | undefined) {
  if (text === undefined) return undefined
  const [, index, total] = /^(\d{1,4})\/(\d{1,4})$/.exec(text) ?? []
  if (!total) throw usage(`--shard must be like 1/4, not "${text}".`)
  return { index: Number(index), count: Number(total) }
}

const planLines = (plan: Plan): string[] => [
  `${count(plan.run.length, 'test file')} would run`,
  ...columns(plan.run.map(({ file, reason }) => [file, `because ${describeReason(reason, file)}`])),
  ...leftOutLines(plan, paint),
]
