import type { FileReport, FileResult, Frame, Thrown } from './adapter.ts'
import type { EngineEvent, Status } from './events.ts'

/** The result of a file whose tests got no verdict. */
export const errored = (file: string, message: string): FileResult => ({
  file,
  status: 'errored',
  counts: { passed: 0, failed: 0, skipped: 0 },
  failures: [{ message }],
  durationMs: 0,
})

/** Whether a batch with this status gives exit code 0. */
export const isSuccess = (status: Status): boolean => status === 'passed' || status === 'skipped'

/** The most that is kept of a message, a diff or a file's output. */
export const MAX_TEXT = 16_000

/** Keeps the start and the end of a long text. */
export const clipText = (text: string): string =>
  text.length <= MAX_TEXT ? text : `${text.slice(0, MAX_TEXT / 2)}\n[cut]\n${text.slice(-MAX_TEXT / 2)}`

/** An error's `stack`, with the `place` that is its first frame. */
export function placed(stack: Frame[]): Pick<Thrown, 'place' | 'stack'> {
  const [top] = stack
  return top ? { place: { file: top.file, line: top.line, column: top.column }, stack } : {}
}

/** An event as it is logged or sent: the names of passing tests would dwarf all else. */
export const withoutTests = (event: EngineEvent): EngineEvent =>
  event.type === 'file.finished' ? { ...event, result: { ...event.result, tests: undefined } } : event

/** From the counts that Jest and Vitest keep. `isUpdating`: the run has removed the snapshots that no test uses. */
export function snapshotsOf(
  { added, updated, unmatched, unchecked }: Record<'added' | 'updated' | 'unmatched' | 'unchecked', number>,
  isUpdating: boolean,
): FileResult['snapshots'] {
  const [written, outdated] = [added + updated, unmatched + (isUpdating ? 0 : unchecked)]
  return written + outdated > 0 ? { written, outdated } : undefined
}

const GRAVITY = ['passed', 'failed', 'errored'] as const

/** One report for a file that several projects run. */
export function mergeReports(a: FileReport, b: FileReport): FileReport {
  const [one, other] = [a.result, b.result]
  const sum = (key: keyof FileResult['counts']) => one.counts[key] + other.counts[key]
  const snapshots = (key: 'written' | 'outdated') =>
    (one.snapshots?.[key] ?? 0) + (other.snapshots?.[key] ?? 0)
  return {
    result: {
      file: one.file,
      status: GRAVITY[Math.max(GRAVITY.indexOf(one.status), GRAVITY.indexOf(other.status))]!,
      counts: { passed: sum('passed'), failed: sum('failed'), skipped: sum('skipped') },
      failures: [...one.failures, ...other.failures],
      durationMs: one.durationMs + other.durationMs,
      tests: [...(one.tests ?? []), ...(other.tests ?? [])],
      output: [one.output, other.output].join('') || undefined,
      snapshots: (one.snapshots ?? other.snapshots) && {
        written: snapshots('written'),
        outdated: snapshots('outdated'),
      },
      hasOnly: one.hasOnly ?? other.hasOnly,
    },
    trace: a.trace &&
      b.trace && {
        modules: [...a.trace.modules, ...b.trace.modules],
        inputs: [...a.trace.inputs, ...b.trace.inputs],
        programs: [...(a.trace.programs ?? []), ...(b.trace.programs ?? [])],
        written: [...(a.trace.written ?? []), ...(b.trace.written ?? [])],
        opaque: a.trace.opaque ?? b.trace.opaque,
        readsAnyFile: a.trace.readsAnyFile ?? b.trace.readsAnyFile,
        fault: a.trace.fault ?? b.trace.fault,
        isLoadedByPackage: a.trace.isLoadedByPackage ?? b.trace.isLoadedByPackage,
        coarse: a.trace.coarse ?? b.trace.coarse,
        isReloading: a.trace.isReloading ?? b.trace.isReloading,
      },
    partial: a.partial || b.partial,
  }
}
