import type { Specifier } from './messages.ts'

const NOISE = /("""|''')[^]*?\1|#.*/g
const IMPORT = /(?:^|[;:])[ \t]*(?:from[ \t]+(\S+?)[ \t]*\bimport\b|import\b)[ \t]*(\([^)]*|[^;\n]*)/gm

/** Reads import lines without parsing, for when there is no interpreter or the file is broken. */
export function scanImports(source: string): Specifier[] {
  const text = source.replaceAll(NOISE, '').replaceAll(/\\\r?\n/g, ' ')
  return [...text.matchAll(IMPORT)].flatMap(([, from, list]): Specifier[] => {
    const names = list!.split(',').flatMap((one) => /[^\s()]+/.exec(one)?.[0] ?? [])
    return from ? [[from, names]] : names.map((name) => [name, []])
  })
}
