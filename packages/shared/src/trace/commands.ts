import fs from 'node:fs'
import path from 'node:path'
import { gitFoldersOf } from '../git-folders.ts'
import { isInstalled } from '../paths.ts'
import { filesUnder, kindOf, toAbsolute } from './absolute-paths.ts'
import { ASSIGNMENT, type SimpleCommand, parseShell, wordsOf } from './shell.ts'
import type { Note, Use } from './types.ts'

// Taken at load: a test's spy must neither see our calls nor answer them.
const { closeSync, openSync, readSync, realpathSync } = fs
const { basename, delimiter } = path

/** A process that is about to start. With `isShell`, `words` make up a shell's line. */
export interface Command {
  words: string[]
  isShell: boolean
  cwd: string
  env: NodeJS.ProcessEnv
}

const SHELLS = /^(ba|da|z)?sh$/
const SHELL_BUILT_INS = ['echo', 'exit', 'true', 'false']
/** A script for Node, or the wrapper that pnpm writes for one. An older wrapper begins alike, a newer one ends alike. */
const NODE_SCRIPT = /^#!.*\bnode\b|^#!\/bin\/sh\n(basedir=|(?=[^]*\n# cmd-shim-target=))[^]*\bexec node /
/** Under permissions, Node would refuse to load our preload. With `--test`, it finds files past any patch. */
const RESTRICTED = /--(experimental-)?permission\b|\s--test(\s|$)/
/** Git's commands that read its refs and config, and nothing of the work tree or the index. */
const GIT_HISTORY =
  /^(rev-parse|rev-list|log|describe|symbolic-ref|branch --show-current)\b(?!.*(--dirty|\s:))/

/**
 * Reports what a command uses beside what its Node processes will report themselves, and returns the number of
 * those. If it runs any other program, that is reported as untraced, and there is no use in tracing the rest.
 */
export function noteCommand(command: Command, note: Note): number {
  const uses: Parameters<Note>[] = []
  const nodes = countNodes(command, (...use) => uses.push(use))
  if (nodes === undefined) noteUntraced(command, note)
  else for (const use of uses) note(...use)
  return nodes ?? 0
}

function countNodes({ words, isShell, cwd, env }: Command, note: Note): number | undefined {
  const commands = isShell ? shellCommands(words.join(' ')) : commandsOf(words)
  if (!commands || RESTRICTED.test(`${words.join(' ')} ${env.NODE_OPTIONS}`)) return undefined
  let nodes = 0
  for (const { words: own, inputs, outputs } of commands) {
    const [name = 'true', ...args] = own
    const notePath = (use: Use, file: string) => note(use, toAbsolute(file, cwd)!)
    for (const file of inputs) notePath('read', file)
    for (const file of outputs) notePath('changed', file)
    if (name === 'cd') cwd = toAbsolute(args[0] ?? env.HOME, cwd)!
    if (name === 'cd' || SHELL_BUILT_INS.includes(name)) continue

    if (basename(name) === name) note('env', 'PATH')
    const program = findProgram(name, cwd, env)
    if (program === undefined) return undefined
    const real = realpathSync(program)
    // Our own Node's version is part of every result's setup.
    if (real !== process.execPath) note('read', program)
    if (args.join() === '--version' || (args.join() === '-v' && isNode(real))) continue
    if (name === 'git' && GIT_HISTORY.test(args.join(' '))) noteGitHistory(cwd, note)
    else if (!isNode(real) && !NODE_SCRIPT.test(headOf(real))) return undefined
    else {
      nodes++
      for (const file of filesForNode(args)) notePath('read', file)
    }
  }
  return nodes
}

const shellCommands = (line: string) => (process.platform === 'win32' ? undefined : parseShell(line))

function commandsOf(words: string[]): SimpleCommand[] | undefined {
  const [name, flag, ...rest] = words.filter((word, at) => at !== 2 || word !== '--')
  return SHELLS.test(basename(name!)) && flag === '-c' && rest.length === 1
    ? shellCommands(rest[0]!)
    : [{ words, inputs: [], outputs: [] }]
}

function findProgram(name: string, cwd: string, env: NodeJS.ProcessEnv): string | undefined {
  const folders = basename(name) === name ? (env.PATH ?? '').split(delimiter) : ['.']
  return folders
    .map((folder) => toAbsolute(name, toAbsolute(folder, cwd))!)
    .find((file) => kindOf(file) === 'file')
}

const isNode = (real: string) => real === process.execPath || /^node(js|\.exe)?$/.test(basename(real))

function headOf(file: string): string {
  const bytes = Buffer.alloc(8192)
  const descriptor = openSync(file, 'r')
  try {
    return bytes.toString('latin1', 0, readSync(descriptor, bytes))
  } finally {
    closeSync(descriptor)
  }
}

/** The files that Node reads or looks for before any preload: its script, and that of `--env-file=.env`. */
const filesForNode = (args: string[]) =>
  args.flatMap((arg, at) => {
    if (/^[^-\s]\S*\.[cm]?[jt]s$/.test(arg)) return arg
    const [flag, value = args[at + 1]] = arg.split(/=(.*)/)
    return /^--(env-file(-if-exists)?|experimental-config-file)$/.test(flag!) && value ? value : []
  })

function noteGitHistory(cwd: string, note: Note): void {
  const { own, common } = gitFoldersOf(cwd) ?? {}
  if (!own || !common) return note('probed', toAbsolute('.git', cwd)!)
  const refs = toAbsolute('refs', common)!
  note('walked', refs)
  for (const file of [`${own}/HEAD`, `${common}/packed-refs`, `${common}/config`, ...filesUnder(refs)])
    note('read', toAbsolute(file)!)
}

function noteUntraced({ words: given, isShell, cwd, env }: Command, note: Note): void {
  const words = wordsOf(given.join(' '))
  const name = (isShell ? words.find((word) => !ASSIGNMENT.test(word)) : given[0]) ?? ''
  const isBrought = isInstalled(findProgram(name, cwd, env) ?? '') && basename(name) !== name
  note(isBrought ? 'native' : 'untraced', `starts a process (${name.split(/[\\/]/).pop()})`)
  // An argument may hold a command itself, as after `sh -c`, or a path after `--config=`.
  for (const word of new Set([...given, ...words].flatMap((one) => [one, one.replace(ASSIGNMENT, '')]))) {
    const file = toAbsolute(word.startsWith('file:///') ? { href: word } : word, cwd)
    if (file !== undefined && file !== process.execPath && kindOf(file) === 'file') note('program', file)
  }
}
