import { type Caller, isNode } from '@livetest/shared/trace/callers.ts'

/** A file of Vitest itself, or of the Vite and the bundler under it. */
export const VITEST_FILE =
  /[/\\]node_modules[/\\](vitest|vite|vite-node|rolldown(-vite)?|rollup|esbuild|tinypool|@(vitest|rolldown)[/\\][^/\\]+)[/\\]/

export const isVitests = (stack: Caller[]): boolean =>
  stack.some((one) => !isNode(one)) && stack.every((one) => isNode(one) || VITEST_FILE.test(one.file))
