import { AsyncLocalStorage } from 'node:async_hooks'
import crypto from 'node:crypto'
import { once } from 'node:events'
import net from 'node:net'
import type { Config } from '../config/types.ts'
import { LivetestError, messageOf } from '../errors.ts'
import { type EventSource, isLive } from '../events.ts'
import { discard, replaceFile } from '../replace-file.ts'
import { ensureStateFolder } from '../state-folder.ts'
import { withoutTests } from '../results.ts'
import { type Served, replyTo } from './commands.ts'
import { daemonFileOf, readDaemonFile } from './daemon-file.ts'
import { onLines } from './lines.ts'
import { type DaemonInfo, LOOPBACK, PROTOCOL_VERSION, RUNTIME, type ServerMessage } from './protocol.ts'

const MAX_CLIENTS = 256
const MAX_LINE = 1024 * 1024
/** A client that has left this much unread, or this many commands unanswered, is dropped. */
const MAX_UNREAD = 16 * 1024 * 1024
const MAX_OPEN_COMMANDS = 64
const TOKEN_MS = 5000

export interface Server {
  /** Writes daemon.json again if it has gone, as after a `git clean`. */
  announce(): void
  close(): void
}

/** Lets clients follow and command the engine, and tells them where in daemon.json. */
export async function serve(
  engine: Served & EventSource,
  configNow: () => Config,
  hostedBy: string,
): Promise<Server> {
  const { root, server: settings } = configNow()
  const token = crypto.randomBytes(24).toString('hex')
  const sockets = new Set<net.Socket>()
  const admitted = new Set<net.Socket>()
  const live = new WeakSet<net.Socket>()
  const send = (socket: net.Socket, line: string) => {
    if (socket.writableLength > MAX_UNREAD) socket.destroy()
    else if (socket.writable) socket.write(line)
  }
  const lineOf = (message: ServerMessage) => `${JSON.stringify(message)}\n`

  // A connection begins with no async context, and a host that is traced tells the engine's own work by that.
  const inContext = AsyncLocalStorage.snapshot()
  const server = net.createServer({ noDelay: true }, (socket) => {
    sockets.add(socket)
    const timer = setTimeout(() => socket.destroy(), TOKEN_MS).unref()
    socket.on('error', () => {})
    socket.on('close', () => {
      sockets.delete(socket)
      admitted.delete(socket)
      clearTimeout(timer)
    })
    let open = 0
    const limit = () => (admitted.has(socket) ? MAX_LINE : token.length + 1)
    onLines(socket, limit, (line) => {
      if (!admitted.has(socket)) {
        if (!isToken(line.trimEnd(), token)) return void socket.destroy()
        clearTimeout(timer)
        admitted.add(socket)
        const { file, output, logLevel } = configNow()
        const snapshot = inContext(() => engine.snapshot())
        return send(socket, lineOf({ type: 'snapshot', snapshot, runtime: RUNTIME, file, output, logLevel }))
      }
      if (++open > MAX_OPEN_COMMANDS) return void socket.destroy()
      void inContext(replyTo, engine, line, () => live.add(socket)).then(
        (reply) => (open--, send(socket, lineOf(reply))),
      )
    })
  })
  server.maxConnections = MAX_CLIENTS
  const port = settings.enabled ? await listen(server, settings.port) : 0

  const info: DaemonInfo = {
    pid: process.pid,
    host: LOOPBACK,
    port,
    token,
    protocolVersion: PROTOCOL_VERSION,
    hostedBy,
  }
  const file = daemonFileOf(root)
  const write = () => {
    try {
      ensureStateFolder(root)
      replaceFile(file, `${JSON.stringify(info)}\n`, 0o600)
    } catch {
      // The outputs warn of a folder that cannot be written. Callers then run by themselves.
    }
  }
  const withdraw = () => readDaemonFile(root)?.token === token && discard(file)
  write()
  process.on('exit', withdraw)
  const unsubscribe = engine.subscribe((event) => {
    const line = admitted.size > 0 ? lineOf(withoutTests(event)) : ''
    for (const socket of admitted) if (!isLive(event) || live.has(socket)) send(socket, line)
  })

  return {
    announce() {
      if (!readDaemonFile(root)) write()
    },
    close() {
      unsubscribe()
      process.off('exit', withdraw)
      withdraw()
      server.close()
      for (const socket of sockets) socket.end().unref()
    },
  }
}

function isToken(given: string, token: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(token)]
  return a.length === b.length && crypto.timingSafeEqual(a, b)
}

async function listen(server: net.Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening')
  } catch (cause) {
    throw new LivetestError(
      'config',
      `Cannot listen on server.port ${port}: ${messageOf(cause)}. Choose another, or 0.`,
    )
  }
  server.on('error', () => {})
  return (server.address() as net.AddressInfo).port
}
