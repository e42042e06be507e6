import type { Edit } from '../../test/support/project.ts'
import { type Answer, startEngine } from './engine.ts'
import { type Tally, emptyTally, judge } from './judge.ts'
import type { Random } from './random.ts'
import { referenceRun } from './reference.ts'
import { type Subject, filesIn, isTestFile } from './subject.ts'

export interface PlayOptions {
  saves: number
  random: Random
  /** Called after each save. */
  onProgress?: (tally: Tally) => void
}

/**
 * Edits a project under a running engine, and checks its answer after each save. A harmless edit of text stays.
 * Any other is undone, by a save of its own or as part of the next.
 */
export async function play(subject: Subject, { saves, random, onProgress }: PlayOptions): Promise<Tally> {
  const { runner, project, lanes } = subject
  const files = () => filesIn(project.root)
  const tests = () => files().filter(isTestFile)
  const tally = emptyTally()
  const before = await referenceRun(runner, project.root, tests())
  if (!Object.values(before).includes('passed')) throw new Error(`No test passes in ${project.root}`)
  const engine = await startEngine(project.root)
  try {
    judge(tally, await engine.ask(), before, files(), () => 'the start')
    for (let save = 1; save <= saves; save++) {
      const made = lanes.map((lane) => {
        const { kind, edit } = subject.mutate(lane)
        return { lane, kind, edit, undo: project.edit(edit, random.pick(['write', 'write', 'rename'])) }
      })
      const describe = (file: string) => {
        const { kind, edit, undo } = made.find(({ lane }) => file.startsWith(lane))!
        return `save ${save}, ${kind}: ${summaryOf(undo, edit)}`
      }
      const answer = await engine.ask()
      const sample = lanes.flatMap((lane) => {
        const own = tests().filter((file) => file.startsWith(lane))
        if (runner === 'pytest') return own
        return sampleOf(own, answer, (file) => answer.states[file] !== before[file], random)
      })
      let truth = await referenceRun(runner, project.root, sample)
      if (sample.length < tests().length && sample.some((file) => truth[file] !== answer.states[file]))
        truth = await referenceRun(runner, project.root, tests())
      judge(tally, answer, truth, files(), describe)

      const now = { ...answer.states, ...truth }
      const undone = made.filter(({ lane, edit, undo }) => {
        const own = Object.keys(now).filter((file) => file.startsWith(lane))
        tally.edits++
        if (own.some((file) => before[file] === 'passed' && truth[file] === 'failed')) tally.breaking++
        const movesFiles = [...Object.values(edit), ...Object.values(undo)].includes(null)
        return movesFiles || own.some((file) => now[file] !== before[file])
      })
      for (const { undo } of undone) project.edit(undo)
      if (undone.length > 0 && random.below(4) === 0) {
        tally.undos += undone.length
        judge(tally, await engine.ask(), before, files(), (file) => `the undo of ${describe(file)}`)
      }
      onProgress?.(tally)
    }
  } finally {
    await engine.stop()
  }
  return tally
}

/** Every file that did not run, and one that did: if there is one, one whose result has turned. */
function sampleOf(files: string[], answer: Answer, hasTurned: (file: string) => boolean, random: Random) {
  const ran = files.filter((file) => answer.ran.has(file) && !answer.errored.has(file))
  const among = ran.some(hasTurned) ? ran.filter(hasTurned) : ran
  return [...files.filter((file) => !answer.ran.has(file)), ...(among.length > 0 ? [random.pick(among)] : [])]
}

/** The lines that an edit took away and added. */
function summaryOf(before: Edit, after: Edit): string {
  const only = (one: Edit[string] | undefined, other: Edit[string] | undefined) => {
    const others = new Set(String(other).split('\n'))
    const lines = String(one).split('\n')
    return JSON.stringify(lines.filter((line) => !others.has(line)).slice(0, 3))
  }
  return Object.keys(after)
    .map((file) => `${file} ${only(before[file], after[file])} -> ${only(after[file], before[file])}`)
    .join(', ')
}
