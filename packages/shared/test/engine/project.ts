import { once } from 'node:events'
import fs from 'node:fs'
import path from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { onTestFinished } from 'vitest'
import type { Graph, Runner } from '../../src/adapter.ts'
import { loadConfig } from '../../src/config/load.ts'
import type { UserConfig } from '../../src/config/schema.ts'
import { statOf } from '../../src/disk/stat.ts'
import { createEngine } from '../../src/engine/engine.ts'
import type { Request } from '../../src/engine/request.ts'
import type { BatchSummary, EngineEvent } from '../../src/events.ts'
import { tempFolder, writeFiles } from '../temp-folder.ts'
import { type Pause, tinyGraph, tinyRunner } from './tiny-runner.ts'

export const login = (used = 'true', unused = '0'): string =>
  `exports.ok = () => { return ${used} }\nexports.unused = () => { return ${unused} }\n`
const passOn = (name: string) =>
  `const inner = require('src/${name}.js')\nexports.ok = () => { return inner.ok() }\n`
export const testOf = (name: string): string => `check(require('src/${name}.js').ok())\n`

/** login <- header, footer; header <- layout */
export const SITE = {
  'src/login.js': login(),
  'src/header.js': passOn('login'),
  'src/footer.js': passOn('login'),
  'src/layout.js': passOn('header'),
  ...Object.fromEntries(
    ['login', 'header', 'footer', 'layout'].map((name) => [`src/${name}.test.js`, testOf(name)]),
  ),
}

export const untilAborted = (signal: AbortSignal): unknown => signal.aborted || once(signal, 'abort')

export interface Options {
  config?: UserConfig
  watch?: boolean
  env?: NodeJS.ProcessEnv
  /** Replaces parts of the runner. */
  runner?(real: Runner): Partial<Runner>
  graph?: Partial<Graph>
}

/** A folder whose files were written so long ago that the engine has no doubt about their times. */
export async function restingFolder(files: Record<string, string>): Promise<string> {
  const root = tempFolder({ ...files, '.livetest/.gitignore': '*\n' })
  await setTimeout(statOf(path.join(root, '.livetest/.gitignore')).firmAt + 2 - Date.now())
  return root
}

/** An engine on a folder. `run` and `after` give a batch's summary, with its plan and the names of what ran. */
export async function open(root: string, options: Options = {}) {
  const { watch = false, env = {} } = options
  const pauses: Pause[] = []
  const real = tinyRunner(root, env, (file, signal) => pauses.shift()?.(file, signal))
  const engine = await createEngine({
    config: await loadConfig({ cwd: root, root, overrides: options.config }),
    runners: { js: { ...real, ...options.runner?.(real) } },
    graphs: [{ ...tinyGraph(root), ...options.graph }],
    host: 'test',
    watch,
    env,
  })
  onTestFinished(() => engine.stop())
  const events: EngineEvent[] = []
  engine.subscribe((event) => events.push(event))

  const detail = (summary: BatchSummary) => {
    const { plan } = events
      .filter((event) => event.type === 'batch.started')
      .find(({ batch }) => batch === summary.id)!
    return { ...summary, plan, ran: plan.run.map(({ file }) => path.basename(file, '.test.js')) }
  }
  const write = (files: Record<string, string>) => writeFiles(root, files)
  /** Does something, and waits for the next batch that is not cancelled. */
  const after = (act: () => void) =>
    new Promise<ReturnType<typeof detail>>((resolve) => {
      const stop = engine.subscribe((event) => {
        if (event.type !== 'batch.finished' || event.summary.status === 'cancelled') return
        stop()
        resolve(detail(event.summary))
      })
      act()
    })
  return {
    root,
    engine,
    /** Each is used up by one `await pause()`. */
    pauses,
    write,
    after,
    save: (files: Record<string, string>) => after(() => write(files)),
    remove: (file: string) => fs.rmSync(path.join(root, file), { recursive: true, force: true }),
    run: async (request?: Request) => detail(await engine.run(request)),
    statuses: () => events.flatMap((event) => (event.type === 'batch.finished' ? event.summary.status : [])),
    warnings: () => events.flatMap((event) => (event.type === 'error' ? event.message : [])),
  }
}

/** An engine on a new project, after its first batch. */
export async function started(files: Record<string, string>, options?: Options) {
  const project = await open(await restingFolder(files), options)
  return { ...project, first: await project.run() }
}
