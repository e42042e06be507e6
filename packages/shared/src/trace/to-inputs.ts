import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import type { Input, Trace } from '../adapter.ts'
import {
  STATE_FOLDER,
  importNameOf,
  isInstalled,
  manifestsOf,
  searchedFolders,
  toInputPath,
} from '../paths.ts'
import { kindOf } from './absolute-paths.ts'
import type { Activity } from './types.ts'

/** Read by the C library, where no trace sees it. */
const SYSTEM_VARIABLES = ['TZ', 'LANG', 'LC_ALL']

/** Read by Node before it runs any code. */
const NODE_VARIABLES = ['NODE_OPTIONS', 'NODE_ENV', 'NODE_PATH']

/** The system's folders, our own, and npm's logs and cache, which each of its runs rewrites. */
const NEVER_INPUT = new RegExp(`^/(proc|sys|dev)(/|$)|[/\\\\](\\${STATE_FOLDER}|\\.npm|npm-cache)([/\\\\]|$)`)

const isUnder = (folder: string, file: string) => file === folder || file.startsWith(folder + path.sep)

/** Says whether an absolute path can be an input of a test under this root. */
export function inputFilter(root: string): (file: string) => boolean {
  const temps = [...new Set([os.tmpdir(), fs.realpathSync(os.tmpdir())])]
  // A project may itself lie in a temporary folder, with the rest of its workspace beside it.
  const homes = temps
    .filter((temp) => isUnder(temp, root))
    .map((temp) => path.join(temp, path.relative(temp, root).split(path.sep)[0]!))
  return (file) => {
    if (NEVER_INPUT.test(isUnder(root, file) ? file.slice(root.length) : file)) return false
    return homes.some((home) => isUnder(home, file)) || !temps.some((temp) => isUnder(temp, file))
  }
}

/** A loader looks at hundreds of installed paths on its way to the files that it reads. Only a miss says more. */
export const isTellingProbe = (file: string): boolean => !isInstalled(file) || kindOf(file) === undefined

export const isScript = (file: string): boolean => /\.[cm]?[jt]sx?$/.test(file)

/** Whether Node can load this file, so that another of the same name could take its place. */
export const isLoadable = (file: string): boolean => /\.([cm]?[jt]s|json)$/.test(file) && !isInstalled(file)

/** Turns what a test's thread did into what its result depends on. `runtimeVariables` are read where no trace sees it. */
export function traceOf(
  root: string,
  activity: Activity,
  isInput: (file: string) => boolean,
  runtimeVariables: string[] = NODE_VARIABLES,
): Required<Pick<Trace, 'inputs' | 'programs' | 'written'>> &
  Pick<Trace, 'opaque' | 'readsAnyFile' | 'fault'> {
  const own = (files: string[]) => files.filter(isInput).map((file) => toInputPath(root, file))
  const as = (
    kind: 'file' | 'probe' | 'list' | 'tree' | 'packages' | 'modules' | 'name' | 'env',
    subjects: Iterable<string>,
  ) => [...subjects].map((subject): Input => `${kind}:${subject}`)
  const read = new Set(own([...activity.read, ...manifestsOf(activity.read)]))
  const written = own(activity.written)
  const probed = own(activity.probed.filter(isTellingProbe)).filter((file) => !read.has(file))
  const inputs = [
    // A file that it looked for and then wrote is a snapshot or a cache: the next run reads it.
    ...as('file', [...read, ...probed.filter((file) => written.includes(file))]),
    ...as('name', [...[...read].filter(isLoadable).map(importNameOf), ...(activity.missed ?? [])]),
    ...as('probe', probed),
    ...as('list', own(activity.listed)),
    ...as('modules', own(activity.scanned ?? [])),
    ...as('tree', own(activity.walked)),
    ...as('packages', own(searchedFolders(activity.read.filter((file) => isScript(file) && isInput(file))))),
    ...as('env', [...activity.env, ...SYSTEM_VARIABLES, ...runtimeVariables]),
  ]
  const { opaque, readsAnyFile, fault } = activity
  return {
    inputs: [...new Set(inputs)],
    programs: own(activity.programs),
    written,
    opaque,
    readsAnyFile,
    fault,
  }
}
