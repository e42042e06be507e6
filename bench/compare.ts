import { planEdits, type Edit } from './edits.ts'
import { copyProject } from './install.ts'
import { reachedATest, timeFullRun, watchLivetest, watchStock, type Timed } from './measure.ts'
import type { Options } from './options.ts'
import type { Runner, Side } from './runner.ts'

/** An installed project, which is only ever copied. */
export interface Subject {
  name: string
  root: string
  runner: Runner
}

export interface Row extends Record<Side, Timed> {
  edit: Edit
  /** False when livetest ran no test but the opaque ones. */
  reached: boolean
}

export interface EditResults {
  rows: Row[]
  /** livetest's first batch when started again with nothing changed. */
  restart: Timed<{ files: number; tests: number }>
}

/** Plays the same edits to the stock watcher and then to livetest. `livetest` is the installed package. */
export async function compareEdits(
  subject: Subject,
  livetest: string,
  { counts, seed }: Options,
): Promise<EditResults> {
  const { runner } = subject
  const stockRoot = prepare(subject, livetest, 'stock', 'first run')
  const stock = await watchStock(stockRoot, runner)
  const edits = planEdits(stockRoot, runner.survey(stockRoot), counts, seed)
  const played: Pick<Row, 'edit' | 'stock'>[] = []
  for (const edit of edits) played.push({ edit, stock: logged(edit, await stock.save(edit)) })
  await stock.stop()

  const root = prepare(subject, livetest, 'livetest', 'first run')
  const ours = await watchLivetest(root, runner)
  const rows: Row[] = []
  for (const row of played) {
    const outcome = logged(row.edit, await ours.save(row.edit))
    rows.push({ ...row, livetest: outcome, reached: reachedATest(root, ours.pid, outcome.batch) })
  }
  await ours.stop()

  const again = await watchLivetest(root, runner)
  await again.stop()
  return { rows, restart: again.first }
}

/** The milliseconds of a plain full run and of a traced one, both with cold caches. */
export async function compareFullRuns(subject: Subject, livetest: string): Promise<Record<Side, number>> {
  const time = (side: Side) => timeFullRun(prepare(subject, livetest, side, 'full run'), subject.runner)
  return { stock: await time('stock'), livetest: await time('livetest') }
}

function prepare({ name, root, runner }: Subject, livetest: string, side: Side, step: string): string {
  const copy = copyProject(root, livetest, `${name}-${side}`)
  runner.configure(copy, side)
  console.error(`${side}: ${step} in ${copy}`)
  return copy
}

function logged<T extends Timed>(edit: Edit, outcome: T): T {
  console.error(
    `  ${edit.class} ${edit.file}:${edit.line} ${outcome.verdict} in ${Math.round(outcome.ms)} ms`,
  )
  return outcome
}
