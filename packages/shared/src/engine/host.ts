import fs from 'node:fs'
import path from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { CONFIG_FILES } from '../config/files.ts'
import type { Config } from '../config/types.ts'
import { LivetestError, messageOf } from '../errors.ts'
import { type OutputOptions, attachOutputs } from '../report/outputs.ts'
import { claimProject } from './owner.ts'
import { createDebounce } from './debounce.ts'
import { type Engine, type EngineOptions, createEngine } from './engine.ts'

export interface HostOptions extends Pick<EngineOptions, 'host' | 'watch'> {
  /** Reads the config as it is now. */
  load(): Promise<Config>
  partsFor(config: Config): Promise<Omit<EngineOptions, 'config' | 'host' | 'watch'>>
  terminal: Omit<OutputOptions, 'files'>
}

export interface Host {
  /** The engine of the moment: a change to the config replaces it. */
  engine(): Promise<Engine>
  /** Reads the config again, and starts a new engine if it differs. An invalid one is reported and not used. */
  reload(): Promise<void>
  stop(): Promise<void>
}

/** Keeps an engine running with its outputs, on the config as it is on disk. */
export async function hostEngine(options: HostOptions): Promise<Host> {
  const { host, watch } = options

  const open = async (config: Config) => {
    const release = await claimProject(config.root)
    const isOwner = release !== undefined
    const engine = await createEngine({ ...(await options.partsFor(config)), config, host, watch, isOwner })
    const detach = attachOutputs(engine, config, { ...options.terminal, files: isOwner })
    if (!isOwner && watch) engine.warn('Another livetest engine has this project, so this one saves nothing.')
    const unwatch = watch ? watchConfig(config, () => void reload()) : undefined
    const close = async () => {
      unwatch?.()
      await engine.stop()
      detach()
      release?.()
    }
    return { config, engine, close }
  }

  let current = Promise.resolve(await open(await options.load()))
  let isStopped = false
  const reload = async () => {
    current = current.then(async (old) => {
      const config = await options.load().catch((error: unknown) => {
        old.engine.warn(`${messageOf(error)} The last good config stays in use.`)
        return old.config
      })
      if (isStopped || isDeepStrictEqual(config, old.config)) return old
      await old.close()
      const next = await open(config)
      startInBackground(next.engine)
      return next
    })
    await current
  }

  return {
    engine: async () => (await current).engine,
    reload,
    async stop() {
      isStopped = true
      await (await current).close()
    },
  }
}

/** The outputs tell how it goes. To be stopped before the first verdict is no fault. */
export function startInBackground(engine: Engine): void {
  engine.start().catch((error: unknown) => {
    if (!(error instanceof LivetestError)) engine.warn(`The first batch did not finish: ${messageOf(error)}`)
  })
}

function watchConfig(
  { root, file = path.join(root, CONFIG_FILES[0]!) }: Config,
  changed: () => void,
): () => void {
  const names = [...CONFIG_FILES, path.basename(file)]
  const debounce = createDebounce({ mode: 'idle', idleMs: 50, maxBatchWindowMs: 50 }, changed)
  const files = [...new Set(names)].map((name) => path.join(path.dirname(file), name))
  // Polled, since it has to work where no event comes and when no watch is left.
  const listener = (now: fs.Stats, before: fs.Stats) => {
    if (now.ctimeMs !== before.ctimeMs) debounce.push()
  }
  for (const one of files) fs.watchFile(one, { interval: 300, persistent: false }, listener)
  return () => {
    debounce.cancel()
    for (const one of files) fs.unwatchFile(one, listener)
  }
}
