import type { AdapterContext, AsideEnd, RunRequest, RunnerTrace, TestFile } from '../adapter.ts'
import { PATIENCE_MS, RunnerProcess } from './process.ts'

/** How to start the process of a self-check. */
export interface Aside {
  module: string
  context: AdapterContext
  env: NodeJS.ProcessEnv
  /** What the runner's `lendSetUp` gave. */
  setUp: unknown
  /** For a host whose options the new process can only work out again: the test files as the host has them. */
  listed?: TestFile[]
}

/** `Runner.runAside`: runs the files in a process that is started for them, and has ended when this settles. */
export async function runAside(aside: Aside, { files, signal, report }: RunRequest): Promise<AsideEnd> {
  if (signal.aborted) return { written: [] }
  const { module, context, env, setUp, listed = [] } = aside
  const process = new RunnerProcess(module, { ...context, selfCheck: { setUp } }, env)
  let canBeKilled = true
  let timer: NodeJS.Timeout | undefined
  const killLater = () => (timer ??= setTimeout(() => process.kill(), PATIENCE_MS))
  const stop = () => {
    if (canBeKilled) return process.kill()
    process.send({ type: 'abort' })
    killLater()
  }
  signal.addEventListener('abort', stop)
  try {
    await process.call('invalidate', [])
    const setups = new Map((await process.call<TestFile[]>('list')).map(({ file, setup }) => [file, setup]))
    if (listed.some(({ file, setup }) => setups.get(file) !== setup))
      throw new Error('a new process does not get the same options from the config and the command line')
    canBeKilled = (await process.call('canBeKilled')) === true
    process.onReport = report
    await process.call('run', { files: files.filter((file) => setups.has(file)) })
    await process.call('finish')
    const trace = await process.call<RunnerTrace | undefined>('trace')
    return { written: trace?.written ?? [], hasBorrowedSetUp: setUp !== undefined }
  } finally {
    process.release()
    killLater()
    await process.ended
    clearTimeout(timer)
    signal.removeEventListener('abort', stop)
  }
}
