import { type Answer, startEngine } from '../engine.ts'
import { withoutEngine } from '../once.ts'
import { type WholeRun, statesOf } from '../pytest.ts'
import type { Mutation } from '../subject.ts'
import { pytestAnswers } from './answers.ts'
import { type App, copyApp } from './app.ts'
import { type Difference, compare } from './compare.ts'
import { POLLUTION } from './edits.ts'

/** A running `livetest start`, or a new `livetest run` for each answer. */
export const HOSTS = { engine: startEngine, once: withoutEngine }
export type Host = keyof typeof HOSTS

export interface AppOptions {
  hosts: Host[]
  /** The folder of another build of livetest. */
  build?: string
  /** It stops after this many breaking edits, or when there are no more. */
  breaking: number
  /** Called for each host, with the test files. */
  edits(tests: string[]): Iterable<Mutation>
  onStep(step: Step): void
}

/** One answer of livetest. The start has the number 0, and an empty edit. */
export interface Step extends Mutation, Difference {
  host: Host
  number: number
  /** `again`: asked once more, with no change since the edit. */
  moment: 'start' | 'edit' | 'again' | 'undo'
  /** pytest fails a file that passed before the edit, or its exit code has turned. */
  isBreaking: boolean
  /** How many test files livetest ran, of how many. */
  ran: number
  files: number
}

/** Edits an application, and compares each host's answer with a whole plain `pytest` after each edit and its undo. */
export async function playApp(app: App, options: AppOptions): Promise<void> {
  const pytestAfter = pytestAnswers(app)
  const before = pytestAfter({})
  const tests = Object.keys(before.states).toSorted()
  const passing = tests.filter((file) => before.states[file] === 'passed')
  if (passing.length === 0) throw new Error(`No test passes in ${app.folder}:\n${before.output}`)

  const breaks = (run: WholeRun) =>
    (before.code === 0 && run.code !== 0) || Object.values(statesOf(passing, run)).includes('failed')
  function* edits(): Generator<Played> {
    let breaking = 0
    for (const mutation of options.edits(tests)) {
      const run = pytestAfter(mutation.edit)
      const isBreaking = breaks(run)
      yield { ...mutation, run, isBreaking }
      if (isBreaking && ++breaking === options.breaking) return
    }
  }
  for (const host of options.hosts) await playHost(app, host, before, edits(), options)
}

interface Played extends Mutation {
  run: WholeRun
  isBreaking: boolean
}

async function playHost(
  app: App,
  host: Host,
  before: WholeRun,
  edits: Iterable<Played>,
  options: AppOptions,
) {
  const project = copyApp(app, options.build)
  const livetest = await HOSTS[host](project.root)
  let number = 0
  function record(moment: Step['moment'], answer: Answer, { run, ...played }: Played): void {
    const counts = { ran: answer.ran.size, files: Object.keys(answer.states).length }
    options.onStep({ host, number, moment, ...played, ...compare(answer, run), ...counts })
  }
  try {
    record('start', await livetest.ask(), { kind: 'start', edit: {}, run: before, isBreaking: false })
    for (const played of edits) {
      number++
      const undo = project.edit(played.edit, number % 3 === 0 ? 'rename' : 'write')
      record('edit', await livetest.ask(), played)
      // A polluted file passes when it runs again alone.
      if (played.kind === POLLUTION && played.isBreaking) record('again', await livetest.ask(), played)
      project.edit(undo)
      record('undo', await livetest.ask(), { ...played, run: before })
    }
  } finally {
    await livetest.stop()
    project.remove()
  }
}
