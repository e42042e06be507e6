import { once } from 'node:events'
import { version } from '../../../../package.json'
import { defineCommand } from '../command.ts'
import { explanationLines } from '../explanation-lines.ts'
import { TARGET_FLAGS, configOf, loadApi, realPathOf, targetOf } from '../target.ts'

export const mcp = defineCommand({
  summary: 'Serve the verdict to a coding agent, over MCP on stdio',
  details: 'Its tools are verdict, failures, why and run_tests. It ends when its client closes stdin.',
  flags: TARGET_FLAGS,
  async run({ flags }) {
    const home = targetOf(flags, process.env.CLAUDE_PROJECT_DIR || '.')
    const { serveMcp } = await import('@livetest/agent/mcp.ts')
    serveMcp({
      home,
      version,
      realPathOf,
      why: async (target, file) =>
        explanationLines(await (await loadApi()).explain(await configOf(target), file)),
    })
    await once(process.stdin, 'end')
  },
})
