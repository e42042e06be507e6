import type { Config } from '../config/types.ts'
import type { Disk } from '../disk/disk.ts'
import { watchDisk } from '../disk/watcher.ts'
import type { Trigger } from '../events.ts'
import { createDebounce } from './debounce.ts'
import { waitForSaves } from './half-saves.ts'

const POLL_MS = 500

interface Hooks {
  /** The disk has been looked at. */
  looked(trigger: Trigger): void
  /** Whether people edit this file, as against tests and builds. */
  isEdited(file: string): boolean
  warn(message: string): void
}

/** Turns file events into looks at the disk, a debounce apart. Returns the way to stop. */
export function watchForSaves(disk: Disk, config: Config, { looked, isEdited, warn }: Hooks): () => void {
  const hints = new Set<string>()
  let isLooking = false
  const look = (files: string[] | undefined, trigger: Trigger) => {
    isLooking = true
    disk.look(files)
    isLooking = false
    looked(trigger)
  }
  let waiting: { since: number; timer: NodeJS.Timeout } | undefined
  const lookAtHints = (trigger: Trigger) => {
    const files = [...hints]
    const since = waiting?.since ?? performance.now()
    clearTimeout(waiting?.timer)
    const left = since + waitForSaves(disk, files.filter(isEdited)) - performance.now()
    waiting = left > 0 ? { since, timer: setTimeout(lookAtHints, left, trigger) } : undefined
    if (waiting) return
    hints.clear()
    look(files, trigger)
  }
  const debounce = createDebounce(config.debounce, lookAtHints)

  const pollEvery = (ms: number) => setInterval(() => look(undefined, 'idle'), ms)
  let poll = config.pollMs === undefined ? undefined : pollEvery(config.pollMs)
  let isStopped = false
  const stopWatching = watchDisk(disk, {
    hint(files) {
      for (const file of files) hints.add(file)
      debounce.push()
    },
    deaf(cause) {
      if (poll || isStopped) return
      poll = pollEvery(POLL_MS)
      // The first folders are watched while the engine is being made, before any output has subscribed.
      setImmediate(() => warn(`Cannot watch every folder (${cause}), so saves are found by polling.`))
    },
  })
  // A change that some other step came across needs a batch as much as one that raised an event.
  disk.listen({
    changed() {
      if (!isLooking && !isStopped) debounce.push()
    },
  })

  return () => {
    isStopped = true
    stopWatching()
    debounce.cancel()
    clearTimeout(waiting?.timer)
    clearInterval(poll)
  }
}
