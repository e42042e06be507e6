import { isDepth } from '../config/is-depth.ts'
import type { Engine } from '../engine/engine.ts'
import { LivetestError, messageOf } from '../errors.ts'
import { isRecord } from '../is-record.ts'
import type { Command, Reply, Results } from './protocol.ts'

export type Served = Pick<Engine, 'run' | 'status' | 'differingEnv' | 'stop'>

const isString = (value: unknown) => typeof value === 'string'

/** Answers one line from a client that has shown the token. `goLive` adds the live events to what it is sent. */
export async function replyTo(engine: Served, line: string, goLive: () => void): Promise<Reply> {
  let id: unknown
  try {
    const command = parse(line)
    if (typeof command.id === 'object' && command.id !== null)
      throw new LivetestError('usage', '"id" must be a number or a string.')
    id = command.id
    return { type: 'reply', id, result: await obey(engine, checked(command), goLive) }
  } catch (error) {
    const code = error instanceof LivetestError ? error.code : 'bug'
    return { type: 'reply', id, error: { code, message: messageOf(error) } }
  }
}

function parse(line: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(line)
    if (isRecord(value)) return value
  } catch {
    // Told below.
  }
  throw new LivetestError('usage', 'A command is one JSON object on one line.')
}

function checked({ type, request = {}, env }: Record<string, unknown>): Command {
  const refuse = (what: string) => new LivetestError('usage', what)
  if (type !== 'run' && type !== 'status' && type !== 'stop' && type !== 'live')
    throw refuse('"type" must be "run", "status", "stop" or "live".')
  if (env !== undefined && !(isRecord(env) && Object.values(env).every(isString)))
    throw refuse('"env" must map names to strings.')
  if (!isRecord(request)) throw refuse('"request" must be an object.')
  const { files = [], force = false, depth } = request
  if (!Array.isArray(files) || !files.every(isString)) throw refuse('"files" must be a list of paths.')
  if (typeof force !== 'boolean') throw refuse('"force" must be true or false.')
  if (depth !== undefined && !isDepth(depth))
    throw refuse('"depth" must be "self", "direct", "transitive" or a whole number.')
  return { type, request: { files, force, depth }, env } as Command
}

async function obey(engine: Served, command: Command, goLive: () => void): Promise<Results[keyof Results]> {
  if (command.type === 'live') {
    goLive()
    return null
  }
  if (command.type === 'stop') {
    // After the reply has gone out. The end of the connection then tells the client that all is over.
    setImmediate(() => void engine.stop())
    return null
  }
  const differing = () => (command.env ? engine.differingEnv(command.env) : [])
  if (command.type === 'status') return { snapshot: await engine.status(), differing: differing() }
  if (differing().length > 0) return { differing: differing() }
  const summary = await engine.run(command.request)
  // The tests that have just run may read variables that none did before.
  return differing().length > 0 ? { differing: differing() } : { summary }
}
