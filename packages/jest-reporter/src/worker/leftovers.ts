import { createRequire } from 'node:module'
import { isDeepStrictEqual } from 'node:util'

/** A sandbox gets these very objects, so what a test puts on them stays for the next. */
const SHARED = [
  'fs',
  'fs/promises',
  'path',
  'os',
  'child_process',
  'http',
  'https',
  'net',
  'crypto',
  'util',
  'dns',
  'events',
  'readline',
  'stream',
  'url',
  'zlib',
]

/** So does Jest's `node` environment with these globals. */
const GLOBALS = [Buffer, URL, performance, crypto]

/** The other properties of a stream change by themselves. */
const STREAM_KEYS = ['write', 'isTTY', 'columns', 'rows']

const getCwd = process.cwd.bind(process)

function stateOf(): unknown[] {
  const require = createRequire(import.meta.url)
  const values = [...SHARED.map((name): object => require(`node:${name}`)), ...GLOBALS]
    .flatMap((shared) => Object.values(Object.getOwnPropertyDescriptors(shared)))
    .map(({ value, get }): unknown => get ?? value)
    .filter((value) => typeof value === 'function' || typeof value === 'string')
  const streams = [process.stdout, process.stderr].flatMap((stream) =>
    STREAM_KEYS.map((key): unknown => Reflect.get(stream, key)),
  )
  const handles = process
    .getActiveResourcesInfo()
    .filter((kind) => /Timeout|TCP|UDP|Process|FSEvent|MessagePort/.test(kind))
  return [getCwd(), handles.length, ...streams, ...values]
}

/** Returns a way to ask whether the process has gained a timer or a server, or lost its folder or a built-in. */
export function watchLeftovers(): () => boolean {
  const before = stateOf()
  return () => !isDeepStrictEqual(stateOf(), before)
}
