import { DEPTH_FLAG, toChoice, toDepth } from '../arguments.ts'
import { defineCommand } from '../command.ts'
import { explanationLines } from '../explanation-lines.ts'
import { mermaidLines } from '../mermaid.ts'
import { print, printJson } from '../output.ts'
import { TARGET_FLAGS, configOf, loadApi, projectFile, targetOf } from '../target.ts'

export const why = defineCommand({
  summary: 'Explain what a change to a file would run, and why',
  details: `It runs no test. It prints the test files that use the file, those left out, the imports between
them and the depth. For a test file it says whether its result is valid, and what that depends on.`,
  operands: '<file>',
  flags: {
    format: { value: 'FORMAT', help: 'text, json, or mermaid to draw the graph. Default: text' },
    json: { help: 'The same as --format json' },
    depth: DEPTH_FLAG,
    ...TARGET_FLAGS,
  },
  async run({ flags, operands }) {
    const format = toChoice('--format', flags.format, ['text', 'json', 'mermaid'])
    const target = targetOf(flags)
    const file = projectFile(target, operands[0]!)
    const config = await configOf(target, toDepth(flags.depth))
    const explanation = await (await loadApi()).explain(config, file)
    if (flags.json || format === 'json') printJson(explanation)
    else print(format === 'mermaid' ? mermaidLines(explanation) : explanationLines(explanation))
  },
})
