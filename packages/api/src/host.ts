import type { Config } from '@livetest/shared/config/types.ts'
import * as core from '@livetest/shared/engine/engine.ts'
import type { Planner, Request } from '@livetest/shared/engine/request.ts'
import { LivetestError, messageOf } from '@livetest/shared/errors.ts'
import type { BatchSummary, EventSource, Snapshot } from '@livetest/shared/events.ts'
import type { Explanation } from '@livetest/shared/explain/types.ts'
import { createListeners } from '@livetest/shared/listeners.ts'
import { attachOutputs } from '@livetest/shared/report/outputs.ts'
import type { TerminalOptions } from '@livetest/shared/report/terminal.ts'
import { configStamp } from './config-stamp.ts'
import { explain } from './inspect.ts'
import { withNamedFiles } from './named-files.ts'
import { takeProject } from './ownership.ts'
import type { OwnRunner } from './parts.ts'
import { keepRenewed } from './renewal.ts'
import { type Serving, keepServing } from './serving.ts'

export interface EngineOptions {
  /** A config, or the way to read it, so that a watching engine follows changes to it. */
  config: Config | (() => Promise<Config>)
  /** Run a batch on each save, and serve the socket. Otherwise batches run only when asked for. */
  watch?: boolean
  /** What a second host is told of this one. */
  hostedBy?: string
  /** Where to print batches. Without it, nothing is printed. */
  terminal?: TerminalOptions
  /** @internal Plans the batches that no caller has asked for, in place of the usual planner. */
  savePlanner?: Planner
}

export interface Engine extends EventSource {
  /** Who has the project's `.livetest/`, if this engine does not. It then works as usual, and writes nothing there. */
  readonly otherOwner: string | undefined
  /** Settles when it has stopped, whoever asked it to. */
  readonly stopped: Promise<void>
  /** Runs whatever is stale. A watching engine does nothing before this or a first save. */
  start(): Promise<BatchSummary>
  /** The verdict for the disk as it is now. Paths are absolute, or relative to the root. */
  run(request?: Request): Promise<BatchSummary>
  /** The state of the project once the disk has been checked. It does not wait for a batch. */
  status(): Promise<Snapshot>
  explain(file: string): Promise<Explanation>
  /** Cancels what is running, and ends every process that it started. */
  stop(): Promise<void>
}

/** What a test runner that hosts the engine needs beside that. */
export interface Host extends Engine {
  /** The name of its own runner. */
  ownName(): string
  /** Reads the config again, though no file of livetest's has changed. */
  reload(): Promise<void>
  warn(message: string): void
}

const POLL_MS = 300

/** Keeps the project's one engine going, with its outputs and its socket, across changes of config and of runners. */
export async function hostEngine(options: EngineOptions, own?: OwnRunner): Promise<Host> {
  const { watch = false, hostedBy = 'the livetest API', savePlanner } = options
  const load = async () => (typeof options.config === 'function' ? options.config() : options.config)
  const first = await load()
  const stamp = configStamp(first)
  // A runner's own watcher must not keep its user waiting; a daemon has nothing better to do.
  const { release, owner, id } = await takeProject(first.root, !watch ? 0 : own ? 2000 : Infinity)
  const isOwner = owner === undefined
  own?.setId?.(id)
  const { subscribe, tell } = createListeners()

  const renewal = await keepRenewed(first, stamp, {
    load,
    own,
    id,
    async open(parts, onChange) {
      const engine = await core.createEngine({
        ...parts,
        host: hostedBy,
        watch,
        isOwner,
        onChange,
        savePlanner,
      })
      const detach = attachOutputs(engine, parts.config, {
        ...options.terminal,
        files: isOwner,
        github: !watch,
      })
      engine.subscribe(tell)
      return { engine, close: () => engine.stop().then(detach) }
    },
    onRenewed: (engine) => watch && startInBackground(engine),
  }).catch((error: unknown) => {
    release()
    throw error
  })
  const { now, ask } = renewal

  let serving: Serving | undefined
  let poll: NodeJS.Timeout | undefined
  let stopping: Promise<void> | undefined
  let markStopped = () => {}
  const stop = async () => {
    clearInterval(poll)
    await renewal.stop()
    release()
    serving?.close()
    markStopped()
  }
  const host: Host = {
    otherOwner: owner,
    stopped: new Promise((resolve) => (markStopped = resolve)),
    start: () => ask((engine) => engine.start()),
    run: (request) => ask((engine) => engine.run(withNamedFiles(now().config.root, request))),
    status: () => ask((engine) => engine.status()),
    explain: (file) => explain(now().config, file),
    stop: () => (stopping ??= stop()),
    snapshot: () => now().engine.snapshot(),
    subscribe,
    ownName: () => now().found[0]!.name,
    reload: () => renewal.refresh(true),
    warn: (message) => now().engine.warn(message),
  }
  if (!watch) return host

  if (own && owner)
    host.warn(`${owner} already has this project, so this engine saves nothing and serves no client.`)
  // Polled, since it has to work where no event comes.
  const tend = () => renewal.refresh().then(() => renewal.inTurn(() => serving?.tend()))
  poll = setInterval(
    () => void tend().catch((error: unknown) => host.warn(messageOf(error))),
    POLL_MS,
  ).unref()
  try {
    const served = { ...host, differingEnv: (env: Record<string, string>) => now().engine.differingEnv(env) }
    if (isOwner) serving = await keepServing(served, () => now().config, hostedBy)
  } catch (error) {
    await host.stop()
    throw error
  }
  return host
}

/** The outputs tell how it goes. To be stopped before the first verdict is no fault. */
export function startInBackground(engine: Pick<Host, 'start' | 'warn'>): void {
  engine.start().catch((error: unknown) => {
    if (!(error instanceof LivetestError)) engine.warn(`The first batch did not finish: ${messageOf(error)}`)
  })
}
