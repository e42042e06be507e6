import type { FileReport, FileResult } from '../../adapter.ts'
import { hash } from '../../hash.ts'
import { type Finding, keyOf, testKey } from '../../ledger/types.ts'
import type { PlannedTest, Reason } from '../../plan/types.ts'
import type { Project } from '../project.ts'

// What a self-check has found holds for the later runs of that test file:
//
// 1. A reused pass that failed has an input that no trace shows, so from then on it depends on every file.
// 2. A result that differs from the one among all the runner's files is not believed until they all run again.
//    `b` fails on rows that `a` left in a database, so `b` passing alone runs `a` and `b`.
// 3. A file that then passes among all, on the same disk, is flaky, and rule 1 no longer holds for it.

const MISSED = 'failed in a self-check after its pass had been reused'
const CHECKED = 'last ran in a self-check'

const gistOf = ({ status }: FileResult): 'passed' | 'failed' => (status === 'passed' ? 'passed' : 'failed')
const selfCheckOf = (reason: Reason) => (reason.kind === 'forced' ? reason.selfCheck : undefined)

/** Applies those rules to the results of files that run together. */
export class Findings {
  /** The files that have turned out to be flaky. */
  readonly flaky: string[] = []

  readonly #project: Project
  readonly #runner: string
  readonly #tests: PlannedTest[]
  /** The runner's other test files. */
  readonly #absent: string[] = []
  /** The files whose result has to wait for those. */
  readonly #unproven = new Set<string>()

  constructor(project: Project, runner: string, tests: PlannedTest[]) {
    this.#project = project
    this.#runner = runner
    this.#tests = tests
    if (!tests.some(({ file }) => this.#of(file))) return
    const files = new Set(tests.map(({ file }) => file))
    this.#absent = project.runnableTests(runner).flatMap(({ file }) => (files.has(file) ? [] : file))
  }

  /** The files in the order that a self-check gives them, if a result here may depend on that. */
  order(): string[] | undefined {
    if (this.#absent.length > 0 || !this.#tests.some(({ file }) => this.#of(file)?.amongAll)) return undefined
    const positionOf = (test: PlannedTest) => this.#project.tests.get(testKey(test))?.position ?? 0
    return this.#tests.toSorted((a, b) => positionOf(a) - positionOf(b)).map(({ file }) => file)
  }

  /** Call it first with each result. Returns whether it can be believed. */
  accepts({ file, reason }: PlannedTest, result: FileResult): boolean {
    const { amongAll } = this.#of(file) ?? {}
    if (
      amongAll &&
      amongAll.result !== gistOf(result) &&
      !selfCheckOf(reason) &&
      this.#lacksSome(amongAll.files)
    )
      this.#unproven.add(file)
    return this.isProven(file)
  }

  isProven(file: string): boolean {
    return !this.#unproven.has(file)
  }

  /** The files with which these have to run again. */
  missing(): PlannedTest[] {
    const [path] = this.#unproven
    const runner = this.#runner
    return path === undefined
      ? []
      : this.#absent.map((file) => ({ runner, file, reason: { kind: 'forced', beside: path } }))
  }

  /** What to store with a result, and its report with the inputs that follow from that. */
  apply(test: PlannedTest, report: FileReport): { finding?: Finding; report: FileReport } {
    const finding = this.#next(test, report.result)
    // The runner's own process has not seen what the check's process used.
    const opaque = finding?.isWidened ? MISSED : selfCheckOf(test.reason) && CHECKED
    if (!opaque) return { finding, report }
    const trace = report.trace ?? { modules: [], inputs: [] }
    const readsAnyFile = trace.readsAnyFile || finding?.isWidened
    return { finding, report: { ...report, trace: { ...trace, opaque, opaqueTo: ['**'], readsAnyFile } } }
  }

  #next({ file, reason }: PlannedTest, result: FileResult): Finding | undefined {
    const before = this.#of(file)
    const found = selfCheckOf(reason)
    const here = { result: gistOf(result), files: this.#tests.length }
    if (found === 'failed') return { ...before, isWidened: true, amongAll: here, failedOn: this.#disk() }
    if (found === 'passed') return { ...before, amongAll: here, failedOn: undefined }
    if (!before || !this.isProven(file)) return before

    const { isWidened, amongAll, failedOn } = before
    const isFlaky = before.isFlaky && !(reason.kind === 'code' && reason.path === file)
    const kept = amongAll?.result === here.result ? amongAll : undefined
    const hasCompany = here.files > 1
    if (here.result === 'failed')
      return orNothing({
        isWidened,
        isFlaky,
        failedOn,
        amongAll: kept ?? (isWidened && hasCompany ? here : undefined),
      })
    if (failedOn !== undefined && failedOn === this.#disk()) {
      this.flaky.push(file)
      return { isFlaky: true }
    }
    return orNothing({ isWidened, isFlaky, amongAll: hasCompany ? kept : undefined })
  }

  /** Whether some of the runner's files are not here. Those that a filter leaves out count if they were there before. */
  #lacksSome(filesBefore: number): boolean {
    const isFiltered = [...this.#project.tests.values()].some(
      (test) => test.runner === this.#runner && test.filtered,
    )
    return this.#absent.length > 0 || (isFiltered && this.#tests.length < filesBefore)
  }

  #of(file: string): Finding | undefined {
    return this.#project.ledger.entries.get(keyOf(this.#runner, file))?.finding
  }

  #disk(): string {
    const { opacity, ignored } = this.#project
    return hash(opacity.read(['**']).fingerprint + ignored.fingerprint())
  }
}

const orNothing = (finding: Finding) => (Object.values(finding).some(Boolean) ? finding : undefined)
