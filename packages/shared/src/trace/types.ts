/**
 * One thing that traced code did, told with its subject.
 *
 * - `read`, `probed`, `listed`, `walked`, `program`: an absolute path, as in `Activity`
 * - `written`: a path that it made, replaced or removed
 * - `changed`: a file that it appended to or changed in part, so that what the file held before can still be read
 * - `env`: a variable, as in an `Input`; `env-undone` takes such a read back
 * - `missed`: an import name that led nowhere; the empty name stands for any
 * - `untraced`: a program that we cannot follow, in words to follow "it": `starts a process (git)`
 * - `native`: the same for an addon, or a program that a package brings
 * - `connected`: the same for a server that is not its own
 * - `child`: the log of a traced process or thread
 * - `fault`: why the trace is incomplete
 */
export type Use =
  | 'read'
  | 'probed'
  | 'listed'
  | 'walked'
  | 'program'
  | 'written'
  | 'changed'
  | 'env'
  | 'env-undone'
  | 'missed'
  | 'untraced'
  | 'native'
  | 'connected'
  | 'child'
  | 'fault'

export type Note = (use: Use, subject: string) => void

/** What the code in one Node process or thread, and those that it started, has done so far. Paths are absolute. */
export interface Activity {
  /** Files opened for reading, whether or not they exist, and those that it copied, linked to or took the size, mode or time of. */
  read: string[]
  /** Paths whose existence or kind was asked for. */
  probed: string[]
  /** Folders listed. */
  listed: string[]
  /** Folders listed only for the Python modules in them. */
  scanned?: string[]
  /** Folders listed at every depth. */
  walked: string[]
  /**
   * Paths created, changed or removed; a folder stands for all that is under it. A path that it replaced is in
   * the lists above only if it was used before that.
   */
  written: string[]
  /** Environment variables, as in an `Input`, whether or not they are set. */
  env: string[]
  /** Existing files named to a program that could not be traced. */
  programs: string[]
  /** Import names that led nowhere. */
  missed?: string[]
  /** The first thing that it did that cannot be traced, to follow "it": `starts a process (git)`. */
  opaque?: string
  /** It ran a program or an addon that could have read any file. */
  readsAnyFile?: boolean
  /** Why the trace is incomplete: `readFile is missing`. */
  fault?: string
}
