import type { Explanation } from '@livetest/api/index.ts'

/** Mermaid reads markup in a label, so all but plain characters are written as entity codes. */
const label = (file: string): string =>
  `"${file.replace(/[^\p{L}\p{N} ./@-]/gu, (character) => `#${character.codePointAt(0)};`)}"`

/** A flowchart in which a change flows from the file to its tests. Dotted arrows lead to what would not run. */
export function mermaidLines({ file, impacted, run, leftOut }: Explanation): string[] {
  const tests = new Set([...run, ...leftOut].map((test) => test.file))
  const files = [...new Set([file, ...impacted.map((one) => one.file), ...tests])]
  const ids = new Map(files.map((one, at) => [one, `n${at}`]))
  const arrow = (from: string | undefined, to: string, isFollowed: boolean) =>
    to === file
      ? []
      : [
          `  ${ids.get(from === to ? file : (from ?? file)) ?? 'n0'} ${isFollowed ? '-->' : '-.->'} ${ids.get(to)}`,
        ]
  const arrows = [
    ...impacted.flatMap((one) => arrow(one.via, one.file, one.isWithinDepth)),
    ...run.flatMap(({ file: test, reason }) =>
      arrow(reason.kind === 'code' ? reason.chain?.[0] : file, test, true),
    ),
    ...leftOut.flatMap((test) => arrow(test.chain?.[0], test.file, false)),
  ]
  return [
    'flowchart LR',
    ...files.map((one) => `  ${ids.get(one)}${tests.has(one) ? `([${label(one)}])` : `[${label(one)}]`}`),
    ...new Set(arrows),
  ]
}
