import type { Color, Paint } from './color.ts'

// Each function here colours lines that are harmless already, and changes none of their text.

/** What the languages that have tests here have in common. A wrong guess costs only a colour. */
const TOKEN =
  /(?<dim>(?<=^|\s)(?:\/\/|# ).*)|(?<green>(["'`])(?:\\.|(?!\3)[^\\])*\3)|(?<yellow>\b(?:\d[\w.]*|true|false|null|undefined|True|False|None)\b)|(?<magenta>(?<![.\w])(?:as|assert|async|await|catch|class|const|def|elif|else|except|export|finally|for|from|func|function|if|import|in|lambda|let|new|not|raise|return|throw|try|var|while|with|yield)\b)/g
const MARKUP =
  /(?<cyan>^\s*(?:<\/?[\w:-]+(?: ?\/?>)?|\/?>)$)|(?<yellow>^\s+[\w:-]+(?==".*"$))|(?<green>(?<==)".*"$)/g

const paintGroups = (text: string, pattern: RegExp, paint: Paint) =>
  text.replace(pattern, (match, ...rest: unknown[]) => {
    const groups = Object.entries(rest.at(-1) as Record<Color, string | undefined>)
    return paint(groups.find(([, value]) => value !== undefined)![0] as Color, match)
  })

export const paintCode = (code: string, paint: Paint): string => paintGroups(code, TOKEN, paint)

export function paintCodeFrame(rows: string[], paint: Paint): string[] {
  return rows.map((row) => {
    const [, sign, gutter, code] = /^([> ])( +\d* \|)(.*)$/.exec(row) ?? []
    if (code === undefined) return row
    if (!/\d/.test(gutter!)) return ` ${paint('dim', gutter!)}${paint('red', code)}`
    const start = sign === '>' ? paint('red', sign + gutter!) : ` ${paint('dim', gutter!)}`
    return start + paintCode(code, paint)
  })
}

/** What was expected is green, and what came is red, as in Vitest and Jest. */
const SIGNS: Record<string, Color> = { '-': 'green', '+': 'red', '?': 'yellow' }
const DIFF_HEADING = /^(- (Expected|Snapshot)\b|\+ actual - expected)/
/** pytest indents the explanation of an `assert`, and unittest does not. */
const PYTHON_ASSERTION = /^(?:Error in \w+: )?(?:(?:AssertionError: )?(assert )|AssertionError: .* != )/
const VALUE = /^((Expected|Received)(?: [a-z ]+)?: +)(.*)$/

/** A message, with the diff or the dump of a document that it may hold. */
export function paintMessage(lines: string[], paint: Paint): string[] {
  const python = PYTHON_ASSERTION.exec(lines[0] ?? '')
  const diffAt = python ? 1 : lines.findIndex((line) => DIFF_HEADING.test(line))
  if (diffAt >= 0) {
    const diff = paintDiff(lines.slice(diffAt), paint, python?.[1] ? 2 : 0)
    return [...lines.slice(0, diffAt), ...diff]
  }
  const hasMarkup = lines.some((line) => /^\s*<\/[\w:-]+>$/.test(line))
  return lines.map((line) => paintValue(line, paint) ?? (hasMarkup ? paintGroups(line, MARKUP, paint) : line))
}

/** `margin`: how many spaces come before each sign. */
export function paintDiff(lines: string[], paint: Paint, margin = 0): string[] {
  const signs = lines.map((line) => {
    const [, spaces, sign = ''] = /^( *)([-+?])(?! +(?:where|and) )/.exec(line) ?? []
    return spaces?.length === margin ? sign : ''
  })
  // One line that takes the place of one other.
  const isPair = (at: number) =>
    /^(-\+|\+-)$/.test(signs.slice(at, at + 2).join('')) &&
    !DIFF_HEADING.test(lines[at]!) &&
    signs[at - 1] !== signs[at] &&
    signs[at + 2] !== signs[at + 1]
  return lines.map((line, at) => {
    const color = SIGNS[signs[at]!]
    if (!color) return paintValue(line, paint) ?? line
    const other = isPair(at) ? lines[at + 1] : at > 0 && isPair(at - 1) ? lines[at - 1] : undefined
    return paint(color, other === undefined ? line : markChange(line, other, margin + 1, paint))
  })
}

function paintValue(line: string, paint: Paint): string | undefined {
  const [, label, side, value] = VALUE.exec(line) ?? []
  return label && label + paint(side === 'Expected' ? 'green' : 'red', value!)
}

/** Marks the part of a line that the other lacks, if the two have some text in common after `from`. */
function markChange(line: string, other: string, from: number, paint: Paint): string {
  const [own, others] = [Array.from(line), Array.from(other)]
  const shortest = Math.min(own.length, others.length)
  let [start, tail] = [from, 0]
  while (start < shortest && own[start] === others[start]) start++
  while (start + tail < shortest && own.at(-1 - tail) === others.at(-1 - tail)) tail++
  const part = (first: number, end?: number) => own.slice(first, end).join('')
  const end = own.length - tail
  if (start >= end || !(part(from, start) + part(end)).trim()) return line
  return part(0, start) + paint('inverse', part(start, end)) + part(end)
}
