import { toChoice, usage } from '../arguments.ts'
import { defineCommand } from '../command.ts'
import { note, print } from '../output.ts'
import { ROOT_FLAG, targetOf } from '../target.ts'

const MEANINGS = {
  red: 'production code may be written only while a test fails.',
  refactor: 'production code may be written while all tests pass. `livetest tdd red` ends it.',
  off: 'the guard lets every write through. `livetest tdd red` turns it on.',
}

export const tdd = defineCommand({
  summary: "Set the TDD guard's phase: red, refactor or off",
  details: `In red, an agent may write production code only while a test fails. The other two let every
write through. The phase holds for the project until it is set again.`,
  operands: '<phase>',
  flags: { root: ROOT_FLAG },
  async run({ flags, operands }) {
    const { PHASES, readPhase, writePhase } = await import('@livetest/agent/guard/state.ts')
    const { projectAt } = await import('@livetest/agent/project.ts')
    const phase = toChoice('The phase', operands[0], [...PHASES])!
    const { root } = targetOf({ root: flags.root ?? '.' })
    const guard = (await projectAt(root))?.guard
    if (!guard) throw usage(`No TDD guard is enabled in ${root}. It needs a .claude/tdd-guard.json.`)
    writePhase(guard.root, phase)
    print([`Phase ${phase}: ${MEANINGS[phase]}`])
    if (readPhase(guard.root) !== phase) note('TDD_GUARD or TDD_PHASE is set, and overrides it.')
  },
})
