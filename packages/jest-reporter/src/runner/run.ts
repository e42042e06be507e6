import path from 'node:path'
import type { FileReport, RunEnd, RunRequest } from '@livetest/shared/adapter.ts'
import { messageOf } from '@livetest/shared/errors.ts'
import { withTranscripts } from '@livetest/shared/output/transcript.ts'
import { longestSecond } from '@livetest/shared/plan/spread.ts'
import type { Progress } from '@livetest/shared/progress.ts'
import { errored, mergeReports } from '@livetest/shared/results.ts'
import { runGlobalHooks } from './global-hooks.ts'
import type { Pool } from './pool.ts'
import type { OpenProject, Session } from './session.ts'
import { traceFor } from './traces.ts'
import type { Scripts, Worker } from './worker.ts'

/** Runs test files in the pool's workers, between global set-up and teardown. */
export async function runFiles(session: Session, pool: Pool, request: RunRequest): Promise<RunEnd> {
  const { signal, report, progress, ...asked } = withTranscripts(request)
  const { root, global } = session
  const queue = longestSecond(asked, global.maxWorkers).map((file) => ({
    file,
    projects: session.projectsOf(path.resolve(root, file)),
  }))
  const projects = [...new Set(queue.flatMap((one) => one.projects))]
  const busy = new Set<Worker>()
  const abort = () => busy.forEach((worker) => worker.kill())
  let failed = 0
  const isOver = () => signal.aborted || (global.bail > 0 && failed >= global.bail)

  const work = async (seat: number) => {
    while (queue.length > 0 && !isOver()) {
      const { file, projects } = queue.shift()!
      const reports: FileReport[] = []
      for (const project of projects) {
        const worker = pool.at(seat, session.layout)
        busy.add(worker)
        reports.push(await runFile(session, project, worker, file, progress, asked.updateSnapshots))
        busy.delete(worker)
        if (signal.aborted) return
      }
      if (reports.length === 0) continue
      const merged = reports.reduce(mergeReports)
      failed += merged.result.counts.failed
      report(merged)
    }
  }

  if (projects.length === 0) return 'finished'
  await runGlobalHooks(session, projects, 'globalSetup')
  signal.addEventListener('abort', abort)
  await Promise.all(
    Array.from({ length: Math.min(global.maxWorkers, queue.length) }, (_, seat) => work(seat)),
  )
  signal.removeEventListener('abort', abort)
  pool.retire()
  await runGlobalHooks(session, projects, 'globalTeardown')
  return queue.length > 0 ? 'bailed' : 'finished'
}

async function runFile(
  session: Session,
  { name, config, modules }: OpenProject,
  worker: Worker,
  file: string,
  progress: (progress: Progress) => void,
  updateSnapshots: boolean | undefined,
): Promise<FileReport> {
  const { root, settings, record, global } = session
  const startedAt = Date.now()
  const scripts: Scripts = {
    load: async ({ source, ...wanted }) =>
      (await session.inTurn(() => modules.load(wanted, source, startedAt))).script,
    current: (key) => modules.get(key)?.script,
  }
  try {
    const job = { project: name, file: path.resolve(root, file), env: { ...process.env }, updateSnapshots }
    const { result, trace, own } = await worker.run(job, scripts, (notice) => progress({ ...notice, file }))
    record.addWorkers(own.activity, own.since)
    return {
      result,
      trace: trace && traceFor({ root, config, modules, settings }, trace),
      partial: Boolean(global.testNamePattern),
    }
  } catch (error) {
    return { result: errored(file, messageOf(error)) }
  }
}
