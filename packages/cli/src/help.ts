import type { Command } from './command.ts'
import { columns } from './output.ts'

export const overallHelp = (commands: Record<string, Command>): string[] => [
  'livetest runs only the tests that a change can break, and says why each ran.',
  '',
  'Usage: livetest <command> [flags]',
  '',
  'Commands:',
  ...columns(Object.entries(commands).map(([name, one]) => [`${name} ${one.operands ?? ''}`, one.summary])),
  '',
  '`livetest <command> --help` tells more. `livetest --version` prints the version.',
  '',
  'Exit codes: 0 success, 1 tests failed or could not run, 2 usage, 3 config,',
  '4 no engine running, 70 a bug in livetest.',
]

export const commandHelp = (name: string, { summary, details, operands, flags }: Command): string[] => [
  `Usage: livetest ${name} [flags] ${operands ?? ''}`.trimEnd(),
  '',
  `${summary}.`,
  '',
  details,
  '',
  'Flags:',
  ...columns([
    ...Object.entries(flags).flatMap(([flag, { value = '', help }]): [string, string][] =>
      help ? [[`--${flag} ${value}`, help]] : [],
    ),
    ['-h, --help', 'Print this help'],
  ]),
]
