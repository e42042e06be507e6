import { intercept } from '../trace/patch.ts'

// Taken before any test can fake them.
const { nextTick } = process
const decoder = new TextDecoder()

/** Offers `take` all that is written to `process.stdout` and `process.stderr`. What it takes goes no further. */
export function divertStreams(take: (stream: 'stdout' | 'stderr', text: string) => boolean): void {
  for (const name of ['stdout', 'stderr'] as const) {
    intercept(process[name], 'write', (call, args) => {
      const [data] = args
      const text = ArrayBuffer.isView(data) ? decoder.decode(data as Uint8Array) : data
      if (typeof text !== 'string' || !take(name, text)) return call(args)
      const done = args.at(-1)
      if (typeof done === 'function') nextTick(done, null)
      return true
    })
  }
}
