import { table } from '../../report.ts'
import { KINDS } from './edits.ts'
import type { Step } from './play.ts'
import { BODIES } from './rules.ts'

export const isWrong = ({ missed, falseRed }: Step): boolean => missed.length + falseRed.length > 0

/** What was wrong, and the flag that replays the edit. */
export function describeFault({ host, number, moment, kind, edit, missed, falseRed, isFalseGreen }: Step) {
  const faults = [
    isFalseGreen && 'FALSE GREEN',
    missed.length > 0 && `missed ${missed.join(', ')}`,
    falseRed.length > 0 && `false red on ${falseRed.join(', ')}`,
  ].filter(Boolean)
  if (moment === 'start') return `${host}, at the start: ${faults.join('; ')}`
  const when = { edit: '', again: ', asked again', undo: ', undone' }[moment]
  const quoted = `'${JSON.stringify(edit).replaceAll("'", String.raw`\u0027`)}'`
  return `${host}, edit ${number} (${kind})${when}: ${faults.join('; ')}\n  --edit ${quoted}`
}

const HEAD = [
  'kind',
  'edits',
  'breaking',
  'false green',
  'missed',
  'results missed',
  'false red',
  'files run',
]

/**
 * One host's figures, as Markdown. `false green`, `missed` and `false red` count edits, with any answer up to their
 * undo. `files run` is the share of the test files that ran after the edit itself.
 */
export function figuresOf(steps: Step[]): string {
  const ofKind = (wanted: string) => steps.filter(({ kind }) => kind === wanted)
  const groups: [string, Step[]][] = [
    ...KINDS.map((kind): [string, Step[]] => [kind, ofKind(kind)]),
    [`all but ${BODIES}`, steps.filter(({ kind }) => kind !== BODIES)],
    ['all', steps],
  ]
  const rows = groups.filter(([, own]) => own.length > 0).map(([name, own]) => [name, ...cellsOf(own)])
  return table(HEAD, rows)
}

function cellsOf(steps: Step[]): string[] {
  const edits = steps.filter(({ moment }) => moment === 'edit')
  const editsWith = (has: (step: Step) => boolean) =>
    new Set(steps.filter(has).map(({ number }) => number)).size
  const sum = (key: 'ran' | 'files') => edits.reduce((total, step) => total + step[key], 0)
  const results = new Set(steps.flatMap(({ number, missed }) => missed.map((file) => `${number} ${file}`)))
  return [
    edits.length,
    editsWith(({ isBreaking }) => isBreaking),
    editsWith(({ isFalseGreen }) => isFalseGreen),
    editsWith(({ missed }) => missed.length > 0),
    results.size,
    editsWith(({ falseRed }) => falseRed.length > 0),
    `${Math.round((100 * sum('ran')) / Math.max(1, sum('files')))}%`,
  ].map(String)
}
