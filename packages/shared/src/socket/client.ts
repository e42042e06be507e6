import net from 'node:net'
import { envFingerprints } from '../env.ts'
import { LivetestError } from '../errors.ts'
import type { EngineEvent } from '../events.ts'
import { createListeners } from '../listeners.ts'
import { readDaemonFile } from './daemon-file.ts'
import { onLines } from './lines.ts'
import {
  type Command,
  type DaemonInfo,
  type Greeting,
  LOOPBACK,
  PROTOCOL_VERSION,
  type Reply,
  type Results,
  type ServerMessage,
} from './protocol.ts'

/** An engine may be busy reading a large project; a stranger on its old port never answers at all. */
const GREETING_MS = 10_000
const MAX_LINE = 256 * 1024 * 1024

/** A connection to a running engine. */
export interface Client {
  readonly info: Omit<DaemonInfo, 'token'>
  /** The state when the connection was made, and how the engine prints. */
  readonly greeting: Greeting
  /** Settles when the connection has ended, for whatever reason. */
  readonly closed: Promise<void>
  /** Subscribe in the turn in which `connect` resolves, and no event after the greeting is missed. */
  subscribe(listener: (event: EngineEvent) => void): () => void
  /** The verdict for the disk as it is now. With `env`, only if the tests would see no difference in it. */
  run(
    request?: Extract<Command, { type: 'run' }>['request'],
    env?: NodeJS.ProcessEnv,
  ): Promise<Results['run']>
  /** The state of the project once the disk has been checked. It does not wait for a batch. */
  status(env?: NodeJS.ProcessEnv): Promise<Results['status']>
  /** Stops the engine, and waits until it has. */
  stop(): Promise<void>
  close(): void
}

/** Connects to the engine of the project at `root`. Nothing, if none is running. It only ever dials loopback. */
export async function connect(root: string): Promise<Client | undefined> {
  const daemon = readDaemonFile(root)
  if (!daemon?.port) return undefined
  const { token, ...info } = daemon
  const socket = net.connect({ host: LOOPBACK, port: info.port, noDelay: true })
  const closed = new Promise<void>((resolve) => socket.on('error', () => {}).on('close', () => resolve()))
  const listeners = createListeners()
  const waiting = new Map<unknown, (reply: Reply) => void>()
  /** Events that came in one piece with the greeting, before the caller could subscribe. */
  let early: EngineEvent[] | undefined = []
  let greet: (greeting?: Greeting) => void
  const greeted = new Promise<Greeting | undefined>((resolve) => (greet = resolve))
  const tell = (event: EngineEvent) => (early ? void early.push(event) : listeners.tell(event))

  onLines(
    socket,
    () => MAX_LINE,
    (line) => {
      const message = parse(line)
      if (!message) socket.destroy()
      else if (message.type === 'snapshot') greet(message)
      else if (message.type === 'reply') waiting.get(message.id)?.(message)
      else tell(message)
    },
  )
  // An older engine refuses the command, and no one waits for that reply.
  socket.write(`${token}\n${JSON.stringify({ id: 0, type: 'live' })}\n`)
  const timer = setTimeout(() => socket.destroy(), GREETING_MS)
  const greeting = await Promise.race([greeted, closed])
  clearTimeout(timer)
  if (!greeting) return undefined
  if (info.protocolVersion !== PROTOCOL_VERSION) {
    socket.destroy()
    throw new LivetestError(
      'usage',
      `The running engine (pid ${info.pid}) is of another version of livetest. End it first.`,
    )
  }
  const flush = () => {
    const events = early ?? []
    early = undefined
    events.forEach(tell)
  }
  setImmediate(flush)

  let lastId = 0
  const ask = async <Type extends Command['type']>(
    command: Command & { type: Type },
  ): Promise<Results[Type]> => {
    const id = ++lastId
    socket.write(`${JSON.stringify({ id, ...command })}\n`)
    const reply = await Promise.race([new Promise<Reply>((resolve) => waiting.set(id, resolve)), closed])
    waiting.delete(id)
    flush()
    if (!reply) throw new LivetestError('no-engine', 'The engine stopped before it answered.')
    if (!reply.error) return reply.result as Results[Type]
    const { code, message } = reply.error
    throw code === 'bug' ? new Error(message) : new LivetestError(code, message)
  }

  return {
    info,
    greeting,
    closed,
    subscribe: listeners.subscribe,
    run: (request, env) => ask({ type: 'run', request, env: env && envFingerprints(env) }),
    status: (env) => ask({ type: 'status', env: env && envFingerprints(env) }),
    async stop() {
      await ask({ type: 'stop' })
      await closed
    },
    close: () => void socket.destroy(),
  }
}

function parse(line: string): ServerMessage | undefined {
  try {
    const message = JSON.parse(line) as ServerMessage
    return typeof message.type === 'string' ? message : undefined
  } catch {
    return undefined
  }
}
