import type { Readable } from 'node:stream'

/** Calls back for each line of a stream, and destroys the stream at a line longer than `limit()`. */
export function onLines(stream: Readable, limit: () => number, receive: (line: string) => void): void {
  let rest = ''
  stream.setEncoding('utf8').on('data', (text: string) => {
    const parts = text.split('\n')
    parts[0] = rest + parts[0]
    rest = parts.pop()!
    for (const line of parts) {
      if (line.length > limit()) stream.destroy()
      if (!stream.destroyed) receive(line)
    }
    if (rest.length > limit()) stream.destroy()
  })
}
