import path from 'node:path'
import { isInstalled, isSettingsName } from '@livetest/shared/paths.ts'
import { callers, isNodesLoader } from '@livetest/shared/trace/callers.ts'
import { Recording } from '@livetest/shared/trace/recording.ts'
import type { RunnerRecord } from '@livetest/shared/trace/runner-record.ts'
import { unrecorded, within } from '@livetest/shared/trace/runner-tracer.ts'
import { isLoadable } from '@livetest/shared/trace/to-inputs.ts'
import type { Note, Use } from '@livetest/shared/trace/types.ts'
import type { TransformCache } from './transform-cache.ts'

const TYPESCRIPT = /[/\\]node_modules[/\\]typescript[/\\]/
const LOOKS: Use[] = ['probed', 'listed', 'walked']

/** Passes on what transformers use beside the sources: their own code, their configs, variables and programs. */
export class ToolUses {
  readonly #record: RunnerRecord
  readonly #cache: TransformCache
  /** Whether a language service holds this file, and so follows it more exactly. */
  readonly #isHeld: (file: string) => boolean

  constructor(record: RunnerRecord, cache: TransformCache, isHeld: (file: string) => boolean) {
    this.#record = record
    this.#cache = cache
    this.#isHeld = isHeld
  }

  /** Does a tool's work, on this source if there is one. What it used counts also when it throws. */
  follow<Value>(work: () => Value, source = ''): Value {
    const startedAt = Date.now()
    const asked = new Recording()
    let isOver = false
    const note: Note = (use, subject) => {
      // Where TypeScript's imports lead is worked out again when files are added or deleted.
      if (LOOKS.includes(use) && callers().some(({ file }) => TYPESCRIPT.test(file))) return
      if (use === 'read' && isLoadable(subject) && isNodesLoader(callers()))
        this.#record.addScripts([subject], Date.now())
      if (!isOver && (use === 'read' || LOOKS.includes(use))) return asked.note(use, subject)
      if (use === 'env' || use === 'env-undone') asked.note(use, subject)
      else unrecorded(() => this.#cache.note(use, subject))
      this.#record.note(use, subject)
    }
    const end = () => {
      isOver = true
      unrecorded(() => this.#passOn(asked, source, startedAt))
    }
    let value: Value | undefined
    try {
      value = within(note, work)
      return value instanceof Promise ? (value.finally(end) as Value) : value
    } finally {
      if (!(value instanceof Promise)) end()
    }
  }

  #passOn(asked: Recording, source: string, usedAt: number): void {
    for (const name of asked.of('env')) this.#cache.note('env', name)
    for (const use of ['read' as const, ...LOOKS]) {
      for (const file of asked.of(use)) {
        const isAbove = use === 'probed' && source.startsWith(file + path.sep)
        if (file === source || isAbove || (!isInstalled(file) && this.#isHeld(file))) continue
        // Only the tests that load a module under it depend on such a file.
        if (use === 'read' && isSettingsName(file) && !isInstalled(file))
          this.#record.add(`file:${file}`, 'process', usedAt)
        else {
          this.#record.noteLate(use, file, usedAt)
          this.#cache.note(use, file)
        }
      }
    }
  }
}
