import { type Caller, isNode } from '@livetest/shared/trace/callers.ts'

/** A file of Jest itself. Others' packages, such as `jest-environment-puppeteer`, do not count. */
const JEST_FILE =
  /[/\\]node_modules[/\\](@jest[/\\][^/\\]+|jest(-(cli|circus|config|haste-map|resolve|runner|runtime|util|worker))?)[/\\]/

/** Whether a call comes from Jest alone, or is the copy of the environment that Jest makes for each sandbox. */
export function isJests(stack: Caller[]): boolean {
  const own = stack.filter((one) => !isNode(one))
  return (
    /[/\\]jest-util[/\\]/.test(own[0]?.file ?? '') ||
    (own.length > 0 && own.every(({ file }) => JEST_FILE.test(file)))
  )
}
