import { hash } from '../hash.ts'
import { findBodies } from './javascript/bodies.ts'
import type { Part } from './javascript/parts.ts'
import { Piece, tokenize } from './javascript/tokens.ts'
import { type Link, TopLevelParts } from './javascript/top-level.ts'
import type { ImportUse, Outline } from './types.ts'

/** Where a function lies in the code, in the order of the outline's functions. */
export interface Span {
  bodyStart: number
  end: number
  /** The index of the first function after all those nested in its body. */
  next: number
}

export interface OutlinedCode {
  outline: Outline
  spans: Span[]
}

/**
 * Outlines the JavaScript that a runner's transform gave, not the source: whatever a tool acts on is then in
 * the outline, and whatever it erases is not. `portable` takes what is particular to this machine out of a
 * piece of text. With `link`, the top level is taken apart too. Code that does not parse is all "rest", so that
 * any change to it counts.
 */
export function outlineJavaScript(
  code: string,
  portable = (text: string) => text,
  link?: Link,
): OutlinedCode {
  try {
    return outlineOf(code, portable, link)
  } catch {
    return wholeOutline(portable(code))
  }
}

/** The outline of an installed package's module. A trace says when one has loaded the project's own. */
export function packageOutline(code: string): OutlinedCode {
  const { outline, spans } = wholeOutline(code)
  const top = {
    code: outline.hash,
    hasEffects: true,
    imports: [],
    exports: [],
    stars: [],
    namespaces: [],
    passes: [],
    mayUseThis: [],
    uses: [],
  }
  return { outline: { ...outline, top }, spans }
}

/** The outline of code that is not split: any change to it counts. */
export function wholeOutline(code: string): OutlinedCode {
  const whole = hash(code)
  return { outline: { hash: whole, rest: whole, functions: [] }, spans: [] }
}

function outlineOf(code: string, portable: (text: string) => string, link?: Link): OutlinedCode {
  const { program, tokens } = tokenize(code)
  // `eval` can name any declaration, and native `import` and `export` statements are not followed.
  const isClear =
    !tokens.some(({ text, isName }) => isName && text === 'eval') &&
    !program.body.some(({ type }) => /^(Im|Ex)port/.test(type))
  const parts = link && isClear ? new TopLevelParts(program, code, link, portable) : undefined
  const { bodies, positions } = findBodies(program, parts?.getters ?? new Map())

  const spans = bodies.map(({ node }) => ({ bodyStart: node.body.start, end: node.end, next: bodies.length }))
  const pieces = bodies.map(() => new Piece())
  const owners: (Part | null | undefined)[] = []
  const rest = new Piece()
  let all = ''
  const open: number[] = []
  for (const token of tokens) {
    const { start } = token
    const part = parts?.partAt(start)
    while (open.length > 0 && start >= spans[open.at(-1)!]!.end) spans[open.pop()!]!.next = owners.length
    while (start >= (spans[owners.length]?.bodyStart ?? Infinity)) open.push(owners.push(part) - 1)
    if (positions.has(start)) continue
    all += `${token.text}\0`
    if (open.length > 0) pieces[open.at(-1)!]!.add(token)
    else if (part) parts!.add(part, token)
    else if (part === undefined) rest.add(token)
  }

  const hashOf = (piece: Piece, owner?: Part | null) =>
    parts ? parts.hashOf(piece, owner) : hash(portable(piece.text) + [...piece.names].join())
  // The same text can lead to other modules, in a runner that resolves as it runs.
  const withTargets = (own: string, uses: ImportUse[] = []) => {
    const targets = uses.filter((use) => use.startsWith('@'))
    return targets.length > 0 ? hash(own + targets.join()) : own
  }
  const functions = bodies.map(({ name, node }, at): Outline['functions'][number] => {
    const uses = parts?.usesAt(node.body.start)
    const own = hashOf(pieces[at]!, owners[at])
    return uses ? [name, withTargets(own, uses), uses] : [name, own]
  })
  const top = parts?.describe(hash(portable(all)))
  const identity = hash(portable(code) + JSON.stringify(top ? [top.imports, top.uses, functions] : ''))
  return { outline: { hash: identity, rest: withTargets(hashOf(rest), top?.uses), functions, top }, spans }
}
