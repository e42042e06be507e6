import os from 'node:os'
import path from 'node:path'
import type { AdapterContext, Change, Check, Runner } from '@livetest/shared/adapter.ts'
import { messageOf } from '@livetest/shared/errors.ts'
import { withFinalCheck } from '@livetest/shared/final-check.ts'
import { withTranscripts } from '@livetest/shared/output/transcript.ts'
import { ancestorsOf, childOf, toProjectPath } from '@livetest/shared/paths.ts'
import { finalCheckOf } from './final-check.ts'
import { findInterpreter } from './interpreter.ts'
import { type Listing, isOutdated, listWith } from './listing.ts'
import { Modules } from './modules.ts'
import { Parser } from './parser.ts'
import { Reports } from './reports.ts'
import { runFiles } from './run.ts'
import { Sessions } from './sessions.ts'
import { installationOf } from './setup.ts'

/** How many of the most used modules a waiting session reads. A save that comes meanwhile has to wait for that. */
const READ_AHEAD = 500
/** A session has compiled fewer than this by the time that a helper has started. */
const MANY_FILES = 6

/** Runs the project's own pytest, on its own interpreter. */
export default function pytestAdapter(context: AdapterContext): Runner {
  const { root, options } = context
  const cwd = path.resolve(root, options.cwd)
  const sessions = new Sessions(context)
  const modules = new Modules(context)
  const reports = new Reports(root, cwd, modules)
  let listing: Listing | undefined
  let unseen: Change[] = []
  let expected: string[] = []

  async function currentListing(): Promise<Listing> {
    const python = findInterpreter(context).file
    const changes = unseen
    unseen = []
    if (listing) {
      const { common, listed, installation } = listing
      const isOther = listing.python !== python || installationOf(context, listed) !== installation
      if (isOther) modules.reset()
      const isReset = isOther || changes.some((change) => common.includes(`file:${change.path}`))
      if (isReset) sessions.dropSpare()
      if (!isReset && !(await isOutdated(listing, changes, root, modules))) return listing
    }
    listing = undefined
    const taken = sessions.take(python)
    // A run is likely to follow.
    sessions.prepare(python)
    const bridge = await taken
    listing = await listWith(bridge, context, modules, reports)
    sessions.release(bridge)
    return listing
  }

  /** While a session compiles new test files from the first on, another core does so from the last. */
  function precompile(files: string[]): () => void {
    const wanted = new Set(files.map((file) => path.resolve(root, file)))
    const unknown = listing?.listed.files.filter((file) => wanted.has(file) && !modules.get(file)) ?? []
    const helper = new Parser(context)
    if (unknown.length >= MANY_FILES && os.availableParallelism() > 1)
      helper.ask('precompile', unknown.toReversed()).catch(() => {})
    return () => helper.stop()
  }

  async function check(): Promise<Check[]> {
    const { file, source } = findInterpreter(context)
    const { python, pytest, ini } = (await currentListing()).listed
    return [
      { level: 'ok', message: `Python ${python}, ${file}, from ${source}` },
      { level: 'ok', message: `pytest ${pytest}, ${ini ? toProjectPath(root, ini) : 'with no ini file'}` },
    ]
  }

  const runner: Runner = {
    async invalidate(changes) {
      for (const change of changes) modules.forget(change.path)
      unseen.push(...changes.filter(({ kind }) => kind !== 'touched'))
    },
    async list() {
      const { listed, setup } = await currentListing()
      return listed.files.map((file) => ({ file: toProjectPath(root, file), setup, mayBeEmpty: true }))
    },
    async preloads() {
      const { listed, trace } = await currentListing()
      const folders = new Set(listed.files.flatMap((file) => ancestorsOf(toProjectPath(root, file))))
      return [
        ...(trace?.modules ?? []).map(({ module }) => module.file),
        ...[...folders].flatMap((folder) => [childOf(folder, 'conftest.py'), childOf(folder, '__init__.py')]),
      ]
    },
    compile: (ids) => modules.compile(ids),
    async run(request) {
      const { files, updateSnapshots, signal, report, progress } = withTranscripts(request)
      const { timeoutMs } = options
      const run = { root, sessions, modules, reports, timeoutMs, updateSnapshots, signal, report, progress }
      const stopHelper = precompile(files)
      try {
        return await runFiles({ ...run, listing: listing ?? (await currentListing()) }, files)
      } catch (error) {
        if (signal.aborted) return 'finished'
        throw error
      } finally {
        stopHelper()
      }
    },
    async warm(ids) {
      if (ids.length > 0) expected = ids.slice(0, READ_AHEAD).map((id) => path.resolve(root, id))
      if (!listing) return
      sessions.prepare(listing.python, expected)
      await modules.compile([])
    },
    check: () => check().catch((error: unknown) => [{ level: 'fault', message: messageOf(error) }]),
    async close() {
      sessions.close()
      modules.reset()
    },
  }
  return withFinalCheck(() => listing && finalCheckOf(context, listing), runner)
}
