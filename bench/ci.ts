// What a restored ledger saves on zod, against `vitest run --changed`, and how even four shards are.
// Usage: node bench/ci.ts [number of edits]
import { execFileSync, spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { planEdits } from './edits.ts'
import { copyProject, installCheckout, installSuite } from './install.ts'
import { SUITES } from './suites.ts'

const LIVETEST = 'node_modules/live-test-runner/dist/cli.js'
const LEDGER = '.livetest/ledger'
const SHARDS = 4

const turns = Number(process.argv[2] ?? 5)
if (!Number.isInteger(turns) || turns < 1) throw new Error('Usage: node bench/ci.ts [number of edits]')

const run = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe', maxBuffer: Infinity })
const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!

/** Times a runner. A failed test is shown beside the time, and does not end the benchmark. */
function timed(cwd: string, ...args: string[]) {
  const start = performance.now()
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd,
    encoding: 'utf8',
    maxBuffer: Infinity,
  })
  const seconds = (performance.now() - start) / 1000
  if (status !== 0 && !/^LIVETEST .*status=failed|Test Files .*failed/m.test(stdout))
    throw new Error(`${args.join(' ')} gave no verdict:\n${stdout}${stderr}`)
  return { output: stdout, seconds, time: `${seconds.toFixed(1)}s${status === 0 ? '' : ' RED'}` }
}

const checkout = installCheckout()
const suite = installSuite(SUITES.find(({ name }) => name === 'zod')!)

/** A new folder with the suite as one commit, and no cache of any kind. */
function job(name: string): string {
  const root = copyProject(suite, checkout, `ci-${name}`)
  fs.writeFileSync(path.join(root, '.gitignore'), 'node_modules\n')
  run(root, 'git', 'init')
  run(root, 'git', 'add', '.')
  run(root, 'git', '-c', 'user.name=bench', '-c', 'user.email=bench@example.com', 'commit', '-m', 'Base')
  return root
}

const main = job('main')
const cold = timed(main, LIVETEST, 'run')
console.log(`A full run, which makes the ledger: ${cold.time}`)

// The log has each file's duration, as the ledger does.
const durations = new Map<string, number>()
for (const line of fs.readFileSync(path.join(main, '.livetest/run.log'), 'utf8').trim().split('\n')) {
  const { result } = JSON.parse(line) as { result?: { file: string; durationMs: number } }
  if (result) durations.set(result.file, result.durationMs)
}
const shares = Array.from({ length: SHARDS }, (_, at) => {
  const plan = run(
    main,
    process.execPath,
    LIVETEST,
    'run',
    '--force',
    `--shard=${at + 1}/${SHARDS}`,
    '--dry-run',
    '--json',
  )
  return (JSON.parse(plan) as { run: { file: string }[] }).run.reduce(
    (ms, { file }) => ms + durations.get(file)!,
    0,
  )
})
const spread = Math.max(...shares) / Math.min(...shares) - 1
console.log(
  `${SHARDS} shards of it plan ${shares.map(Math.round).join(', ')} ms: ${(spread * 100).toFixed(1)}% apart`,
)

// Each edit is to one function, picked by a seed from the library's sources. Some are entered by no test.
const sources = run(main, 'git', 'ls-files', 'src/v3', 'src/v4')
  .split('\n')
  .filter((file) => file.endsWith('.ts') && !/\/(tests|benchmarks)\//.test(file))
const ratios = Array.from({ length: turns }, (_, turn) => {
  const { file, line, text } = planEdits(main, { sources, tests: [] }, { body: 1 }, `ci ${turn}`)[0]!
  const [ours, theirs] = [job('livetest'), job('stock')]
  for (const root of [ours, theirs]) fs.writeFileSync(path.join(root, file), text)
  fs.cpSync(path.join(main, LEDGER), path.join(ours, LEDGER))
  const live = timed(ours, LIVETEST, 'run', '--since=HEAD')
  const stock = timed(theirs, 'node_modules/vitest/vitest.mjs', 'run', '--changed', '--no-color')
  const side = ({ time, output }: typeof live, files: RegExp) =>
    `${time} (${files.exec(output)?.[1] ?? 0} files)`
  const ratio = stock.seconds / live.seconds
  console.log(
    `${file}:${line}  livetest ${side(live, /^LIVETEST .* files=(\d+)/m)}  ` +
      `vitest --changed ${side(stock, /Test Files .*\((\d+)\)/)}  ${ratio.toFixed(1)}x`,
  )
  return ratio
})
console.log(`Median: ${median(ratios).toFixed(1)}x`)
