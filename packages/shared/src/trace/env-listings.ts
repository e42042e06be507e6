import { isInstalled } from '../paths.ts'
import { readText } from '../read-text.ts'
import { SESSION_VARIABLES } from '../session-variables.ts'
import { type Caller, isNode } from './callers.ts'

/** Node copies the environment for each process and thread, whose own reads are traced. */
const STARTER = /^node:(child_process|internal\/worker)$/

/** `Object.keys(process.env).filter((key) => /^debug_/i.test(key))`, from `keys` on, in any layout. */
const PICKED_BY_PREFIX =
  /^(?:Object\.)?keys\(process\.env\)\s*\.filter\(\s*(?:function\s*)?\(?\s*(\w+)\s*\)?\s*(?:=>)?\s*(?:\{\s*return\s*)?(?:\/\^(\w+)\/i?\.test\(\1\)|\1\.startsWith\((["'`])(\w+)\3\))[\s;}]*\)/

/**
 * The variables that a listing of the environment can show to its callers, as in an `Input`: all of them, or those
 * with one prefix. The `debug` package lists it in nearly every application, only to pick `DEBUG_*`.
 */
export function listedVariables(stack: Caller[]): string[] {
  const [caller] = stack
  // With none but Node's frames, the caller is livetest itself.
  if (!caller || stack.every(isNode) || STARTER.test(caller.file)) return []
  const prefix = prefixAt(caller)
  if (prefix) return [`${prefix}*`]
  const own = new Set(stack.filter((one) => !isNode(one) && !isInstalled(one.file)).map(({ file }) => file))
  const words = [...own].flatMap((file) => readText(file)?.match(/\w{2,}/g) ?? [])
  return ['', ...words.filter((word) => SESSION_VARIABLES.has(word))]
}

function prefixAt({ file, line, column }: Caller): string | undefined {
  const [first = '', ...rest] = (readText(file) ?? '').split('\n').slice(line - 1, line + 4)
  const match = PICKED_BY_PREFIX.exec([first.slice(column - 1), ...rest].join('\n').slice(0, 300))
  return match?.[2] ?? match?.[4]
}
