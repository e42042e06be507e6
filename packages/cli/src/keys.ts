import type { Engine } from '@livetest/api/index.ts'
import type { Planner, Request } from '@livetest/shared/engine/request.ts'
import { type Candidate, plan } from '@livetest/shared/plan/plan.ts'
import { marked } from '@livetest/shared/report/state-lines.ts'
import { inline } from '@livetest/shared/report/text.ts'
import type { Controls } from '@livetest/shared/report/watch-footer.ts'
import { type BatchStarted, whyLines } from '@livetest/shared/report/why-lines.ts'
import { openKeyboard } from './keyboard.ts'
import { paint, print } from './output.ts'

const KEYS = { a: 'all', f: 'failed', u: 'update snapshots', p: 'file filter', w: 'why', q: 'quit' }

/** Plans as usual, but runs only the test files that are chosen. The others stay as stale or as red as they are. */
const among =
  (isChosen: (test: Candidate) => boolean): Planner =>
  async (question) =>
    plan({
      ...question,
      candidates: question.candidates.map((test) =>
        isChosen(test) ? test : { ...test, marks: { ...test.marks, filtered: true } },
      ),
    })

/** The keys of `livetest start`. Its filter holds for saves and keys, and never for another caller's question. */
export class Keys {
  #filter = ''
  readonly controls: Controls = {
    keys: KEYS,
    filters: () => (this.#filter ? [`files: ${this.#filter}`] : []),
  }
  readonly savePlanner = among(({ file }) => matches(file, this.#filter))

  /** Reads keys until the function that it returns is called. */
  listen(engine: Engine, quit: () => void): () => void {
    let last: BatchStarted | undefined
    engine.subscribe((event) => {
      if (event.type === 'batch.started') last = event
    })
    const files = () => engine.snapshot().files
    const isChosen = (file: string) => matches(file, this.#filter)
    // The outputs tell how it goes.
    const run = (request: Request) => void engine.run(request).catch(() => {})

    const runAll = () => {
      this.#filter = ''
      run({ force: true })
    }
    const runFailed = () => {
      if (!Object.entries(files()).some(([file, { failures }]) => failures && isChosen(file)))
        return print([`No test file is red${this.#filter && ' under this filter'}.`])
      run({ planner: among(({ file, isFailing }) => isFailing && isChosen(file)) })
    }
    const update = () => {
      const now = files()
      const only = marked(now, 'hasOutdatedSnapshots')
        .filter(isChosen)
        .map((file) => ({ runner: now[file]!.runner, file }))
      if (only.length > 0) run({ only, updateSnapshots: true })
      else print([`No snapshot is outdated${this.#filter && ' under this filter'}.`])
    }
    const setFilter = async () => {
      const filter = (await keyboard.ask("Part of a test file's path, or nothing for all: "))?.trim()
      if (filter === undefined) return
      if (filter && !Object.keys(files()).some((file) => matches(file, filter)))
        return print([`No test file has "${inline(filter)}" in its path.`])
      this.#filter = filter
      run(filter ? { force: true, planner: this.savePlanner } : {})
    }
    const why = () => print(['', ...whyLines(last, paint), '`livetest why FILE` explains any file.'])

    const actions: Record<string, () => unknown> = {
      a: runAll,
      f: runFailed,
      u: update,
      p: setFilter,
      w: why,
      q: quit,
    }
    const keyboard = openKeyboard((name) => void actions[name]?.())
    return keyboard.close
  }
}

const matches = (file: string, filter: string) => file.toLowerCase().includes(filter.toLowerCase())
