import { fork } from 'node:child_process'
import fs from 'node:fs'
import { isDeepStrictEqual } from 'node:util'

// A plugin is loaded by the config, or after it, so `process.env` already holds what the config has put there, as
// from `.env`. A runner that started from that would keep those values after the file is edited.

type Env = NodeJS.ProcessEnv

/** What Node and a config need in order to run at all. */
const ESSENTIAL =
  /^(PATH|PATHEXT|HOME|USERPROFILE|SYSTEMROOT|COMSPEC|TMPDIR|TEMP|TMP|NODE_OPTIONS|NODE_PATH)$/i

/** The environment that this process was given, where the system tells it. */
function initialEnvironment(): Env | null {
  if (process.platform !== 'linux') return null
  const pairs = fs.readFileSync('/proc/self/environ', 'utf8').split('\0')
  return Object.fromEntries(
    pairs.filter((pair) => pair.includes('=')).map((pair) => pair.split(/=(.*)/s, 2)),
  ) as Env
}

export interface Host {
  /** The environment of the runner's own process, after its config has run. */
  current: Env
  /** What the runner sets before it loads the config. */
  own: Env
  /** Loads the config in a new process with this environment, and gives the environment that it left there. */
  loadConfig(env: Env): Promise<Env | undefined>
}

/** The environment that the user started a runner with: the current one, less what the runner and its config have set. */
export async function startEnvironment(
  { current, own, loadConfig }: Host,
  initial = initialEnvironment(),
): Promise<Env> {
  const base = initial ?? Object.fromEntries(Object.entries(current).filter(([name]) => ESSENTIAL.test(name)))
  const env = { ...current }
  const undo = (set: Env, names: string[]) => {
    for (const name of names) {
      // A script around the runner may have set it too, or the user, if the system does not tell.
      if (set[name] === base[name] || (set[name] !== current[name] && (!initial || set === own))) continue
      if (base[name] === undefined) delete env[name]
      else env[name] = base[name]
    }
  }
  undo(own, Object.keys(own))
  if (isDeepStrictEqual(env, initial)) return env
  const loaded = await loadConfig(base)
  if (loaded)
    undo(
      loaded,
      Object.keys({ ...base, ...loaded }).filter((name) => !(name in own)),
    )
  return env
}

/** Runs a module in a process of its own, and gives the one message that it sends; `undefined` if it sends none. */
export function askProcess<Answer>(module: URL, question: unknown, env: Env): Promise<Answer | undefined> {
  const execArgv = process.execArgv.filter((flag) => !/^--(inspect|debug)/.test(flag))
  const stdio = ['ignore', 'ignore', 'ignore', 'ipc'] as const
  const child = fork(module, [JSON.stringify(question)], { env, execArgv, stdio: [...stdio] })
  return new Promise((resolve) => {
    child.once('message', (answer) => resolve(answer as Answer))
    child.once('error', () => resolve(undefined)).once('disconnect', () => resolve(undefined))
  })
}

/** The other end of `askProcess`. The process ends once it has answered, whatever the config has left running. */
export async function answerParent<Question>(answer: (question: Question) => Promise<object>): Promise<void> {
  const send = process.send!.bind(process)
  // Tools take a channel to a parent as a sign that they run in a worker of their own.
  process.send = undefined
  process.once('disconnect', () => process.exit())
  send(await answer(JSON.parse(process.argv.pop()!) as Question), () => process.exit())
}
