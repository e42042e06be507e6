import type { Counts } from '@livetest/shared/adapter.ts'
import type { LineReader } from '../execute.ts'

/** One test, as a tool reported it. */
export interface Case {
  name?: string
  outcome: keyof Counts
  /** Why it failed, with whatever stack the tool gave. */
  message?: string
  /** Where it is defined, as the tool wrote that. */
  file?: string
  line?: number
}

/** Gathers the cases of one run from what the tool prints. */
export interface OutputReader {
  read: LineReader
  cases(): Case[]
}
