// Compares livetest's verdicts with the runners' own, after seeded edits or real commits. See docs/guide/guarantees.md.
import { parseArgs } from 'node:util'
import { APPS } from './apps/app.ts'
import { APP_FLAGS, APP_USAGE, areAppFlagsValid, checkApp, isApp } from './apps/command.ts'
import { playAround } from './around/play.ts'
import { generatedSubject } from './generated.ts'
import type { Tally } from './judge.ts'
import { play } from './play.ts'
import { seeded } from './random.ts'
import { replay } from './replay.ts'
import type { NodeRunner, RunnerName } from './subject.ts'
import { SLICES, suiteSubject } from './suites.ts'

const RUNNERS: RunnerName[] = ['vitest', 'jest', 'pytest']
const AROUND: Record<string, NodeRunner> = { 'around-vitest': 'vitest', 'around-jest': 'jest' }
const SUBJECTS = [...RUNNERS, ...Object.keys(AROUND), ...Object.keys(SLICES)]
const USAGE = `npm run oracle -- [SUBJECT...] [--saves 20] [--lanes 8] [--seed 1]
npm run oracle -- RUNNER --replay REPOSITORY [--saves 30]
A subject is a runner, for a generated project, or around-RUNNER, for edits of its config, set-up and variables,
or a benchmark suite: ${SUBJECTS.join(', ')}.

A Python application is compared with a whole plain pytest:
${APP_USAGE}`

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    saves: { type: 'string', default: '20' },
    lanes: { type: 'string', default: '8' },
    seed: { type: 'string', default: '1' },
    replay: { type: 'string' },
    ...APP_FLAGS,
  },
})
const names = positionals.length > 0 ? positionals : [...SUBJECTS, ...Object.keys(APPS)]
const known: string[] = values.replay ? RUNNERS : SUBJECTS
if (
  !names.every((name) => known.includes(name) || (isApp(name) && !values.replay)) ||
  !areAppFlagsValid(values) ||
  (values.build && !names.every(isApp)) ||
  !/^[1-9]\d* [1-9]\d*$/.test(`${values.saves} ${values.lanes}`)
) {
  console.error(USAGE)
  process.exit(2)
}

const lineOf = (name: string, { missed, falseRed, ...counts }: Tally) =>
  Object.entries({ ...counts, missed: missed.length, falseRed: falseRed.length }).reduce(
    (line, [key, count]) => `${line} ${key}=${count}`,
    name,
  )

async function tallyOf(name: string): Promise<Tally> {
  const saves = Number(values.saves)
  const runner = RUNNERS.find((one) => one === name)
  if (values.replay) return replay(runner!, values.replay, saves)
  const random = seeded(`${values.seed} ${name}`)
  let told = 0
  const onProgress = (tally: Tally) => {
    const faults = tally.missed.length + tally.falseRed.length
    console.error(lineOf(name, tally), faults > told ? [tally.missed.at(-1), tally.falseRed.at(-1)] : '')
    told = faults
  }
  if (AROUND[name]) return playAround(AROUND[name], { saves, random, onProgress })
  const subject = runner ? generatedSubject(runner, Number(values.lanes), random) : suiteSubject(name, random)
  const tally = await play(subject, { saves, random, onProgress })
  if (told === 0) subject.project.remove()
  else console.error(`The project is kept in ${subject.project.root}`)
  return tally
}

for (const name of names) {
  if (isApp(name)) {
    if (!(await checkApp(name, values))) process.exitCode = 1
    continue
  }
  const tally = await tallyOf(name)
  const faults = [...tally.missed, ...tally.falseRed]
  console.log([lineOf(name, tally), ...faults].join('\n  '))
  if (faults.length > 0) process.exitCode = 1
}
