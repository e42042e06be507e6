import type { Edit } from '../../../test/support/project.ts'

/** The change from one text to another as few whole lines, so that it is short enough to print and to replay. */
export function smallEdit(file: string, before: string, after: string): Edit {
  const [old, now] = [before.split(/(?<=\n)/), after.split(/(?<=\n)/)]
  const shortest = Math.min(old.length, now.length)
  let [head, tail] = [0, 0]
  while (head < shortest && old[head] === now[head]) head++
  while (head + tail < shortest && old.at(-1 - tail) === now.at(-1 - tail)) tail++
  const middle = (lines: string[]) => lines.slice(head, lines.length - tail).join('')
  const isUnique = (text: string) => text !== '' && before.indexOf(text) === before.lastIndexOf(text)
  while (!isUnique(middle(old))) {
    if (head > 0) head--
    else if (tail > 0) tail--
    else return { [file]: after }
  }
  return { [file]: [middle(old), middle(now)] }
}
