import fs from 'node:fs'
import path from 'node:path'
import type { AdapterContext, Input } from '@livetest/shared/adapter.ts'
import { hash } from '@livetest/shared/hash.ts'
import { foldersUpFrom, toProjectPath } from '@livetest/shared/paths.ts'
import { readText } from '@livetest/shared/read-text.ts'
import { INI_FILES } from './detect.ts'
import type { Listed } from './messages.ts'

/** What an installer leaves for each package. */
const RECORD = /\.(dist-info|egg-info|egg-link|pth)$/

/** The lines of a RECORD for files that name the folder of the install: scripts, bytecode and editable links. */
const PLACED = /^(\.\.\/|__editable__|.*(\.pth|\.pyc|\/direct_url\.json|\/uv_cache\.json),).*\r?\n/gm

const stampOf = (file: string) => {
  const stat = fs.statSync(file, { throwIfNoEntry: false })
  return stat && [file, stat.ino, stat.size, stat.mtimeMs]
}

/** A fingerprint of all that a session has loaded before it waits: the interpreter, and what is installed for it. */
export function installationOf({ root, options }: AdapterContext, listed: Listed): string {
  const { executable, packages } = listed
  const shadows = shadowsIn(path.resolve(root, options.cwd), listed)
  return hash(JSON.stringify([[executable, ...recordsIn(packages)].map(stampOf), shadows]))
}

/** The same by content, so that it holds for the same packages installed anew, in any folder. */
export function packagesOf({ root, options }: AdapterContext, listed: Listed): string {
  const contents = recordsIn(listed.packages).map((record) => {
    const text = readText(path.join(record, 'RECORD')) ?? readText(record) ?? ''
    return [path.basename(record), text.replaceAll(PLACED, '').replaceAll(root, '')]
  })
  const shadows = shadowsIn(path.resolve(root, options.cwd), listed)
  return hash(JSON.stringify([contents, shadows, process.platform, process.arch]))
}

const recordsIn = (packages: string[]) =>
  packages
    .filter((folder) => fs.existsSync(folder))
    .flatMap((folder) =>
      fs
        .readdirSync(folder)
        .toSorted()
        .map((name) => path.join(folder, name)),
    )
    .filter((file) => RECORD.test(file))

/** The modules in pytest's folder that take the place of one that pytest or its plugins load. */
function shadowsIn(cwd: string, { preloaded }: Listed): string[] {
  const names = new Set(preloaded)
  return fs
    .readdirSync(cwd)
    .filter((name) => names.has(name.replace(/\.py$/, '')))
    .filter((name) => name.endsWith('.py') || fs.existsSync(path.join(cwd, name, '__init__.py')))
}

/** The absolute paths that pytest's settings, or the choice of an interpreter, could come from. */
function settingsFiles({ root, options }: AdapterContext, { ini, coverage }: Listed): string[] {
  const folders = foldersUpFrom(path.resolve(root, options.cwd)).filter(
    (folder) => !path.relative(root, folder).startsWith('..'),
  )
  const names = [...Object.keys(INI_FILES), '.python-version', ...(coverage ? ['.coveragerc.toml'] : [])]
  return [
    ...folders.flatMap((folder) => names.map((name) => path.join(folder, name))),
    ...[ini, coverage?.config].filter((one) => typeof one === 'string'),
  ]
}

/** What every test file rests on, beside its setup. */
export function commonInputs(context: AdapterContext, listed: Listed): Input[] {
  const own = (file: string) => toProjectPath(context.root, file)
  // An environment outside the project stays where it is when the project moves.
  const placed = (folder: string) => (own(folder).startsWith('..') ? folder : own(folder))
  return [
    ...settingsFiles(context, listed).map((file): Input => `file:${own(file)}`),
    ...listed.packages.filter((one) => fs.existsSync(one)).map((one): Input => `list:${placed(one)}`),
  ]
}
