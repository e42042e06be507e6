/** One command of a shell's line. */
export interface SimpleCommand {
  /** Without the assignments in front, and without redirections. */
  words: string[]
  inputs: string[]
  outputs: string[]
}

const WORD = /(?:"[^"]*"|'[^']*'|\\.|[^\s"';&|<>()])+/g
const TOKEN = new RegExp(`\\d?>&\\d|\\d?>>?|&&|\\|\\|?|[;<]|${WORD.source}|\\S`, 'g')
const QUOTED = /"([^"]*)"|'([^']*)'|\\([\s"'()&;])/g
const SEPARATOR = /^(&&|\|\|?|;)$/

export const ASSIGNMENT = /^[\w-]+=/

const unquote = (word: string) => word.replace(QUOTED, '$1$2$3')

/** The words of a command line, whatever its syntax. */
export const wordsOf = (line: string): string[] => (line.match(WORD) ?? []).map(unquote)

/** Whether the shell would put something else in a word's place: a variable, a command's output, file names. */
const isExpanded = (token: string) =>
  /[$`]/.test(token.replaceAll(/'[^']*'/g, '')) || /[*?[{~#()&"']/.test(token.replace(QUOTED, ''))

/** The commands of a POSIX shell's line, such as `cd app && node build.js > log`. `undefined` for any richer syntax. */
export function parseShell(line: string): SimpleCommand[] | undefined {
  if (line.trim().replace(QUOTED, '').includes('\n')) return undefined
  const commands: SimpleCommand[] = [{ words: [], inputs: [], outputs: [] }]
  let target: string[] | undefined
  for (const token of line.match(TOKEN) ?? []) {
    const { words, inputs, outputs } = commands.at(-1)!
    if (SEPARATOR.test(token)) commands.push({ words: [], inputs: [], outputs: [] })
    else if (/^\d?>&\d$/.test(token)) continue
    else if (/^(\d?>>?|<)$/.test(token)) target = token === '<' ? inputs : outputs
    else if (isExpanded(token) || token.startsWith('PATH=')) return undefined
    else {
      if (target || words.length > 0 || !ASSIGNMENT.test(token)) (target ?? words).push(unquote(token))
      target = undefined
    }
  }
  return commands
}
