import fs from 'node:fs'
import path from 'node:path'
import { manifestIn } from '../manifest.ts'
import { foldersUpFrom, packageOf } from '../paths.ts'
import type { RunnerRecord } from './runner-record.ts'
import { unrecorded } from './runner-tracer.ts'

/** The folders of packages that are known to have none. */
const plain = new Set<string>()

/**
 * Tells the record if global set-up has imported, among these files, a package that works through native code, such
 * as a bundler. The runner may have started that code already, and then nothing shows the set-up using it.
 */
export function noteNativePackages(record: RunnerRecord, files: string[]): void {
  const folders = new Set(files.flatMap((file) => packageOf(file) ?? []))
  const native = unrecorded(() => [...folders].find((folder) => !plain.has(folder) && hasNativeCode(folder)))
  if (native) record.noteSetUp('native', `uses native code (${path.basename(native)})`)
}

/** A package for one kind of processor holds a binary. */
function hasNativeCode(start: string): boolean {
  const folders = new Set([start])
  for (const folder of folders) {
    const { cpu, dependencies, optionalDependencies } = manifestIn(folder)
    if (cpu) return true
    for (const name of Object.keys({ ...dependencies, ...(optionalDependencies as object) })) {
      const found = foldersUpFrom(folder)
        .map((above) => path.join(above, 'node_modules', name))
        .find((one) => fs.existsSync(one))
      if (found) folders.add(fs.realpathSync(found))
    }
  }
  for (const folder of folders) plain.add(folder)
  return false
}
