// The process in which one runner lives. It leads a process group, which it takes with it when the engine goes.
import module from 'node:module'
import { setTimeout } from 'node:timers/promises'
import { Worker } from 'node:worker_threads'
import type { AdapterContext, Change, FileReport, RunRequest, Runner, RunnerAdapter } from '../adapter.ts'
import { messageOf } from '../errors.ts'
import { importDefault } from '../import-default.ts'
import { killGroup } from '../kill-group.ts'
import type { FromRunner, Method, SentReport, ToRunner } from './messages.ts'
import { relayProgress } from './relay.ts'

/** How long a runner gets for its teardown once the engine has gone. */
const CLOSE_MS = 5000

// Node 22 and later. A runner's own start is mostly the loading of its code.
;(module as { enableCompileCache?(): unknown }).enableCompileCache?.()

const post = process.send!.bind(process)
const send = (message: FromRunner) => process.connected && post(message, () => {})
// Tools take a channel to a parent as a sign that they run in a worker of their own.
process.send = undefined

let created: Promise<Runner> | undefined
let running = new AbortController()
const sent = new Map<string, number>()

async function create(url: string, context: AdapterContext): Promise<Runner> {
  const adapter = (await importDefault(url)) as RunnerAdapter | undefined
  if (typeof adapter !== 'function')
    throw new Error(`${context.options.adapter} has no function as its default export`)
  return adapter(context)
}

function toSent({ trace, ...report }: FileReport): SentReport {
  const modules = (trace?.modules ?? []).map(({ module, ...use }) => {
    const isKnown = sent.get(module.id) === module.compiledAt
    sent.set(module.id, module.compiledAt)
    return { module: isKnown ? module.id : module, ...use }
  })
  return { ...report, trace: trace && { ...trace, modules } }
}

async function call(method: Method, argument: unknown): Promise<unknown> {
  if (method === 'run') running = new AbortController()
  const { signal } = running
  const runner = await created!
  switch (method) {
    case 'run': {
      const relay = relayProgress((progress) => send({ type: 'progress', progress }))
      const report = (one: FileReport) => {
        relay.flush()
        send({ type: 'report', report: toSent(one) })
      }
      try {
        return await runner.run({ ...(argument as RunRequest), signal, report, progress: relay.add })
      } finally {
        relay.flush()
      }
    }
    case 'invalidate':
      return runner.invalidate(argument as Change[])
    case 'compile':
    case 'testsAmong':
    case 'warm':
      return runner[method]?.(argument as string[])
    default:
      return runner[method]?.()
  }
}

process.on('message', (message: ToRunner) => {
  if (message.type === 'abort') running.abort()
  else if (message.type === 'create') (created = create(message.module, message.context)).catch(() => {})
  else {
    const { id } = message
    call(message.method, message.argument).then(
      (value) => send({ type: 'result', id, value }),
      (error: unknown) => send({ type: 'failure', id, message: messageOf(error) }),
    )
  }
})

// With the engine gone, nothing reads these.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})

function end(): void {
  running.abort()
  const closed = created?.then((runner) => runner.close()).catch(() => {})
  void Promise.race([closed, setTimeout(CLOSE_MS)]).then(() => {
    // Last, so that the runner's own exit handlers have removed their files.
    process.on('exit', () => killGroup(process.pid))
    process.exit()
  })
}

// The engine may have died while this module was loading.
if (process.connected) process.once('disconnect', end)
else process.exit()

// A config or a set-up that never yields would keep `end` from running, so another thread keeps watch too.
const enginePid = Number(process.argv.pop())
const WATCHDOG = `setInterval(() => {
  if (process.ppid !== ${enginePid}) setTimeout(() => process.kill(-process.pid, 'SIGKILL'), ${CLOSE_MS + 500})
}, 500)`
new Worker(WATCHDOG, { eval: true, env: {} }).unref()
