import type { Engine } from '@livetest/api/index.ts'
import type { Target } from '@livetest/api/target.ts'
import { inline } from '@livetest/shared/report/text.ts'
import { connect } from '@livetest/shared/socket/client.ts'
import { nameOfEngine } from '@livetest/shared/socket/protocol.ts'
import { DEPTH_FLAG, toChoice, toDelay, toDepth, usage } from '../arguments.ts'
import { type Input, defineCommand } from '../command.ts'
import { type Outcome, startDetached, tellStarter } from '../detach.ts'
import { interrupted } from '../interrupt.ts'
import type { Keys } from '../keys.ts'
import { hasScreen, note, print, printJson, problemOf } from '../output.ts'
import { TARGET_FLAGS, configOf, loadApi, targetOf } from '../target.ts'

const HOSTED_BY = 'livetest start'

const FLAGS = {
  detach: { help: 'Run in the background, and return once the engine is up' },
  detached: {},
  'idle-exit': { value: 'MINUTES', help: 'Stop after this long without a save or a batch' },
  depth: DEPTH_FLAG,
  debounce: { value: 'MS', help: 'The pause after a save, in place of debounce.idleMs' },
  'debounce-mode': { value: 'MODE', help: 'idle, batch or both, in place of debounce.mode' },
  'debounce-window': { value: 'MS', help: 'In place of debounce.maxBatchWindowMs' },
  quiet: { help: "Print only LIVETEST lines and the engine's own errors" },
  json: { help: 'Print each event as a line of JSON; with --detach, the outcome' },
  ...TARGET_FLAGS,
}

type StartFlags = Input<typeof FLAGS>['flags']

export const start = defineCommand({
  summary: 'Watch the project, and on each save run the tests that it can break',
  details: `It finds the project's runners, runs whatever is stale, and keeps them warm. A change to the
config reloads it. A project has one engine: if there is one already, this exits 2, or 0 with --detach.
On a terminal it has keys: a all, f failed, u update snapshots, p file filter, w why, q quit.`,
  flags: FLAGS,
  async run({ flags }) {
    const target = targetOf(flags)
    const settings = settingsOf(flags)
    if (flags.detach) return report(await detach(target, flags), flags)

    // Left alone, V8 lets the heap of a large project grow to several times what is in use.
    const { setFlagsFromString } = await import('node:v8')
    setFlagsFromString('--semi-space-growth-factor=1')
    setFlagsFromString('--heap-growing-percent=40')

    const isWatched = !flags.json && !flags.quiet && !flags.detached && hasScreen()
    const keys = isWatched && process.stdin.isTTY ? new (await import('../keys.ts')).Keys() : undefined
    const controls = isWatched ? (keys?.controls ?? { keys: {} }) : undefined
    const engine = await open(target, settings, flags, { controls, savePlanner: keys?.savePlanner }).catch(
      async (error: unknown) => {
        if (flags.detached) await tellStarter({ problem: problemOf(error) })
        throw error
      },
    )
    const { otherOwner } = engine
    if (otherOwner) await engine.stop()
    else {
      // First, so that a second Ctrl-C reaches an engine that is slow to stop.
      const stop = () => (closeKeys?.(), engine.stop())
      const closeKeys = keys?.listen(engine, () => void stop())
      void Promise.race([interrupted(), engine.stopped]).then(stop)
    }
    if (flags.detached) {
      const own = nameOfEngine({ hostedBy: HOSTED_BY, pid: process.pid })
      await tellStarter({ engine: otherOwner ?? own, isNew: !otherOwner })
    }
    if (otherOwner) {
      throw usage(
        `${otherOwner} already has this project. Use \`livetest watch\` to follow it, or \`livetest stop\`.`,
      )
    }

    if (flags.json) engine.subscribe(printJson)
    // The outputs tell how it goes, and a stop before the first verdict is no fault.
    await engine.start().catch(() => {})
    if (settings.idleMs !== undefined) stopWhenIdle(engine, settings.idleMs)
    await engine.stopped
  },
})

const settingsOf = (flags: StartFlags) => ({
  depth: toDepth(flags.depth),
  idleMs: toDelay('--idle-exit', flags['idle-exit'], 60_000),
  debounce: Object.entries({
    mode: toChoice('--debounce-mode', flags['debounce-mode'], ['idle', 'batch', 'both']),
    idleMs: toDelay('--debounce', flags.debounce),
    maxBatchWindowMs: toDelay('--debounce-window', flags['debounce-window']),
  }).filter(([, value]) => value !== undefined),
})

async function open(
  target: Target,
  settings: ReturnType<typeof settingsOf>,
  flags: StartFlags,
  { controls, savePlanner }: Partial<Pick<Keys, 'controls' | 'savePlanner'>>,
): Promise<Engine> {
  const { createEngine } = await loadApi()
  return createEngine({
    async config() {
      const config = await configOf(target, settings.depth)
      return { ...config, debounce: { ...config.debounce, ...Object.fromEntries(settings.debounce) } }
    },
    watch: true,
    hostedBy: HOSTED_BY,
    terminal:
      flags.json || flags.detached
        ? undefined
        : { stream: process.stdout, lineOnly: 'quiet' in flags, controls },
    savePlanner,
  })
}

async function detach(target: Target, flags: StartFlags): Promise<Outcome> {
  const client = await connect(target.root)
  client?.close()
  return client ? { engine: nameOfEngine(client.info), isNew: false } : startDetached(target, flags)
}

function report(outcome: Outcome, { json, quiet }: StartFlags): number {
  if ('problem' in outcome) {
    note(outcome.problem.message)
    return outcome.problem.exitCode
  }
  if (json) printJson(outcome)
  else if (!quiet)
    print([`${inline(outcome.engine)} ${outcome.isNew ? 'is up' : 'already has this project'}.`])
  return 0
}

function stopWhenIdle(engine: Engine, ms: number): void {
  // A slow test gives no event either. The end of its batch sets the timer again.
  const timer = setTimeout(() => engine.snapshot().verdict === 'running' || void engine.stop(), ms)
  engine.subscribe(() => timer.refresh())
}
