import fs from 'node:fs'
import path from 'node:path'
import { CONFIG_FILES, LivetestError, inline, messageOf } from '@livetest/api/client.ts'
import type { FoundRunner } from '@livetest/api/index.ts'
import { usage } from '../arguments.ts'
import { defineCommand } from '../command.ts'
import { print } from '../output.ts'
import { ROOT_FLAG, configOf, loadApi, targetOf } from '../target.ts'

const NAME = 'livetest.config.json'

const TEMPLATE = `{
  // Every key is optional. Your editor lists them all, from the schema.
  "$schema": "./node_modules/live-test-runner/schema.json",

  // What tests rest on that livetest cannot see: from a glob of test files to globs of files.
  // "inputs": { "test/db/**": ["migrations/**"] },

  // Test files whose passes are never reused.
  // "alwaysRun": ["test/smoke/**"],

  // Files not to watch, beside those that git ignores.
  // "ignore": ["docs/**"],

  // Runners are found from the project's own files. Once you name one here, only those named run.
  // "runners": { "js": { "adapter": "vitest", "timeoutMs": 120000 } },
}
`

/** By adapter: the lines that make the runner's own watcher host the engine. */
const HOST_LINES: Record<string, string[]> = {
  vitest: [
    'To get the same in `vitest --watch`, add to its config:',
    "  import { livetest } from 'live-test-runner/vitest'",
    '  export default defineConfig({ plugins: [livetest()] })',
  ],
  jest: [
    'To get the same in `jest --watch`, add to its config:',
    "  watchPlugins: ['live-test-runner/jest-watch'],",
    "  reporters: ['default', 'live-test-runner/jest-reporter'],",
  ],
}

export const init = defineCommand({
  summary: `Write a commented ${NAME}`,
  details: 'It also lists the runners that it finds, with the lines to add to their own configs.',
  flags: { force: { help: `Overwrite an existing ${NAME}` }, root: ROOT_FLAG },
  async run({ flags }) {
    const target = targetOf(flags)
    const file = path.join(target.root, NAME)
    for (const name of CONFIG_FILES.filter((one) => fs.existsSync(path.join(target.root, one)))) {
      if (name !== NAME)
        throw usage(`${target.root} has ${name}, and may have only one config. Remove it first.`)
      if (!flags.force) throw usage(`${file} exists. Use --force to overwrite it.`)
    }
    try {
      fs.writeFileSync(file, TEMPLATE)
    } catch (error) {
      throw new LivetestError('config', `Cannot write ${file}: ${messageOf(error)}`)
    }
    const runners = (await loadApi()).runnersOf(await configOf(target))
    print([`Wrote ${inline(file)}`, '', ...runnerLines(runners)])
  },
})

function runnerLines(runners: FoundRunner[]): string[] {
  if (runners.length === 0) return ['No test runner was found. Install one, or name one under "runners".']
  const adapters = new Set(runners.map(({ options }) => options.adapter))
  return [
    ...runners.map(({ name, options }) => inline(`Found ${name}: ${options.adapter}, in ${options.cwd}`)),
    '`livetest start` needs nothing more.',
    ...[...adapters].flatMap((adapter) => (HOST_LINES[adapter] ? ['', ...HOST_LINES[adapter]] : [])),
  ]
}
