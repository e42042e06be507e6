#!/usr/bin/env node
import { version } from '../../../package.json'
import { parseInput, unknown } from './arguments.ts'
import type { Command } from './command.ts'
import { doctor } from './commands/doctor.ts'
import { hook } from './commands/hook.ts'
import { init } from './commands/init.ts'
import { mcp } from './commands/mcp.ts'
import { merge } from './commands/merge.ts'
import { run } from './commands/run.ts'
import { start } from './commands/start.ts'
import { status } from './commands/status.ts'
import { stop } from './commands/stop.ts'
import { tdd } from './commands/tdd.ts'
import { watch } from './commands/watch.ts'
import { why } from './commands/why.ts'
import { commandHelp, overallHelp } from './help.ts'
import { print, reportError } from './output.ts'

/** Every call loads them all, so each imports the engine only when it runs. */
const COMMANDS: Record<string, Command> = {
  start,
  run,
  merge,
  why,
  status,
  watch,
  stop,
  init,
  doctor,
  hook,
  tdd,
  mcp,
}

async function main([name = '--help', ...args]: string[]): Promise<number | void> {
  if (name === 'help') return main([...args.slice(0, 1), '--help'])
  if (name === '--help' || name === '-h') return print(overallHelp(COMMANDS))
  if (name === '--version' || name === '-v') return print([version])
  if (!Object.hasOwn(COMMANDS, name)) {
    throw unknown('command', name, [...Object.keys(COMMANDS), '--help', '--version'], 'livetest')
  }
  const command = COMMANDS[name]!
  const input = parseInput(name, command, args)
  return input === 'help' ? print(commandHelp(name, command)) : command.run(input)
}

/** A config that is a module may have left timers behind, so the process is ended, once its output is out. */
function exit(code: number): void {
  process.stdout.write('', () => process.stderr.write('', () => process.exit(code)))
}

// A reader that has gone, as with `| head`, must change neither the run nor its exit code.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})
process.on('uncaughtException', (error) => exit(reportError(error)))

exit((await main(process.argv.slice(2)).catch(reportError)) ?? 0)
