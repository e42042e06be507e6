import type { BatchSummary } from '../../../packages/shared/src/events.ts'
import { startNode } from '../../../test/support/process.ts'
import { createProject } from '../../../test/support/project.ts'
import { LIVETEST } from '../../../test/support/watcher.ts'
import { startEngine } from '../engine.ts'
import { type Tally, emptyTally } from '../judge.ts'
import type { PlayOptions } from '../play.ts'
import { shuffled } from '../random.ts'
import { plainRun } from '../reference.ts'
import { type States, TIMEOUT_MS } from '../states.ts'
import type { NodeRunner } from '../subject.ts'
import { type Drawn, KINDS, type Kind, VALUES_PER_PROJECT, drawProject } from './project.ts'

/**
 * Edits what is around the tests, one thing at a time, and compares `livetest run` with the runner's plain run after
 * each edit and its undo. No kind of edit comes twice before all have come.
 */
export async function playAround(runner: NodeRunner, options: PlayOptions): Promise<Tally> {
  const tally = emptyTally()
  const kinds: Kind[] = []
  while (kinds.length < options.saves) kinds.push(...shuffled(KINDS, options.random))
  kinds.length = options.saves
  while (kinds.length > 0) {
    const drawn = drawProject(runner, kinds.splice(0, VALUES_PER_PROJECT), options.random)
    await playProject(runner, drawn, tally, options)
  }
  return tally
}

async function playProject(
  runner: NodeRunner,
  drawn: Drawn,
  tally: Tally,
  { random, onProgress }: PlayOptions,
) {
  const { files, env, edits } = drawn
  // The runner gets a copy, so that it builds nothing for livetest.
  const [project, copy] = [createProject(files), createProject(files)]
  // With other variables, `livetest run` works beside the engine, and both would build into one folder.
  const isShared =
    edits.some(({ editedEnv }) => editedEnv) && edits.some(({ name }) => name.includes('build'))
  const engine = random.below(2) === 0 && !isShared ? await startEngine(project.root, env) : undefined
  const where = `${engine ? 'with' : 'without'} an engine, in ${project.root}`
  const faults = () => tally.missed.length + tally.falseRed.length
  const faultsBefore = faults()
  try {
    const [first, green] = await Promise.all([
      livetestRun(project.root, env),
      plainRun(runner, copy.root, env),
    ])
    if (green['other.test.js'] !== 'passed' || isRed(green)) throw new Error(`${copy.root} is not green`)
    compare(tally, first, green, `the start, ${where}`)

    for (const { name, edit = {}, editedEnv } of edits) {
      const undo = project.edit(edit, random.pick(['write', 'rename']))
      copy.edit(edit)
      const now = { ...env, ...editedEnv }
      const [answer, truth] = await Promise.all([
        livetestRun(project.root, now),
        plainRun(runner, copy.root, now),
      ])
      tally.edits++
      if (isRed(truth)) tally.breaking++
      compare(tally, answer, truth, `an edit for ${name}, ${where}`)

      for (const one of [project, copy]) one.edit(undo)
      tally.undos++
      compare(tally, await livetestRun(project.root, env), green, `the undo for ${name}, ${where}`)
      onProgress?.(tally)
    }
  } finally {
    await engine?.stop()
  }
  copy.remove()
  if (faults() === faultsBefore) project.remove()
}

const isRed = (states: States) => Object.values(states).includes('failed')

interface Answer {
  code: number | null
  summary: BatchSummary
}

async function livetestRun(root: string, env: NodeJS.ProcessEnv): Promise<Answer> {
  const run = startNode([LIVETEST, 'run', '--json'], { cwd: root, env, timeoutMs: TIMEOUT_MS })
  const code = await run.exit().finally(() => run.stop())
  const [json] = /^\{[^]*\}$/m.exec(run.output()) ?? []
  if (!json) throw new Error(`livetest run gave no summary in ${root}:\n${run.output()}`)
  return { code, summary: JSON.parse(json) as BatchSummary }
}

/** A run of the whole project runs each failing file, so its failures and exit code must be the runner's. */
function compare(tally: Tally, { code, summary }: Answer, truth: States, after: string): void {
  const failing = new Set(summary.failures.map(({ file }) => file))
  const red = Object.keys(truth).filter((file) => truth[file] === 'failed')
  tally.compared += Object.keys(truth).length
  tally.red += red.length
  tally.reused += Math.max(0, Object.keys(truth).length - summary.files)

  const missed = red.filter((file) => !failing.has(file)).map((file) => `${file} should fail`)
  const falseRed = [...failing].filter((file) => !red.includes(file)).map((file) => `${file} should not fail`)
  if (missed.length + falseRed.length === 0 && code !== Number(red.length > 0))
    (code === 0 ? missed : falseRed).push(`the exit code is ${code}`)
  const describe = (fault: string) => [`${fault} after ${after}`, ...summary.errors].join('; ')
  tally.missed.push(...missed.map(describe))
  tally.falseRed.push(...falseRed.map(describe))
}
