import { isInstalled } from '../paths.ts'
import { readText } from '../read-text.ts'
import { unobserved } from './patch.ts'

const IMPORT = /(?:\bfrom|\brequire\(|\bimport\()\s*["'](esbuild|rolldown|tsup|tsdown)["']/
const BUILD = /\b(build|buildSync|context|rolldown)\s*\(/

/**
 * The native bundler with which one of the project's own scripts builds, as a config may. The same binary compiles
 * single files for the runner, so only the script's text tells that it is asked to follow imports on its own.
 */
export function bundlerCalledBy(script: string): string | undefined {
  const text = isInstalled(script) ? '' : (unobserved(() => readText(script)) ?? '')
  return BUILD.test(text) ? IMPORT.exec(text)?.[1] : undefined
}
