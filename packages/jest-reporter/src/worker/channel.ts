import fs from 'node:fs'
import {
  type Notice,
  TRANSFORM_FD,
  type Script,
  type TransformReply,
  type TransformRequest,
} from './messages.ts'

// Taken before any test can mock them.
const { readSync, writeSync } = fs
const { parse, stringify } = JSON
const NEWLINE = 10
const buffer = Buffer.allocUnsafe(2 ** 16)

/** It does not wait for the event loop, so the runner hears of it even if the test never yields again. */
export function sendNow(message: TransformRequest | Notice): void {
  const line = Buffer.from(`${stringify(message)}\n`)
  for (let sent = 0; sent < line.length;) sent += writeSync(TRANSFORM_FD, line, sent)
}

/** Has the runner transform a file, and throws what the transform threw. */
export function askForScript(request: TransformRequest): Script {
  sendNow(request)
  const chunks: Buffer[] = []
  while (chunks.at(-1)?.at(-1) !== NEWLINE) {
    const length = readSync(TRANSFORM_FD, buffer)
    if (length === 0) throw new Error('The runner has gone.')
    chunks.push(Buffer.from(buffer.subarray(0, length)))
  }
  const reply = parse(Buffer.concat(chunks).toString()) as TransformReply
  if ('error' in reply) {
    // The transform's own stack is from another process. This one has the imports that led here.
    const error = new Error()
    const { stack, message } = reply.error
    const frames = error.stack?.replace(/^.*/, '') ?? ''
    throw Object.assign(error, reply.error, { stack: (stack || message) + frames })
  }
  return reply.script
}
