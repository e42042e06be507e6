import fs from 'node:fs'
import path from 'node:path'
import type { EngineEvent } from '@livetest/shared/events.ts'

/** The complete lines of a project's run.log. */
export function readLog(root: string): EngineEvent[] {
  const lines = fs.readFileSync(path.join(root, '.livetest/run.log'), 'utf8').split('\n')
  return lines.slice(0, -1).map((line) => JSON.parse(line) as EngineEvent)
}

/** The events of one finished batch. Ids start again with each engine, so `pid` says whose. */
export function loggedBatch(root: string, pid: number, id: string): EngineEvent[] {
  const log = readLog(root)
  const start = log.findLastIndex((event) => event.type === 'daemon.started' && event.pid === pid)
  const events = log.slice(start).filter((event) => 'batch' in event && event.batch === id)
  if (start >= 0 && events.some((event) => event.type === 'batch.finished')) return events
  const types = log.map((event) => event.type).join(', ')
  throw new Error(`run.log does not hold the start of process ${pid} and the end of ${id}, only: ${types}`)
}
