import { text } from 'node:stream/consumers'
import { usage } from '../arguments.ts'
import { defineCommand } from '../command.ts'
import { startDetached } from '../detach.ts'
import { printJson } from '../output.ts'

const IDLE_MINUTES = '120'

export const hook = defineCommand({
  summary: "Answer a coding agent's hook, whose event is on stdin",
  details: `It tells the agent which tests an edit broke, and keeps it from finishing on red. It does nothing
in a project that has not opted in, and exits 0 whatever happens. \`livetest init --claude\` installs it.`,
  flags: {},
  async run() {
    if (process.stdin.isTTY)
      throw usage("`livetest hook` reads an agent's event from stdin. See `livetest hook --help`.")
    const [{ answerHook }, input] = await Promise.all([
      import('@livetest/agent/hooks/hook.ts'),
      text(process.stdin),
    ])
    const output = await answerHook(input, startEngine)
    if (output) printJson(output)
  },
})

async function startEngine(root: string): Promise<void> {
  const outcome = await startDetached({ root }, { 'idle-exit': IDLE_MINUTES })
  if ('problem' in outcome) throw new Error(outcome.problem.message)
}
