import fs from 'node:fs'

/** What a file that another process writes has past the offset `from`: at most its last `max` bytes, which begin at `start`. */
export function readEnd(descriptor: number, from: number, max: number): { start: number; bytes: Buffer } {
  const { size } = fs.fstatSync(descriptor)
  const start = Math.max(from, size - max)
  const buffer = Buffer.allocUnsafe(Math.max(0, size - start))
  return { start, bytes: buffer.subarray(0, fs.readSync(descriptor, buffer, 0, buffer.length, start)) }
}
