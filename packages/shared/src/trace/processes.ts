import childProcess from 'node:child_process'
import workerThreads from 'node:worker_threads'
import { kindOf, option, toAbsolute } from './absolute-paths.ts'
import { createLog, flagOf, preloadOf } from './child-log.ts'
import { type Command, noteCommand } from './commands.ts'
import { guarded, intercept, isObserving } from './patch.ts'
import type { Note } from './types.ts'

/** Gives the folder for the log of a child that is starting; `undefined` if that child is none of the trace's business. */
export type LogFolder = () => string | undefined

const THREAD = 'starts a worker thread'

/** Reports every process and thread started from now on, and has those of Node trace themselves. */
export function traceProcesses(note: Note, logFolder: LogFolder): void {
  /** Routes calls of `owner[key]` through `prepare`, which may give other arguments. */
  const beforeStart = (
    owner: object,
    key: string,
    prepare: (args: unknown[], folder: string) => unknown[] | undefined,
  ) =>
    intercept(owner, key, (call, args) => {
      const folder = isObserving() ? undefined : guarded(key, logFolder)
      const traced = folder === undefined ? undefined : guarded(key, () => prepare(args, folder))
      if (!traced || key !== 'Worker') return call(traced ?? args)
      try {
        return call(traced)
      } catch (error) {
        // A thread takes V8's flags from its parent only while it is given none. Its log then stays silent.
        if (option(error, 'code') === 'ERR_WORKER_INVALID_EXEC_ARGV') return call(args)
        throw error
      }
    })

  /** The value of `NODE_OPTIONS` under which the command's Node processes are traced, if it has any. */
  const nodeOptionsFor = (command: Command, folder: string) => {
    const nodes = noteCommand(command, note)
    if (nodes === 0) return undefined
    const log = createLog(folder, 'starts a process (node)', nodes)
    const given = command.env.NODE_OPTIONS
    note('child', log)
    return given === undefined ? flagOf(log) : `${flagOf(log)} ${given}`
  }

  // Every asynchronous way ends here, with a shell's line as the last argument.
  beforeStart(childProcess.ChildProcess.prototype, 'spawn', ([options], folder) => {
    const { file, args, shell, cwd, envPairs } = options as Record<string, unknown>
    const rest = (args as string[]).slice(1)
    const pairs = envPairs as string[]
    const env = Object.fromEntries(pairs.map((pair) => pair.split(/=(.*)/s, 2))) as NodeJS.ProcessEnv
    const words = shell ? rest.slice(-1) : [file as string, ...rest]
    const flags = nodeOptionsFor(
      { words, isShell: Boolean(shell), cwd: toAbsolute(cwd || '.')!, env },
      folder,
    )
    const others = pairs.filter((pair) => !pair.startsWith('NODE_OPTIONS='))
    return flags ? [{ ...(options as object), envPairs: [...others, `NODE_OPTIONS=${flags}`] }] : undefined
  })

  for (const name of ['spawnSync', 'execFileSync', 'execSync']) {
    beforeStart(childProcess, name, ([file, second, third], folder) => {
      const [args, options] = Array.isArray(second) ? [second, third] : [[], second ?? third]
      const env = inheritedKeysToo((option(options, 'env') ?? process.env) as NodeJS.ProcessEnv)
      const isShell = name === 'execSync' || Boolean(option(options, 'shell'))
      const cwd = toAbsolute(option(options, 'cwd') || '.')!
      const flags = nodeOptionsFor({ words: [file, ...args].map(String), isShell, cwd, env }, folder)
      const traced = { ...(options as object), env: { ...env, NODE_OPTIONS: flags } }
      return flags ? (name === 'execSync' ? [file, traced] : [file, args, traced]) : undefined
    })
  }

  beforeStart(workerThreads, 'Worker', ([file, options], folder) => {
    const script = option(options, 'eval') ? undefined : toAbsolute(file)
    if (script !== undefined && kindOf(script) !== 'folder') note('read', script)
    const log = createLog(folder, THREAD, 1)
    const flags = (option(options, 'execArgv') ?? process.execArgv) as string[]
    note('child', log)
    return [file, { ...(options as object), execArgv: ['--require', preloadOf(log), ...flags] }]
  })
}

/** Node passes those on as well. */
function inheritedKeysToo(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const copy: NodeJS.ProcessEnv = {}
  for (const name in env) copy[name] = env[name]
  return copy
}
