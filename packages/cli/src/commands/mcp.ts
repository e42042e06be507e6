import { once } from 'node:events'
import path from 'node:path'
import { version } from '../../../../package.json'
import { defineCommand } from '../command.ts'
import { explanationLines } from '../explanation-lines.ts'
import { TARGET_FLAGS, configOf, loadApi, projectFile, targetOf } from '../target.ts'

export const mcp = defineCommand({
  summary: 'Serve the verdict to a coding agent, over MCP on stdio',
  details: 'Its tools are verdict, failures, why and run_tests. It ends when its client closes stdin.',
  flags: TARGET_FLAGS,
  async run({ flags }) {
    const target = targetOf(flags)
    const { serveMcp } = await import('@livetest/agent/mcp.ts')
    serveMcp({
      target,
      version,
      fileOf: (given) => projectFile(target, path.resolve(target.root, given)),
      why: async (file) => explanationLines(await (await loadApi()).explain(await configOf(target), file)),
    })
    await once(process.stdin, 'end')
  },
})
