import path from 'node:path'
import { LAYOUTS } from '@livetest/command-runner/presets.ts'
import { AMOUNT, FLAG, type Kind, TEXT, readKeys } from '../json.ts'

export const GUARD_FILE = '.claude/tdd-guard.json'

/** What `.claude/tdd-guard.json` asks for. Globs are relative to `root`. */
export interface Guard {
  root: string
  /** A shell command that gives the verdict in place of the engine. */
  command?: string
  timeoutMs?: number
  production: string[]
  /** Tests, and whatever else is not production code. */
  exempt: string[]
}

const NAMES = LAYOUTS.flatMap(({ guardName }) => guardName ?? [])
const PRESET: Kind<string> = [
  (value): value is string => NAMES.some((name) => name === value),
  `one of ${NAMES.join(', ')}`,
]
const GLOBS: Kind<string[]> = [
  (value): value is string[] => Array.isArray(value) && value.every((one) => one && typeof one === 'string'),
  'a list of globs',
]

/** Nothing, when the file turns the guard off. Unknown keys are another tool's, and are ignored. */
export async function readGuard(root: string): Promise<Guard | undefined> {
  const get = await readKeys(path.join(root, GUARD_FILE))
  if (get('enabled', FLAG) === false) return undefined
  const name = get('preset', PRESET)
  const preset = name ? LAYOUTS.find(({ guardName }) => guardName === name) : undefined
  const seconds = get('timeout_sec', AMOUNT)
  return {
    root,
    command: [get('fast_command', TEXT), get('test_command', TEXT)].find((command) => command?.trim()),
    timeoutMs: seconds ? seconds * 1000 : undefined,
    production: get('production_globs', GLOBS) ?? preset?.sources ?? [],
    exempt: [
      ...(get('test_globs', GLOBS) ?? preset?.tests ?? []),
      ...(get('exclude_globs', GLOBS) ?? preset?.exclude ?? []),
    ],
  }
}
