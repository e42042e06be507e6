import path from 'node:path'
import type { Place } from '../adapter.ts'
import { readSource } from './source.ts'

// A compiler's error has only the compiler in its stack, and tells its place in words.

/** Each is anchored, so that a test about such a message is not taken for one. `offset` is a column from 0. */
const FORMS = [
  // Vue's script block, whose own line numbers start at the block.
  /^\w+: \[vue\/compiler-sfc\] .*?(?:\(\d+:(?<offset>\d+)\))?\n\n(?<file>.+)\n(?:.*\n)*?(?<line>\d+) +\|.*\n +\| +\^/,
  // Babel.
  /^\w*Error: (?<file>.+?): .*\((?<line>\d+):(?<offset>\d+)\):?(?:\n|$)/,
  // TypeScript, with and without `pretty`.
  /^(?:TSError: )?(?<file>.+?)[:(](?<line>\d+)[:,](?<column>\d+)(?: -|\):) error\b/,
  // esbuild.
  /^Transform failed .*\n(?<file>.+?):(?<line>\d+):(?<offset>\d+): ERROR/,
  // Oxc.
  /^Transform failed .*\n\n.*\n +╭─\[ (?<file>.+?):(?<line>\d+):(?<column>\d+) \]/,
  // swc, whose heading may have the first line that it shows.
  /^\s*[x×] .*\n +[,╭][-─]\[(?<file>.+?):\d+:\d+\]\n(?:.*\n)*? *(?<line>\d+) [|│].*\n +[:·] /,
]

/** V8 quotes the code that it was given, which a transform may have moved. */
const V8 = /^(?<file>.+):(?<line>\d+)\n(?<code>.*)\n(?<lead>\s*)\^+\n+(?=SyntaxError: )/

/** A message can be megabytes long. */
const MAX_SEARCHED = 4000

/** The place that a compiler's message names, with an absolute path. `folders`: where a relative one may start. */
export function compileErrorPlace(message: string, folders: string[]): Place | undefined {
  for (const form of [...FORMS, V8]) {
    const {
      file: name,
      line,
      column,
      offset,
      code,
      lead,
    } = form.exec(message.slice(0, MAX_SEARCHED))?.groups ?? {}
    if (name === undefined) continue
    for (const file of folders.map((folder) => path.resolve(folder, name))) {
      const lines = readSource(file)?.lines
      if (!lines) continue
      if (code === undefined)
        return { file, line: Number(line), column: Number(column) || Number(offset) + 1 || undefined }
      const at = lines[Number(line) - 1] === code ? Number(line) - 1 : lines.indexOf(code)
      if (at >= 0) return { file, line: at + 1, column: lead!.length + 1 }
    }
  }
  return undefined
}
