import { createRequire } from 'node:module'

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
]

const getCwd = process.cwd.bind(process)

function stateOf(): unknown[] {
  const require = createRequire(import.meta.url)
  const values = SHARED.flatMap((name) =>
    Object.values(Object.getOwnPropertyDescriptors(require(`node:${name}`))).map(
      ({ value, get }) => get ?? value,
    ),
  )
  const handles = process
    .getActiveResourcesInfo()
    .filter((kind) => /Timeout|TCP|UDP|Process|FSEvent|MessagePort/.test(kind))
  return [getCwd(), handles.length, ...values.filter((value) => typeof value === 'function')]
}

/** Returns a way to ask whether the process has gained a timer or a server, or lost its folder or a built-in. */
export function watchLeftovers(): () => boolean {
  const before = stateOf()
  return () => stateOf().some((value, at) => value !== before[at])
}
