import fs from 'node:fs'
import path from 'node:path'
import type { EngineEvent, Snapshot } from '../../packages/shared/src/events.ts'
import { startNode } from '../../test/support/process.ts'
import { LIVETEST } from '../../test/support/watcher.ts'
import { type Answer, type Engine, answerOf } from './engine.ts'
import { TIMEOUT_MS } from './states.ts'

/** Answers each time with a new `livetest run`. The project's `output.format` must be `ndjson`. */
export function withoutEngine(root: string): Engine {
  async function ask(): Promise<Answer> {
    const run = startNode([LIVETEST, 'run'], { cwd: root, timeoutMs: 2 * TIMEOUT_MS })
    const code = await run.exit().finally(() => run.stop())
    if (code !== 0 && code !== 1) throw new Error(`livetest run exited ${code} in ${root}:\n${run.output()}`)
    const events = (run.output().match(/^\{".*\}$/gm) ?? []).map((line) => JSON.parse(line) as EngineEvent)
    const results = events.flatMap((event) => (event.type === 'file.finished' ? event.result : []))
    const snapshot = JSON.parse(fs.readFileSync(path.join(root, '.livetest/status.json'), 'utf8')) as Snapshot
    return answerOf(snapshot, results, code === 0)
  }
  return { ask, stop: async () => {} }
}
