import { type EngineEvent, type EventSource, isLive } from '../events.ts'
import { discard, replaceFile } from '../replace-file.ts'
import { guardWrites } from './guarded-write.ts'

const AT_ONCE = new Set<EngineEvent['type']>(['daemon.started', 'daemon.stopped', 'batch.finished'])
const THROTTLE_MS = 100

/** Keeps the source's snapshot in the file `name`, relative to `root`. Returns the way to stop. */
export function attachStatusFile(source: EventSource, root: string, name: string): () => void {
  const guarded = guardWrites(root, name)
  let pending: NodeJS.Timeout | undefined

  function write(): void {
    clearTimeout(pending)
    pending = undefined
    guarded((file) => replace(file, `${JSON.stringify(source.snapshot(), null, 2)}\n`))
  }

  function writeIn(ms: number): void {
    clearTimeout(pending)
    pending = setTimeout(write, ms).unref()
  }

  const unsubscribe = source.subscribe((event) => {
    if (AT_ONCE.has(event.type)) write()
    // Just after the runners have their files: a long list must not hold up the first test.
    else if (event.type === 'batch.started') writeIn(0)
    else if (!pending && !isLive(event)) writeIn(THROTTLE_MS)
  })
  return () => {
    unsubscribe()
    if (pending) write()
  }
}

/** No file is better than an old green one. */
function replace(file: string, content: string): void {
  try {
    replaceFile(file, content)
  } catch (error) {
    discard(file)
    throw error
  }
}
