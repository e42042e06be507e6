import { type AnyNode, type Function as FunctionNode, parse, tokTypes } from 'acorn'
import { hash } from '../hash.ts'
import type { Outline } from './types.ts'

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

interface Body {
  name: string
  node: FunctionNode
}

/**
 * Outlines the JavaScript that a runner's transform gave, not the source: whatever a tool acts on is then in
 * the outline, and whatever it erases is not. `portable` takes what is particular to this machine out of a
 * piece of text. Code that does not parse is all "rest", so that any change to it counts.
 */
export function outlineJavaScript(code: string, portable = (text: string) => text): OutlinedCode {
  const tokens: { start: number; text: string }[] = []
  let found: ReturnType<typeof survey>
  try {
    const program = parse(code, {
      ecmaVersion: 'latest',
      allowAwaitOutsideFunction: true,
      allowReturnOutsideFunction: true,
      // Strict mode refuses the most, and what it refuses is never reused.
      sourceType: 'module',
      onToken: ({ type, start, end }) => {
        if (type !== tokTypes.eof) tokens.push({ start, text: code.slice(start, end) })
      },
      // A line break that ends a statement is code.
      onInsertedSemicolon: (start) => void tokens.push({ start, text: ';' }),
    })
    found = survey(program)
  } catch {
    return wholeOutline(portable(code))
  }

  const { bodies, positions } = found
  const spans = bodies.map(({ node }) => ({ bodyStart: node.body.start, end: node.end, next: bodies.length }))
  const texts = bodies.map(() => '')
  let rest = ''
  const open: number[] = []
  let upcoming = 0
  for (const { start, text } of tokens) {
    while (open.length > 0 && start >= spans[open.at(-1)!]!.end) spans[open.pop()!]!.next = upcoming
    while (upcoming < spans.length && start >= spans[upcoming]!.bodyStart) open.push(upcoming++)
    if (positions.has(start)) continue
    if (open.length > 0) texts[open.at(-1)!] += `${text}\0`
    else rest += `${text}\0`
  }
  const functions = bodies.map(({ name }, index): [string, string] => [name, hash(portable(texts[index]!))])
  return { outline: { hash: hash(portable(code)), rest: hash(portable(rest)), functions }, spans }
}

/** The outline of code that is not worth splitting: any change to it counts. */
export function wholeOutline(code: string): OutlinedCode {
  const whole = hash(code)
  return { outline: { hash: whole, rest: whole, functions: [] }, spans: [] }
}

/** Finds the function bodies in the order of their starts, and the numbers that only tell where JSX stood. */
function survey(program: AnyNode): { bodies: Body[]; positions: Set<number> } {
  const bodies: Body[] = []
  const positions = new Set<number>()
  const taken = new Map<string, number>()

  const visit = (node: AnyNode, scope: string, label: string): void => {
    if (isFunction(node)) {
      // Parameters show without a call (`fn.length`), so they belong to the code around the function.
      for (const parameter of node.params) visit(parameter, scope, '')
      const base = `${scope}${node.id?.name ?? (label || 'anonymous')}`
      const count = (taken.get(base) ?? 0) + 1
      taken.set(base, count)
      const name = count === 1 ? base : `${base}#${count}`
      bodies.push({ name, node })
      return visit(node.body, `${name}/`, '')
    }
    for (const position of jsxPositionsIn(node)) positions.add(position)
    const inner = labelOf(node, label)
    for (const value of Object.values(node) as unknown[]) {
      if (isNode(value)) visit(value, scope, inner)
      else if (Array.isArray(value)) for (const item of value) if (isNode(item)) visit(item, scope, inner)
    }
  }
  visit(program, '', '')
  return { bodies: bodies.toSorted((a, b) => a.node.body.start - b.node.body.start), positions }
}

const isNode = (value: unknown): value is AnyNode =>
  typeof value === 'object' && value !== null && 'start' in value

const isFunction = (node: AnyNode): node is AnyNode & FunctionNode =>
  node.type === 'FunctionDeclaration' ||
  node.type === 'FunctionExpression' ||
  node.type === 'ArrowFunctionExpression'

const nameOf = (node: AnyNode | null | undefined): string | undefined => {
  if (node?.type === 'MemberExpression') return nameOf(node.property)
  return node?.type === 'Identifier' || node?.type === 'PrivateIdentifier' ? node.name : undefined
}

/** What a person would call a function that has no name of its own and stands in this node. */
function labelOf(node: AnyNode, outer: string): string {
  switch (node.type) {
    case 'VariableDeclarator':
    case 'ClassDeclaration':
    case 'ClassExpression':
      return nameOf(node.id) ?? outer
    case 'AssignmentExpression':
      return nameOf(node.left) ?? outer
    case 'Property':
    case 'PropertyDefinition':
    case 'MethodDefinition':
      return [outer, nameOf(node.key)].filter(Boolean).join('.')
    default:
      return outer
  }
}

/** Development JSX passes each element's line and column, which any added comment shifts. */
function jsxPositionsIn(node: AnyNode): number[] {
  const source = node.type === 'CallExpression' ? node.arguments[4] : undefined
  if (source?.type !== 'ObjectExpression') return []
  const properties = source.properties.filter((property) => property.type === 'Property')
  if (properties.map(({ key }) => nameOf(key)).join() !== 'fileName,lineNumber,columnNumber') return []
  return properties.slice(1).flatMap(({ value }) => (value.type === 'Literal' ? [value.start] : []))
}
