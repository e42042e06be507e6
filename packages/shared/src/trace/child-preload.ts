// Loaded first by each Node process and thread that traced code starts.
import path from 'node:path'
import { isMainThread } from 'node:worker_threads'
import { foldersUpFrom, isInstalled } from '../paths.ts'
import { readText } from '../read-text.ts'
import { kindOf, option, toAbsolute } from './absolute-paths.ts'
import { flagOf, openLog, preloadOf } from './child-log.ts'
import { traceEnv } from './env.ts'
import { noteSqlite } from './modules.ts'
import { traceNetwork } from './network.ts'
import { observe } from './observe.ts'
import { guarded, quietly, traceFaults } from './patch.ts'
import { Recording } from './recording.ts'
import { isScript } from './to-inputs.ts'
import type { Note } from './types.ts'

/** A thread may load this file twice: for its own log, and for the one that it inherits. */
const traced = Symbol.for('livetest.traced')

/** Appends to this log all that the thread does from now on. */
export function trace(log: string): void {
  // Its parent may have finished, and taken the folder away.
  const write = quietly(() => openLog(log))
  const isOwnThread = hideFlags(log)
  if (!write) return
  // A thread that Node starts by itself, as for a loader, inherits the preload, and is not one that was expected.
  if (isMainThread || isOwnThread) {
    write('started', '')
    process.on('exit', () => write('ended', ''))
  }
  if (traced in process) return
  Object.defineProperty(process, traced, {})
  traceInto(write, path.dirname(log))
}

/** Takes our flags out of sight. Returns whether this is a thread that was given them. */
function hideFlags(log: string): boolean {
  const { NODE_OPTIONS: flags } = process.env
  if (flags === flagOf(log)) delete process.env.NODE_OPTIONS
  else if (flags?.startsWith(`${flagOf(log)} `))
    process.env.NODE_OPTIONS = flags.slice(flagOf(log).length + 1)
  const at = process.execArgv.indexOf(preloadOf(log))
  if (at > 0) process.execArgv.splice(at - 1, 2)
  return at > 0
}

function traceInto(write: Note, folder: string): void {
  const { note } = new Recording((use, subject) => {
    write(use, subject)
    if (use === 'read' && isScript(subject) && !isInstalled(subject))
      guarded('a module', () => noteResolution(subject, note))
  })
  const tell = () => {
    noteSqlite(note)
    for (const fault of traceFaults()) note('fault', fault)
  }
  traceEnv(process, observe({ note, logFolder: () => folder }))
  traceNetwork((what, isOwn) => isOwn() || note('connected', what))
  // A process that is killed has no exit.
  setInterval(tell, 50).unref()
  process.on('exit', tell)
  process.on('uncaughtExceptionMonitor', (error: NodeJS.ErrnoException | undefined) => {
    if (error?.code !== 'ERR_MODULE_NOT_FOUND') return
    const file = toAbsolute({ href: option(error, 'url') })
    note('missed', '')
    if (file !== undefined) note('probed', file)
  })
  tell()
}

/** Node reads `package.json` natively, and nothing shows an `import()` that fails. */
function noteResolution(script: string, note: Note): void {
  for (const folder of foldersUpFrom(path.dirname(script))) {
    const manifest = path.join(folder, 'package.json')
    if (kindOf(manifest)) note('read', manifest)
  }
  for (const [, relative] of (readText(script) ?? '').matchAll(/\bimport\s*\(\s*(?:["'](\.[^"']*)["'])?/g)) {
    if (relative) note('probed', toAbsolute(relative, path.dirname(script))!)
    else note('missed', '')
  }
}
