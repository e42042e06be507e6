import type { Failure } from '../adapter.ts'
import type { BatchSummary, Snapshot } from '../events.ts'
import { EARLIER_FAILURE } from '../marks.ts'
import type { Paint } from './color.ts'
import { detailLines } from './failure-lines.ts'
import { type RedFile, errorKey, redCounts } from './red-files.ts'
import { count, indent, inline, list, toLines } from './text.ts'

// The project's state, with which a batch ends.

/** With more red tests than this, those of one file share a line. */
const PACK_AT = 12
/** How many of the errors that came more than once are counted by name. */
const REPEATS_SHOWN = 3

/** Every red test by name, and how often each error came. */
export function redLines(red: RedFile[], { failing }: BatchSummary, paint: Paint): string[] {
  const isPacked = red.reduce((sum, { tests }) => sum + (tests.length || 1), 0) > PACK_AT
  const namesOf = ({ file, tests, didNotLoad }: RedFile) => {
    const heading = `    ${paint('red', 'FAIL')} ${inline(file)}`
    if (tests.length === 0) return didNotLoad ? `${heading} (did not load)` : heading
    return (isPacked ? [tests.join(' | ')] : tests).map((name) => `${heading} > ${inline(name)}`)
  }
  const outside = `  ${paint('red', `${count(failing, 'test file')} outside this batch still failing`)}`
  return [
    ...(red.length > 0 ? [`  ${paint('red', `RED ${redCounts(red).join(', ')}`)}`] : []),
    ...red.filter((one) => !one.isOutside).flatMap(namesOf),
    ...(failing > 0 ? [outside] : []),
    ...red.filter((one) => one.isOutside).flatMap(namesOf),
    ...repeatLines(red, paint),
  ]
}

function repeatLines(red: RedFile[], paint: Paint): string[] {
  const errors = new Map<string, { message: string; times: number }>()
  for (const failure of red.flatMap(({ failures }) => failures)) {
    if (failure.message === EARLIER_FAILURE) continue
    const key = errorKey(failure)
    errors.set(key, { message: failure.message, times: (errors.get(key)?.times ?? 0) + 1 })
  }
  const repeated = [...errors.values()].filter(({ times }) => times > 1).toSorted((a, b) => b.times - a.times)
  const lines = repeated.slice(0, REPEATS_SHOWN).map(({ message, times }) => {
    const gist = toLines(message).find((line) => line.trim()) ?? ''
    return `  ${paint('red', `the same error ${times} times:`)} ${gist.slice(0, 200)}`
  })
  const more = repeated.length - REPEATS_SHOWN
  return more > 0 ? [...lines, paint('dim', `  and ${count(more, 'more error')} more than once`)] : lines
}

/** A failure that may have scrolled away, in about `room` lines. A long one keeps its start and its end. */
export function firstErrorLines(file: string, failure: Failure, room: number, paint: Paint): string[] {
  const name = failure.test === undefined ? file : `${file} > ${failure.test}`
  const details = detailLines(failure, paint)
  const [head, tail] = [Math.ceil((room - 2) / 2), Math.floor((room - 2) / 2)]
  const cut = paint('dim', `[${count(details.length - head - tail, 'line')} left out]`)
  const shown = details.length < room ? details : [...details.slice(0, head), cut, ...details.slice(-tail)]
  return [`  ${paint('red', 'first error:')} ${inline(name)}`, ...shown.map(indent)]
}

/** The test files that have a mark. */
export const marked = (files: Snapshot['files'], mark: 'hasOnly' | 'hasOutdatedSnapshots'): string[] =>
  Object.keys(files).filter((file) => files[file]![mark])

/** A word on snapshots and on a forgotten `.only`. `canUpdate`: the key `u` is there to be pressed. */
export function noticeLines(
  files: Snapshot['files'],
  { written, canUpdate }: { written: number; canUpdate: boolean },
  paint: Paint,
): string[] {
  const outdated = marked(files, 'hasOutdatedSnapshots')
  const only = marked(files, 'hasOnly')
  const advice = canUpdate ? ': press u to update' : ''
  return [
    ...(written > 0 ? [`${count(written, 'snapshot')} written`] : []),
    ...(outdated.length > 0 ? [`mismatched or unused snapshots in ${list(outdated)}${advice}`] : []),
    ...(only.length > 0 ? [`.only keeps other tests from running in ${list(only)}`] : []),
  ].map((line) => `  ${paint('yellow', inline(line))}`)
}
