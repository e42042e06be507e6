import { type Program, parse, tokTypes } from 'acorn'

export interface Token {
  start: number
  text: string
  isName: boolean
}

/** Throws if the code does not parse. */
export function tokenize(code: string): { program: Program; tokens: Token[] } {
  const tokens: Token[] = []
  let isProperty = false
  const program = parse(code, {
    ecmaVersion: 'latest',
    allowAwaitOutsideFunction: true,
    allowReturnOutsideFunction: true,
    // Strict mode refuses the most, and what it refuses is never reused.
    sourceType: 'module',
    onToken(token) {
      const { type, start, end } = token
      // A name's value has its escapes resolved.
      const text =
        type === tokTypes.name ? (token as typeof token & { value: string }).value : code.slice(start, end)
      if (type !== tokTypes.eof) tokens.push({ start, text, isName: type === tokTypes.name && !isProperty })
      isProperty = type === tokTypes.dot || type === tokTypes.questionDot
    },
    // A line break that ends a statement is code.
    onInsertedSemicolon: (start) => void tokens.push({ start, text: ';', isName: false }),
  })
  return { program, tokens }
}

/** Some of a module's tokens, and the names among them. */
export class Piece {
  text = ''
  readonly names = new Set<string>()

  add({ text, isName }: Pick<Token, 'text' | 'isName'>): void {
    // Vite numbers its imports, so one more renames the others. What the name stands for is added to the hash.
    this.text +=
      isName && text.startsWith('__vite_ssr_import_') ? `import ${this.#rankOf(text)}\0` : `${text}\0`
    if (isName) this.names.add(text)
  }

  #rankOf(name: string): number {
    this.names.add(name)
    return [...this.names].indexOf(name)
  }
}
