import { askVerdict } from '@livetest/api/verdict.ts'
import type { Plan } from '@livetest/shared/plan/types.ts'
import { isOnGithub } from '@livetest/shared/report/github.ts'
import { leftOutLines, reasonLines } from '@livetest/shared/report/plan-lines.ts'
import { count } from '@livetest/shared/report/text.ts'
import { DEPTH_FLAG, toDepth, usage } from '../arguments.ts'
import { defineCommand } from '../command.ts'
import { noteBypass, paint, print, printJson } from '../output.ts'
import { REPORT_FLAGS, conclude, reportsOf } from '../reports.ts'
import { TARGET_FLAGS, configOf, loadApi, projectFile, targetOf } from '../target.ts'

export const run = defineCommand({
  summary: 'Give the verdict for the disk as it is now',
  details: `With files, it covers the tests that they reach; without, the whole project. Results that are
still valid are reused. It asks the running engine if there is one, and otherwise runs by itself.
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
    const isOwnRun = Object.values(ci).some(Boolean) || flags.junit || isOnGithub()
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
  ...reasonLines(plan.run, Infinity, paint, 'because').map((line) => `  ${line}`),
  ...leftOutLines(plan, paint),
]
