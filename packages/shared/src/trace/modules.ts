import Module, { isBuiltin } from 'node:module'
import { foldersUpFrom, importNameOf, isInstalled } from '../paths.ts'
import { parentOf, toAbsolute } from './absolute-paths.ts'
import { noteMissing, patch } from './patch.ts'
import type { Note } from './types.ts'

/** Reports what Node's loader does past `node:fs`: the addons that it loads, and the project's `require`s that fail. */
export function traceModules(note: Note): void {
  patch(process, 'dlopen', ([, file]) => {
    note('read', toAbsolute(file)!)
    return (succeeded) => succeeded && noteAddon(String(file), note)
  })
  // A patch around the loading itself would show in the stack of every error that a module throws.
  patch(Module, '_resolveFilename', ([request, parent]) => (succeeded, file) => {
    const from = (parent as NodeJS.Module | undefined)?.filename
    if (!succeeded) noteMissed(String(request).replaceAll('\\', '/'), from, note)
    // For an `import` of CommonJS, Node 20 reads the file through a function that it took before any patch.
    else if (!parent && file === request && !isBuiltin(String(file))) note('read', toAbsolute(file)!)
  })
}

export const noteAddon = (file: string, note: Note): void =>
  note('native', `loads a native addon (${file.split(/[\\/]/).pop()})`)

function noteMissed(name: string, from: string | undefined, note: Note): void {
  if (!isInstalled(from ?? '')) note('missed', importNameOf(name))
  for (const file of pathsFor(from, name)) note('probed', file)
}

/** Where a file would answer an import. That covers what git ignores or is generated among the packages. */
export function pathsFor(from: string | undefined, name: string): string[] {
  const folder = from ? parentOf(from) : toAbsolute('.')!
  const folders = /^\.\.?(\/|$)/.test(name)
    ? [folder]
    : foldersUpFrom(folder).map((one) => `${one}/node_modules`)
  return folders.flatMap((one) => ['', '.js'].map((end) => toAbsolute(name + end, one)!))
}

/** SQLite opens files natively, and patching it would mean loading it, with its warning, in every test. */
export function noteSqlite(note: Note): void {
  const loaded = Reflect.get(process, 'moduleLoadList') as string[] | undefined
  if (!loaded?.includes('NativeModule fs')) noteMissing('process.moduleLoadList')
  else if (loaded.includes('NativeModule sqlite')) note('native', 'uses node:sqlite')
}
