import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import type { Runner, Side, Survey } from '../runner.ts'

const CONFIG = 'vitest.bench.mjs'
const SURVEY = 'node_modules/.bench-survey.json'

const PLUGIN: Record<Side, { name: string; from: string; call: string }> = {
  stock: { name: 'survey', from: path.join(import.meta.dirname, 'survey.ts'), call: `survey('${SURVEY}')` },
  livetest: { name: 'livetest', from: 'live-test-runner/vitest', call: 'livetest()' },
}

const command = (mode: string) => [
  'node_modules/vitest/vitest.mjs',
  mode,
  `--config=${CONFIG}`,
  `--maxWorkers=${os.availableParallelism()}`,
]

/** Vitest, on a config that wraps the project's own. */
export const vitest: Runner = {
  configure(root, side) {
    const names = fs.readdirSync(root)
    const [own] = ['vitest', 'vite'].flatMap((tool) =>
      names.filter((one) => one.startsWith(`${tool}.config.`)),
    )
    const { name, from, call } = PLUGIN[side]
    const config = `import { mergeConfig } from 'vitest/config'
import { ${name} } from ${JSON.stringify(from)}
${own ? `import own from './${own}'` : 'const own = {}'}

export default async (env) => mergeConfig(await (typeof own === 'function' ? own(env) : own), { plugins: [${call}] })
`
    fs.writeFileSync(path.join(root, CONFIG), config)
  },
  run: command('run'),
  watch: command('watch'),
  stockOutcome(output) {
    const match = /Test Files .*\((\d+)\)[^]*?(Waiting|Watching) for file changes/.exec(output)
    if (!match) return undefined
    return { verdict: match[2] === 'Waiting' ? 'green' : 'red', files: Number(match[1]) }
  },
  survey: (root) => JSON.parse(fs.readFileSync(path.join(root, SURVEY), 'utf8')) as Survey,
}
