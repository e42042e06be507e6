import fs from 'node:fs'
import path from 'node:path'
import ignore, { type Ignore } from 'ignore'
import picomatch from 'picomatch'
import type { Config } from '../config/types.ts'
import { isWorktree } from '../config/worktree.ts'
import { ancestorsOf, toProjectPath } from '../paths.ts'
import { readText } from '../read-text.ts'
import { statOf } from './stat.ts'

/** Folders of tools, which no walk enters. */
export const TOOL_FOLDERS = new Set([
  '.git',
  'node_modules',
  '__pycache__',
  '.pytest_cache',
  '.mypy_cache',
  '.ruff_cache',
])

/** What a Python environment or a build cache has at its top. */
const ENVIRONMENT_MARKS = ['pyvenv.cfg', 'conda-meta', 'CACHEDIR.TAG']

/** Says which paths are watched whether or not a test has used them. */
export interface Scope {
  hasFile(file: string): boolean
  hasFolder(folder: string): boolean
  /** The same scope without git's rules, in which a program finds the files that it builds or is set up by. */
  withIgnored: Omit<Scope, 'withIgnored'>
}

/** Reads each `.gitignore` once: make a new scope when one changes. */
export function createScope({ root, watch, ignore: ignored, useGitignore, output }: Config): Scope {
  const isWanted = picomatch(watch, { dot: true })
  const isUnwanted = picomatch(ignored, { dot: true })
  const ours = new Set(
    [output.logFile, output.logFile && `${output.logFile}.1`, output.statusFile, output.junitFile]
      .filter((file) => typeof file === 'string')
      .map((file) => toProjectPath(root, path.resolve(root, file))),
  )

  // With `> log.txt`, each batch's own lines would start the next.
  const streams = [1, 2].map((descriptor) => fs.fstatSync(descriptor)).filter((stats) => stats.isFile())
  const isOwnOutput = (file: string) =>
    streams.some(({ ino, birthtimeMs }) => statOf(path.join(root, file)).identity === `${ino}:${birthtimeMs}`)

  const rules = new Map<string, Ignore | undefined>()
  const rulesIn = (folder: string) => {
    if (!rules.has(folder)) {
      const text = readText(path.join(root, folder, '.gitignore'))
      rules.set(folder, text ? ignore({ ignorecase: false, allowRelativePaths: true }).add(text) : undefined)
    }
    return rules.get(folder)
  }
  const isGitIgnored = (file: string, suffix: string) => {
    for (const folder of useGitignore ? ancestorsOf(file) : []) {
      const result = rulesIn(folder)?.test(
        `${folder === '.' ? file : file.slice(folder.length + 1)}${suffix}`,
      )
      if (result?.ignored || result?.unignored) return result.ignored
    }
    return false
  }
  const isLeftOut = (file: string) => TOOL_FOLDERS.has(path.posix.basename(file)) || isUnwanted(file)
  const hasFile = (file: string) =>
    isWanted(file) && !ours.has(file) && !isLeftOut(file) && !isOwnOutput(file)
  const hasFolder = (folder: string) =>
    !isLeftOut(folder) &&
    !ENVIRONMENT_MARKS.some((mark) => fs.existsSync(path.join(root, folder, mark))) &&
    !isWorktree(path.join(root, folder))

  return {
    hasFile: (file) => !isGitIgnored(file, '') && hasFile(file),
    hasFolder: (folder) => !isGitIgnored(folder, '/') && hasFolder(folder),
    withIgnored: { hasFile, hasFolder },
  }
}
