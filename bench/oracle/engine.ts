import fs from 'node:fs'
import path from 'node:path'
import type * as Api from '../../packages/api/src/client.ts'
import { startNode } from '../../test/support/process.ts'
import { LIVETEST } from '../../test/support/watcher.ts'
import { type States, TIMEOUT_MS } from './reference.ts'

const CLIENT = new URL('../../dist/client.js', import.meta.url).href

export interface Answer {
  states: States
  /** The files that ran since the last answer. */
  ran: Set<string>
  /** Those of them that hung, or that took their runner down. */
  errored: Set<string>
}

export interface Engine {
  /** The state of every test file, for the disk as it is now. */
  ask(): Promise<Answer>
  stop(): Promise<void>
}

/** Runs `livetest start` in a project. */
export async function startEngine(root: string, env?: NodeJS.ProcessEnv): Promise<Engine> {
  const { connect } = (await import(CLIENT)) as typeof Api
  // The self-check would mend the very misses that the oracle looks for.
  const file = path.join(root, 'livetest.config.json')
  const config = fs.existsSync(file) ? (JSON.parse(fs.readFileSync(file, 'utf8')) as object) : {}
  fs.writeFileSync(file, JSON.stringify({ ...config, selfCheck: false }))
  const host = startNode([LIVETEST, 'start'], { cwd: root, env, timeoutMs: 2 * TIMEOUT_MS })
  await host.waitFor('its first batch', (output) => /^LIVETEST /m.exec(output) ?? undefined)
  const client = await connect(root)
  if (!client) throw new Error(`The engine does not answer:\n${host.output()}`)
  const results = new Map<string, string>()
  client.subscribe((event) => {
    if (event.type === 'file.finished') results.set(event.result.file, event.result.status)
  })

  async function ask(): Promise<Answer> {
    await client!.run()
    const { files } = (await client!.status()).snapshot
    const ran = new Set(results.keys())
    const errored = new Set([...ran].filter((file) => results.get(file) === 'errored'))
    results.clear()
    const states = Object.fromEntries(Object.entries(files).map(([file, { state }]) => [file, state]))
    return { states, ran, errored }
  }
  return { ask, stop: () => host.stop('SIGTERM') }
}
