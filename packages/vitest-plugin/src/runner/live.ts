import type { FileResult } from '@livetest/shared/adapter.ts'
import { toProjectPath } from '@livetest/shared/paths.ts'
import type { Progress } from '@livetest/shared/progress.ts'
import { quietly } from '@livetest/shared/trace/patch.ts'
import { unrecorded } from '@livetest/shared/trace/runner-tracer.ts'
import type { RunnerTask, RunnerTestFile, UserConsoleLog } from 'vitest'
import type { Vitest } from 'vitest/node'
import { isConsolePrinted } from '../private/logs.ts'
import { nameOf } from '../task-name.ts'
import type { JournalEntry, Printed } from '../worker/messages.ts'
import { clearJournals, readJournals } from './journals.ts'
import type { RunParts } from './run.ts'

const POLL_MS = 100

type Log = Pick<UserConsoleLog, 'taskId' | 'type' | 'content'>

/** Of the characters that one task has printed to one stream, how many have come by each way. */
interface Counts {
  fromVitest: number
  inJournal: number
  told: number
}

/**
 * Tells the progress of one run. The console comes through Vitest, in the pieces that `onConsoleLog` expects. What
 * a worker's journal has and Vitest does not deliver, because the test never yields, is taken from there.
 */
export class Live {
  readonly #vitest: Vitest
  readonly #root: string
  readonly #folder: string
  readonly #progress: (progress: Progress) => void
  readonly #timer: NodeJS.Timeout
  readonly #counts = new Map<string, Counts>()
  /** By journal. */
  readonly #running = new Map<string, JournalEntry['running']>()

  constructor({ vitest, root, mailbox }: RunParts, progress: (progress: Progress) => void) {
    this.#vitest = vitest
    this.#root = root
    this.#folder = mailbox.journals
    this.#progress = (one) => unrecorded(() => progress(one))
    quietly(() => clearJournals(this.#folder))
    this.#timer = setInterval(() => this.#poll(), POLL_MS)
  }

  /** Takes a text from Vitest. It throws what `onConsoleLog` throws, with which projects fail on a warning. */
  hear(log: Log): void {
    const counts = this.#countsOf(log.type, log.taskId)
    counts.fromVitest += log.content.length
    const untold = Math.min(log.content.length, counts.fromVitest - counts.told)
    counts.told = Math.max(counts.told, counts.fromVitest)
    if (!this.#vitest.config.silent && this.#isWanted(log) && untold > 0)
      this.#tell({ ...log, content: log.content.slice(-untold) })
  }

  /** Tells the rest of a file's output, and takes from its result what Vitest has kept and the user has silenced. */
  finish(file: RunnerTestFile, result: FileResult): void {
    this.#poll()
    if (!isConsolePrinted(this.#vitest)) result.output = undefined
    if (this.#vitest.config.silent !== 'passed-only') return
    for (const log of logsOfFailed(file)) if (this.#mayShow(log)) this.#tell(log)
  }

  /** Vitest will deliver no more, so the journal of a worker that has died has its last words. */
  drain(): void {
    this.#poll()
    this.#poll()
  }

  close(): void {
    clearInterval(this.#timer)
  }

  #poll(): void {
    for (const [name, entries] of quietly(() => readJournals(this.#folder)) ?? []) {
      const printed = entries.filter((entry): entry is Required<JournalEntry> => entry.printed !== undefined)
      for (const entry of printed) this.#takePrinted(name, entry)
      for (const { running, printed: one } of printed)
        this.#countsOf(one.stream, one.taskId ?? name + running.file).inJournal = one.end
      this.#takeRunning(name, entries.at(-1)!.running)
    }
  }

  #takeRunning(journal: string, now: JournalEntry['running']): void {
    const before = this.#running.get(journal)
    if (now?.id === before?.id) return
    this.#running.set(journal, now)
    if (before && before.file !== now?.file)
      this.#progress({ kind: 'paused', file: toProjectPath(this.#root, before.file) })
    if (now) this.#progress({ kind: 'began', file: toProjectPath(this.#root, now.file), test: now.test })
  }

  #takePrinted(journal: string, { running, printed }: Required<JournalEntry>): void {
    const { taskId, stream, text, end } = printed
    const counts = this.#countsOf(stream, taskId ?? journal + running.file)
    // Vitest has had the time since the last poll to deliver it.
    const isOverdue = counts.fromVitest < counts.inJournal
    if (end <= counts.told || (taskId !== undefined && !isOverdue)) return
    const untold = end - counts.told
    counts.told = end
    const log = { taskId, type: stream, content: text.slice(-untold) }
    if (taskId !== undefined && (this.#vitest.config.silent || !this.#mayShow(log))) return
    const file = toProjectPath(this.#root, running.file)
    const test = taskId === undefined ? printed.test : this.#testOf(taskId)
    const isCut = untold > text.length || undefined
    this.#progress({ kind: 'output', file, test, stream, text: log.content, isCut })
  }

  #countsOf(stream: Printed['stream'], source = ''): Counts {
    const key = `${stream}:${source}`
    if (!this.#counts.has(key)) this.#counts.set(key, { fromVitest: 0, inJournal: 0, told: 0 })
    return this.#counts.get(key)!
  }

  #tell({ taskId = '', type: stream, content: text }: Log): void {
    const task = this.#vitest.state.idMap.get(taskId)
    if (!task) return
    const file = toProjectPath(this.#root, task.file.filepath)
    this.#progress({ kind: 'output', file, test: this.#testOf(taskId), stream, text })
  }

  #testOf(taskId: string): string | undefined {
    const task = this.#vitest.state.idMap.get(taskId)
    return task && task !== task.file ? nameOf(task) : undefined
  }

  /** Only Vitest's own reporters call `onConsoleLog`, and it is not to be called once more beside them. */
  #isWanted({ content, type, taskId = '' }: Log): boolean {
    const { config, state } = this.#vitest
    if (!config.onConsoleLog) return true
    if (isConsolePrinted(this.#vitest)) return false
    const task = state.idMap.get(taskId)
    return config.onConsoleLog(content, type, task && state.getReportedEntity(task)) !== false
  }

  /** For a text that cannot fail the run: its test has failed already, or Vitest is yet to deliver it. */
  #mayShow(log: Log): boolean {
    try {
      return this.#isWanted(log)
    } catch {
      return true
    }
  }
}

const logsOfFailed = (task: RunnerTask): Log[] =>
  task.result?.state === 'fail'
    ? [...(task.logs ?? []), ...('tasks' in task ? task.tasks.flatMap(logsOfFailed) : [])]
    : []
