import { isDeepStrictEqual } from 'node:util'
import type { Config } from '@livetest/shared/config/types.ts'
import { watchedFiles } from '@livetest/shared/disk/watched-files.ts'
import type { Engine } from '@livetest/shared/engine/engine.ts'
import type { ProjectParts } from '@livetest/shared/engine/project.ts'
import { LivetestError } from '@livetest/shared/errors.ts'
import { configStamp } from './config-stamp.ts'
import type { FoundRunner } from './discover.ts'
import { type OwnRunner, partsFor, runnersFor } from './parts.ts'

export interface RenewalOptions {
  /** Reads the config as it is now. */
  load(): Promise<Config>
  own: OwnRunner | undefined
  /** The engine's id. */
  id: string
  /** Makes an engine with its outputs. It calls `onChange` when something on disk has changed. */
  open(parts: ProjectParts, onChange: () => void): Promise<{ engine: Engine; close(): Promise<void> }>
  /** Gets each engine that has taken another's place. */
  onRenewed(engine: Engine): void
}

/** The engine for the config and the runners that a project has now. */
export interface Renewal {
  now(): { engine: Engine; config: Config; found: FoundRunner[] }
  /** Replaces the engine if the config or the set of runners is no longer the one that it was made for. */
  refresh(rereads?: boolean): Promise<void>
  /** Takes a step while no engine is being replaced. After `stop`, it is left out. */
  inTurn(step: () => Promise<void> | undefined): Promise<void>
  /** A caller's question outlives the engine that was replaced while it waited. */
  ask<Answer>(question: (engine: Engine) => Promise<Answer>): Promise<Answer>
  stop(): Promise<void>
}

/** Opens the first engine. `stamp` is `configStamp` from when `config` was read. */
export async function keepRenewed(
  config: Config,
  stamp: string,
  { load, own, id, open, onRenewed }: RenewalOptions,
): Promise<Renewal> {
  let hasChanged = false
  const onChange = () => (hasChanged = true)
  let found = runnersFor(config, watchedFiles(config), own)
  let current = await open(await partsFor(config, found, own, id), onChange)
  let turn = Promise.resolve()
  let isStopped = false
  /** Why the config on disk cannot be used. */
  let fault: LivetestError | undefined

  const renew = async (rereads: boolean) => {
    const isEdited = stamp !== configStamp(config)
    if (!(rereads || isEdited || hasChanged)) return
    stamp = configStamp(config)
    hasChanged = false
    try {
      const next = rereads || isEdited || fault ? await load() : config
      const runners = runnersFor(next, next === config ? current.engine.files() : watchedFiles(next), own)
      fault = undefined
      if (isDeepStrictEqual([next, runners], [config, found])) return
      const parts = await partsFor(next, runners, own, id)
      await current.close()
      config = next
      current = await open(parts, onChange)
      found = runners
      onRenewed(current.engine)
    } catch (error) {
      if (!(error instanceof LivetestError)) throw error
      if (error.message !== fault?.message)
        current.engine.warn(`${error.message}\nUntil that is fixed, saves are tested as before.`)
      fault = error
    }
  }
  const settled = () => turn.catch(() => {})
  const inTurn: Renewal['inTurn'] = (step) => (turn = settled().then(() => (isStopped ? undefined : step())))
  const refresh = (rereads = false) => inTurn(() => renew(rereads))

  const ask: Renewal['ask'] = async (question) => {
    current.engine.look()
    await refresh()
    if (fault && !own) throw fault
    const { engine } = current
    try {
      return await question(engine)
    } catch (error) {
      await settled()
      if (isStopped || engine === current.engine) throw error
      return ask(question)
    }
  }

  return {
    now: () => ({ engine: current.engine, config, found }),
    refresh,
    inTurn,
    ask,
    async stop() {
      isStopped = true
      await settled()
      await current.close()
    },
  }
}
