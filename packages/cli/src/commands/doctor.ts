import type { Diagnosis, FoundRunner } from '@livetest/api/index.ts'
import type { Target } from '@livetest/api/target.ts'
import { EXIT_CODES, LivetestError } from '@livetest/shared/errors.ts'
import type { NamedCheck } from '@livetest/shared/explain/diagnose.ts'
import { commandText, count, inline, list, toLines } from '@livetest/shared/report/text.ts'
import { connect } from '@livetest/shared/socket/client.ts'
import { nameOfEngine } from '@livetest/shared/socket/protocol.ts'
import { engines } from '../../../../package.json'
import { defineCommand } from '../command.ts'
import { paint, print, printJson } from '../output.ts'
import { TARGET_FLAGS, configOf, loadApi, targetOf } from '../target.ts'

const COLORS = { ok: 'green', warn: 'yellow', fault: 'red' } as const

export const doctor = defineCommand({
  summary: 'Check that livetest can work here, and say how to fix what cannot',
  details: `It checks Node, the config, each runner, the watcher's limits, the running engine and the hooks
of agents and of git, and once the tests have run, lists source files that none reaches.
It runs no test. It exits 1 on a fault, or 3 if that is in the config.`,
  flags: { json: { help: 'Print the checks, and every unreached file, as JSON' }, ...TARGET_FLAGS },
  async run({ flags }) {
    const target = targetOf(flags)
    const { checks: own, unreached } = await checkProject(target)
    const { checkWiring } = await import('@livetest/agent/setup/wiring.ts')
    const wiring = await checkWiring(target.root)
    const checks = [checkNode(), ...own, await checkEngine(target), ...wiring, ...checkReach(unreached)]
    if (flags.json) printJson({ checks, unreached })
    else print(checks.flatMap(checkLines))
    const faults = checks.filter(({ level }) => level === 'fault')
    if (faults.some(({ subject }) => subject === 'config')) return EXIT_CODES.config
    return faults.length > 0 ? EXIT_CODES.runner : 0
  },
})

function checkNode(): NamedCheck {
  const found = process.versions.node
  // The supported versions are those that can `require` an ES module.
  if (process.features.require_module) return { subject: 'node', level: 'ok', message: found }
  return {
    subject: 'node',
    level: 'fault',
    message: `${found} cannot require an ES module`,
    fix: `Use Node ${engines.node}, without --no-experimental-require-module.`,
  }
}

async function checkProject(target: Target): Promise<Diagnosis> {
  const { diagnose, runnersOf } = await loadApi()
  try {
    const config = await configOf(target)
    const message = `${config.file ?? 'none, so the defaults apply'}; the root is ${config.root}`
    const { checks, unreached } = await diagnose(config)
    const commands = runnersOf(config).flatMap(commandOf)
    return { checks: [{ subject: 'config', level: 'ok', message }, ...commands, ...checks], unreached }
  } catch (error) {
    if (!(error instanceof LivetestError)) throw error
    const [subject, fix] =
      error.code === 'config'
        ? ['config', 'Correct it, or begin again with `livetest init --force`.']
        : ['runners', 'Install a test runner, or pass --root if this is not the project.']
    return { checks: [{ subject, level: 'fault', message: error.message, fix }], unreached: [] }
  }
}

function commandOf({ name, options: { command, args = [], cwd } }: FoundRunner): NamedCheck[] {
  if (command === undefined) return []
  return [
    { subject: name, level: 'ok', message: `its command, in ${cwd}: ${commandText([command, ...args])}` },
  ]
}

async function checkEngine({ root }: Target): Promise<NamedCheck> {
  try {
    const client = await connect(root)
    client?.close()
    return { subject: 'engine', level: 'ok', message: client ? nameOfEngine(client.info) : 'none is running' }
  } catch (error) {
    if (!(error instanceof LivetestError)) throw error
    return { subject: 'engine', level: 'fault', message: error.message, fix: 'Then start it again.' }
  }
}

function checkReach(unreached: string[]): NamedCheck[] {
  if (unreached.length === 0) return []
  const message = `no test reaches ${count(unreached.length, 'source file')}: ${list(unreached, 10)}`
  const fix = 'A change to them runs nothing. Test them, or add them to "inputs" or "ignore".'
  return [{ subject: 'sources', level: 'warn', message, fix }]
}

function checkLines({ subject, level, message, fix }: NamedCheck): string[] {
  const [first = '', ...rest] = toLines(message)
  return [
    `${paint(COLORS[level], level.padEnd(5))}  ${inline(subject)}: ${first}`,
    ...[...rest, ...(fix ? [`fix: ${inline(fix)}`] : [])].map((line) => `       ${line}`),
  ]
}
