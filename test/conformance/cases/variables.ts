import { type Scene, type Step, bystander, expects } from '../case.ts'

const sets = (name: string, env: Step['env'], ...tests: string[]): Step => ({
  name,
  env,
  status: 'failed',
  ran: tests.map((test) => `${test}.test.ts`),
})

export const variables: Scene = {
  name: 'a variable',
  files: {
    ...bystander,
    'copy.test.ts': expects(
      'const env = { ...process.env }',
      "env.BUILD_MODE ?? env.TMUX_PANE ?? 'unset'",
      'unset',
    ),
    'names.test.ts': expects('', "Object.keys(process.env).filter((name) => name.startsWith('SHOP_'))", []),
    'own.test.ts': expects('', "process.env.VITEST_DB_URL ?? process.env.JEST_DB_URL ?? 'unset'", 'unset'),
  },
  steps: [
    sets('is read from a copy', { BUILD_MODE: 'fast' }, 'copy', 'names'),
    sets('of the terminal is read from a copy', { TMUX_PANE: '%1' }, 'copy'),
    sets('is found by listing the names', { SHOP_NEW: '' }, 'copy', 'names'),
    sets("is named like Vitest's own", { VITEST_DB_URL: 'db' }, 'copy', 'names', 'own'),
    sets("is named like Jest's own", { JEST_DB_URL: 'db' }, 'copy', 'names', 'own'),
    { name: 'of the terminal is not read', env: { TERM_SESSION_ID: 'other' }, status: 'passed', ran: [] },
  ],
}
