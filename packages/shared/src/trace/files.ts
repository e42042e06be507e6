import fs from 'node:fs'
import { filesUnder, isWithin, kindOf, option, parentOf, toAbsolute } from './absolute-paths.ts'
import { type Ended, type Observer, patch } from './patch.ts'
import type { Note } from './types.ts'

const { O_WRONLY, O_RDWR, O_TRUNC } = fs.constants

/** The functions that lack one of the three forms, or that came after Node 20. */
const IRREGULAR = ['exists', 'openAsBlob', 'glob']

/**
 * Reports every use of a path through `node:fs` from now on: a read before it is made, a write once it
 * has succeeded. Streams need no patch, as they open their file with `fs.open`.
 */
export function traceFiles(note: Note): void {
  // Node builds `rm` and `cp` from other `fs` calls, whose looks at the target are not the caller's.
  const replacing = new Set<string>()
  const noteOwn: Note = (use, file) => {
    if (!isWithin(replacing, file)) note(use, file)
  }
  const observers = { ...readers(noteOwn), ...writers(noteOwn, replacing) }
  for (const [name, observe] of Object.entries(observers)) {
    const forms = [
      [fs, `${name}Sync`, 'return'],
      [fs, name, 'callback'],
      [fs.promises, name, 'promise'],
    ] as const
    for (const [owner, key, delivery] of forms)
      if (key in owner || !IRREGULAR.includes(name)) patch(owner, key, observe, delivery)
  }
  patch(fs.realpath, 'native', observers.realpath)
  patch(fs.realpathSync, 'native', observers.realpath)
  patch(process, 'loadEnvFile', ([file]) => observers.readFile([file ?? '.env']))
}

/** An observer for a function whose first argument is a path. */
const onPath =
  (observe: (file: string, second: unknown) => Ended | void) =>
  ([first, second]: unknown[]) => {
    const file = toAbsolute(first)
    return file === undefined ? undefined : observe(file, second)
  }

function readers(note: Note) {
  const read = onPath((file) => note('read', file))
  const probe = onPath((file) => note('probed', file))
  const list = onPath((folder, options) => note(option(options, 'recursive') ? 'walked' : 'listed', folder))
  const glob: Observer = ([patterns, options]) => {
    const folder = toAbsolute(option(options, 'cwd'))
    for (const pattern of [patterns].flat() as string[]) {
      const base = pattern.replace(/[^/]*[*?[{(].*/s, '')
      const start = toAbsolute(base, folder)!
      note(base === pattern ? 'probed' : 'walked', start)
    }
  }
  return {
    readFile: read,
    openAsBlob: read,
    stat: probe,
    lstat: probe,
    exists: probe,
    // Any mode but the default asks about permissions, which are part of a file's fingerprint.
    access: onPath((file, mode) => note(typeof mode === 'number' && mode > 0 ? 'read' : 'probed', file)),
    realpath: probe,
    readlink: probe,
    readdir: list,
    opendir: list,
    glob,
  }
}

function writers(note: Note, replacing: Set<string>): Record<string, Observer> {
  // A write that fails has still learnt something about the path.
  const write =
    (file: string): Ended =>
    (succeeded) =>
      note(succeeded ? 'written' : 'probed', file)

  const change =
    (file: string): Ended =>
    (succeeded) =>
      note(succeeded ? 'changed' : 'probed', file)

  const replace = (file: string): Ended | undefined => {
    if (replacing.has(file)) return undefined
    replacing.add(file)
    return (...outcome) => {
      replacing.delete(file)
      write(file)(...outcome)
    }
  }

  const open = (file: string, flags: unknown) => {
    const { reads, writes, empties } = accessOf(flags)
    if (reads) note('read', file)
    return empties ? write(file) : writes ? change(file) : undefined
  }

  // What is read under the new name is hidden, and from Node 22 on `cpSync` copies a folder natively.
  const useWhole = (source: string) => {
    if (kindOf(source) !== 'folder') return note('read', source)
    note('walked', source)
    for (const file of filesUnder(source)) note('read', file)
  }

  const copy = (onTarget: (target: string, source: string) => Ended | void) =>
    onPath((source, target) => {
      useWhole(source)
      return onTarget(toAbsolute(target)!, source)
    })

  const noteCreated = (result: unknown) => note('written', toAbsolute(result)!)

  return {
    open: onPath(open),
    writeFile: ([file, , options]) => onPath(open)([file, option(options, 'flag') ?? 'w']),
    appendFile: onPath(change),
    truncate: onPath(change),
    chmod: onPath(change),
    unlink: onPath(write),
    rm: onPath(replace),
    rmdir: onPath(replace),
    copyFile: copy(write),
    link: copy(write),
    // `cp` may keep what the target already holds, so only a new target is wholly the caller's.
    cp: copy((target) => (kindOf(target) ? undefined : replace(target))),
    rename: copy((target, source) => (...outcome) => {
      write(source)(...outcome)
      write(target)(...outcome)
    }),
    symlink: ([target, link]) => {
      const file = toAbsolute(link)!
      useWhole(toAbsolute(target, parentOf(file))!)
      return write(file)
    },
    // When recursive, the result is the first folder that it created, if any.
    mkdir: onPath((folder, options) => (succeeded, first) => {
      if (!succeeded || !option(options, 'recursive')) write(folder)(succeeded, first)
      else if (first) noteCreated(first)
    }),
    mkdtemp: () => (succeeded, folder) => {
      if (succeeded) noteCreated(folder)
    },
  }
}

/** Whether opening with these flags can show what the file held, can change it, and throws all of it away. */
function accessOf(flags: unknown): Record<'reads' | 'writes' | 'empties', boolean> {
  if (typeof flags === 'number') {
    const writes = !!(flags & (O_WRONLY | O_RDWR))
    return { reads: !(flags & (O_WRONLY | O_TRUNC)), writes, empties: writes && !!(flags & O_TRUNC) }
  }
  const text = typeof flags === 'string' ? flags : 'r'
  return { reads: /r|a.*\+/.test(text), writes: /[wa+]/.test(text), empties: text.includes('w') }
}
