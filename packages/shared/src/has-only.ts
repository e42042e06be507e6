import { readText } from './read-text.ts'
import { quietly } from './trace/patch.ts'

const BLOCK_COMMENT = /^[ \t]*\/\*[^]*?\*\//gm
const ONLY = /(?:^|[{;]|=>)[ \t]*(?:[\w.]+\.only|fit|fdescribe)[(.]/

/** Whether a JavaScript test file calls `.only`. The runners do not say why they skipped a test. */
export function callsOnly(file: string): boolean {
  const lines = (quietly(() => readText(file)) ?? '').replace(BLOCK_COMMENT, '').split('\n')
  return lines.some((line) => ONLY.test(line.split('//', 1)[0]!))
}
