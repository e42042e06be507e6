import fs from 'node:fs'
import { hash } from '../hash.ts'
import { STATE_FOLDER } from '../paths.ts'

export type Kind = 'file' | 'folder' | 'missing'

export interface Stat {
  kind: Kind
  /** Differs after any write, even one that keeps the size and the mtime: no program can set a ctime. */
  stamp: string
  size: number
  /** A folder that is removed and made again is another folder, though it may get the same inode. */
  identity: string
  /** After this time, another write is sure to change the stamp. File times tick more slowly than the clock. */
  firmAt: number
  /** A time by which it was surely there. A folder's ctime would not do: it moves with every name in it. */
  bornAt: number
  /** Whether its bytes can be read: a pipe would block, and a very large file would take too long. */
  readable: boolean
  /** What its owner may do with it. The other permissions differ from one checkout to the next. */
  ownerMode: number
  /** Its text, if the path itself is a symbolic link. All else is said of what it leads to. */
  link?: string
}

/** A larger file is fingerprinted by its stamp. */
const MAX_HASHED_BYTES = 32 * 1024 * 1024

export const MISSING: Stat = {
  kind: 'missing',
  stamp: '',
  size: 0,
  identity: '',
  firmAt: 0,
  bornAt: 0,
  readable: false,
  ownerMode: 0,
}

const afterTick = (fileTime: number) => fileTime + (fileTime % 1000 === 0 ? 2000 : 20)

export function statOf(absolute: string): Stat {
  let stats: fs.Stats | undefined
  let link: string | undefined
  try {
    stats = fs.lstatSync(absolute, { throwIfNoEntry: false })
    if (stats?.isSymbolicLink()) link = fs.readlinkSync(absolute)
    if (link) stats = fs.statSync(absolute, { throwIfNoEntry: false })
  } catch {
    // A loop of links or a closed folder above it: a test finds nothing there either.
    return MISSING
  }
  if (!stats) return MISSING
  return {
    kind: stats.isDirectory() ? 'folder' : 'file',
    stamp: `${stats.ino}:${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}`,
    size: stats.size,
    identity: `${stats.ino}:${stats.birthtimeMs}`,
    firmAt: afterTick(stats.ctimeMs),
    bornAt: afterTick((stats.isDirectory() && stats.birthtimeMs) || stats.ctimeMs),
    readable: stats.isFile() && stats.size <= MAX_HASHED_BYTES,
    ownerMode: (stats.mode >> 6) & 7,
    link,
  }
}

/** What a path is, whatever it holds: its kind, and for a link its text. */
export const natureOf = ({ kind, link }: Pick<Stat, 'kind' | 'link'>): string =>
  link ? `${kind} ${link}` : kind

export const changeTimeOf = ({ stamp }: Stat): number =>
  Math.floor(Number(stamp.slice(stamp.lastIndexOf(':') + 1)))

export const withoutCtime = (stamp: string): string => stamp.slice(0, stamp.lastIndexOf(':'))

/** The fingerprint of a file's bytes and its owner's permissions. */
export const hashOf = (absolute: string, stat: Stat): string =>
  `${bytesHashOf(absolute, stat)}${stat.ownerMode}`

function bytesHashOf(absolute: string, { readable, stamp }: Stat): string {
  try {
    if (!readable) return hash(stamp)
    const bytes = fs.readFileSync(absolute)
    // npm's record of an install begins with the project's name, which by default is that of its folder.
    const isNpmRecord = absolute.endsWith('.package-lock.json')
    return hash(isNpmRecord ? bytes.subarray(Math.max(0, bytes.indexOf('"lockfileVersion"'))) : bytes)
  } catch {
    return hash(stamp)
  }
}

/** Our own folder, and what editors and bundlers put beside a file for a moment. */
const NOISE =
  /~$|^\.#|^\..*\.sw[a-p]x?$|^4913$|___jb_(tmp|old)___$|\.tmp\.\d+\.\w+$|\.\d+\.tmp$|\.timestamp-\d+-\w+\.mjs$|\.bundled_\w+\.[cm]js$|^\.DS_Store$/

export const isNoise = (name: string): boolean => name === STATE_FOLDER || NOISE.test(name)

/** What a folder holds. Nothing, if it cannot be read. */
export function entriesIn(absolute: string): fs.Dirent[] {
  try {
    return fs.readdirSync(absolute, { withFileTypes: true }).filter(({ name }) => !isNoise(name))
  } catch {
    return []
  }
}

export const namesIn = (absolute: string): string[] =>
  entriesIn(absolute)
    .map(({ name }) => name)
    .toSorted()
