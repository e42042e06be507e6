import type { Output } from '@livetest/shared/progress.ts'

// Jest keeps what a test file logs in an array, and gives that out only when the file has ended.

interface Entry {
  type: string
  message: string
}

/** Those that Jest prints to stderr when it prints at once. */
const TO_STDERR = ['error', 'warn', 'assert']
/** The entries that stay, for a `runner` or an environment that looks at them. Each holds a whole stack. */
const KEPT_ENTRIES = 1000

/** Tells each entry of a test file's console as it is made. Under `silent`, Jest's console keeps none. */
export function followConsole(
  console: unknown,
  print: (stream: Output['stream'], text: string) => void,
): void {
  const entries = (console as { _buffer?: Entry[] } | undefined)?._buffer
  if (!Array.isArray(entries)) return
  const push = (entry: Entry) => {
    print(TO_STDERR.includes(entry.type) ? 'stderr' : 'stdout', `${entry.message}\n`)
    if (entries.length < KEPT_ENTRIES) entries[entries.length] = entry
    return entries.length
  }
  Object.defineProperty(entries, 'push', { value: push, configurable: true })
}
