import fs from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import type * as Api from '../../packages/api/src/client.ts'
import { isSuccess } from '../../packages/shared/src/results.ts'
import { startNode } from '../../test/support/process.ts'
import { LIVETEST } from '../../test/support/watcher.ts'
import { type States, TIMEOUT_MS } from './states.ts'

const CLIENT = 'node_modules/live-test-runner/dist/client.js'

export interface Answer {
  states: States
  /** The files that ran since the last answer. */
  ran: Set<string>
  /** Those of them that hung, or that took their runner down. */
  errored: Set<string>
  /** Whether `livetest run` exits 0 on this answer. */
  isGreen: boolean
}

export interface Engine {
  /** The state of every test file, for the disk as it is now. */
  ask(): Promise<Answer>
  stop(): Promise<void>
}

/** Runs `livetest start` in a project. */
export async function startEngine(root: string, env?: NodeJS.ProcessEnv): Promise<Engine> {
  const { connect } = (await import(pathToFileURL(path.join(root, CLIENT)).href)) as typeof Api
  // The self-check would mend the very misses that the oracle looks for.
  const file = path.join(root, 'livetest.config.json')
  const config = fs.existsSync(file) ? (JSON.parse(fs.readFileSync(file, 'utf8')) as object) : {}
  fs.writeFileSync(file, JSON.stringify({ ...config, selfCheck: false }))
  const host = startNode([LIVETEST, 'start'], { cwd: root, env, timeoutMs: 2 * TIMEOUT_MS })
  await host.waitFor('its first batch', (output) => /^LIVETEST /m.exec(output) ?? undefined)
  const client = await connect(root)
  if (!client) throw new Error(`The engine does not answer:\n${host.output()}`)
  const results: Api.FileResult[] = []
  client.subscribe((event) => {
    if (event.type === 'file.finished') results.push(event.result)
  })

  async function ask(): Promise<Answer> {
    const result = await client!.run()
    if (result.differing) throw new Error(`The engine refused, over ${result.differing.join(', ')}.`)
    const { snapshot } = await client!.status()
    return answerOf(snapshot, results.splice(0), isSuccess(result.summary.status))
  }
  return { ask, stop: () => host.stop('SIGTERM') }
}

/** `results` are those since the last answer, oldest first. */
export function answerOf({ files }: Api.Snapshot, results: Api.FileResult[], isGreen: boolean): Answer {
  const last = new Map(results.map(({ file, status }) => [file, status]))
  const ran = new Set(last.keys())
  const errored = new Set([...ran].filter((file) => last.get(file) === 'errored'))
  const states = Object.fromEntries(Object.entries(files).map(([file, { state }]) => [file, state]))
  return { states, ran, errored, isGreen }
}
