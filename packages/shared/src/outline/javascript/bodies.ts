import type { AnyNode, Function as FunctionNode } from 'acorn'
import { forEachChild, isFunction, nameOf } from './syntax.ts'

export interface Body {
  name: string
  node: FunctionNode
}

/**
 * Finds the function bodies in the order of their starts, and the numbers that only tell where JSX stood.
 * `given` has the names of functions that were recognised beforehand.
 */
export function findBodies(
  program: AnyNode,
  given: ReadonlyMap<AnyNode, string>,
): { bodies: Body[]; positions: Set<number> } {
  const bodies: Body[] = []
  const positions = new Set<number>()
  const taken = new Map<string, number>()

  const visit = (node: AnyNode, scope: string, label: string): void => {
    if (isFunction(node)) {
      // Parameters show without a call (`fn.length`), so they belong to the code around the function.
      for (const parameter of node.params) visit(parameter, scope, '')
      const base = `${scope}${given.get(node) ?? node.id?.name ?? (label || 'anonymous')}`
      const count = (taken.get(base) ?? 0) + 1
      taken.set(base, count)
      const name = count === 1 ? base : `${base}#${count}`
      bodies.push({ name, node })
      return visit(node.body, `${name}/`, '')
    }
    for (const position of jsxPositionsIn(node)) positions.add(position)
    const inner = labelOf(node, label)
    forEachChild(node, (child) => visit(child, scope, inner))
  }
  visit(program, '', '')
  return { bodies: bodies.toSorted((a, b) => a.node.body.start - b.node.body.start), positions }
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
      // A transform's getter for an export must not take the name of the function that it gives.
      return [outer, nameOf(node.key), node.kind === 'get' && 'get'].filter(Boolean).join('.')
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
