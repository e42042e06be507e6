import {
  EXIT_CODES,
  type Plan,
  askVerdict,
  count,
  describeReason,
  leftOutLines,
} from '@livetest/api/client.ts'
import { DEPTH_FLAG, toDepth } from '../arguments.ts'
import { defineCommand } from '../command.ts'
import { columns, noteBypass, paint, print, printJson } from '../output.ts'
import { TARGET_FLAGS, configOf, loadApi, projectFile, targetOf } from '../target.ts'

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
    quiet: { help: "Print only the LIVETEST line and the engine's own errors" },
    json: { help: "Print only the batch's summary, or the plan, as JSON" },
    ...TARGET_FLAGS,
  },
  async run({ flags, operands }) {
    const target = targetOf(flags)
    const files = [...new Set(operands.map((file) => projectFile(target, file)))].toSorted()
    const request = { files, force: 'force' in flags, depth: toDepth(flags.depth) }
    if (flags['dry-run']) {
      const plan = await (await loadApi()).dryRun(await configOf(target), request)
      return flags.json ? printJson(plan) : print(planLines(plan))
    }

    const terminal = flags.json ? undefined : { stream: process.stdout, lineOnly: 'quiet' in flags }
    const summary = await askVerdict({ ...target, request, terminal, onBypass: noteBypass })
    if (flags.json) printJson(summary)
    return summary.status === 'passed' || summary.status === 'skipped' ? 0 : EXIT_CODES.runner
  },
})

const planLines = (plan: Plan): string[] => [
  `${count(plan.run.length, 'test file')} would run`,
  ...columns(plan.run.map(({ file, reason }) => [file, `because ${describeReason(reason, file)}`])),
  ...leftOutLines(plan, paint),
]
