import type { BatchSummary, EngineEvent, Snapshot } from '../events.ts'
import type { Paint } from './color.ts'
import { type Piece, type Screen, createFooter } from './footer.ts'
import { createProgress } from './progress.ts'
import { redCounts, redFilesOf } from './red-files.ts'
import { marked } from './state-lines.ts'
import { count, list } from './text.ts'

/** What a watching host has to show in the footer. */
export interface Controls {
  /** What each key does, in a word or two. `u` is offered only while a snapshot is outdated. */
  keys: Record<string, string>
  /** Those that are set now, each with its label: `files: login`. */
  filters?(): string[]
}

export interface FooterParts {
  screen: Screen
  paint: Paint
  project(): Pick<Snapshot, 'files'> & Partial<Snapshot>
  /** Without them, the footer only shows the progress of a long batch. */
  controls?: Controls
}

const RUNNING: Piece = { text: 'RUNNING', color: 'yellow' }
const errorOf = (message: string): Piece[] => [{ text: 'ERROR', color: 'red' }, { text: message }]

/** The verdict, the progress, the filters and the keys, at the bottom of a terminal. Feed it every event, in order. */
export function createWatchFooter({ screen, paint, project, controls }: FooterParts) {
  let verdict: Piece[] = [{ text: 'NO VERDICT YET', color: 'yellow' }]
  let marks: Piece[] = []
  let canUpdate = false
  let last: BatchSummary | undefined

  function content(): Piece[][] {
    const [counts = [], ...slow] = progress.lines()
    if (!controls) return [counts, ...slow]
    const filters = (controls.filters?.() ?? []).map((text): Piece => ({ text, color: 'yellow' }))
    const keys = Object.entries(controls.keys)
      .filter(([key]) => key !== 'u' || canUpdate)
      .map(([key, does]): Piece => ({ text: `${key} ${does}`, color: key === 'u' ? 'yellow' : 'dim' }))
    return [[...verdict, ...counts, ...filters, ...marks], ...slow, keys]
  }

  function settle(summary: BatchSummary, { files }: Pick<Snapshot, 'files'>): void {
    const only = marked(files, 'hasOnly')
    last = summary
    verdict = verdictOf(summary, files)
    marks = only.length > 0 ? [{ text: `.only in ${list(only, 1)}`, color: 'yellow' }] : []
    canUpdate = marked(files, 'hasOutdatedSnapshots').length > 0
  }

  function update(event: EngineEvent): void {
    progress.update(event)
    if (!controls) return footer.refresh()
    if (event.type === 'batch.started') [verdict, last] = [[RUNNING], undefined]
    else if (event.type === 'batch.finished') settle(event.summary, project())
    else if (event.type === 'error' && event.level === 'error') {
      // The batch has thrown, so nothing else tells of its end.
      progress.stop()
      verdict = errorOf(event.message)
      last = undefined
    } else if (event.type === 'error' && last) {
      // A warning may be all that tells of files that have gone stale with no batch.
      const now = project()
      if (now.verdict === 'stale') settle({ ...last, verdict: now.verdict }, now)
    }
    footer.refresh()
  }

  const footer = createFooter(screen, content, paint)
  const progress = createProgress(footer.refresh)
  const first = controls && project()
  if (first?.lastBatch && first.verdict && first.verdict !== 'running') {
    const failing = Object.values(first.files).filter(({ state }) => state === 'failed').length
    settle({ ...first.lastBatch, verdict: first.verdict, failures: [], failing }, first)
  }
  footer.refresh()
  return {
    update,
    stop() {
      progress.stop()
      footer.stop()
    },
  }
}

function verdictOf(summary: BatchSummary, files: Snapshot['files']): Piece[] {
  const red = redFilesOf(summary, files)
  if (summary.verdict === 'red' || red.length > 0)
    return ['RED', ...redCounts(red)].map((text) => ({ text, color: 'red' }))
  if (summary.errors.length > 0) return errorOf(summary.errors[0]!)
  const states = Object.values(files).map(({ state }) => state)
  const all = count(states.length, 'test file')
  if (summary.verdict === 'green') return [{ text: 'GREEN', color: 'green' }, { text: all }]
  const stale = states.filter((state) => state !== 'passed').length
  return [{ text: 'STALE', color: 'yellow' }, ...(stale > 0 ? [{ text: `${stale} of ${all}` }] : [])]
}
