import { HeldOutput } from '../output/held.ts'
import type { Progress } from '../progress.ts'

const EVERY_MS = 20

/** Sends a runner's progress in few messages of bounded size, however many tests it runs and whatever they print. */
export function relayProgress(send: (progress: Progress[]) => void) {
  const outputs = new Map<string, HeldOutput>()
  const latest = new Map<string, Progress>()
  let timer: NodeJS.Timeout | undefined

  function flush(): void {
    if (!timer) return
    clearTimeout(timer)
    timer = undefined
    const pieces = [...outputs.values()].flatMap((held) => held.take())
    send([...pieces.map((piece) => ({ ...piece, kind: 'output' as const })), ...latest.values()])
    outputs.clear()
    latest.clear()
  }

  function add(progress: Progress): void {
    const { file } = progress
    timer ??= setTimeout(flush, EVERY_MS)
    if (progress.kind !== 'output') return void latest.set(file, progress)
    if (!outputs.has(file)) outputs.set(file, new HeldOutput())
    outputs.get(file)!.add(progress)
  }

  return { add, flush }
}
