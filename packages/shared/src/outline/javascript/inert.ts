import type { AnyNode } from 'acorn'
import { type Maybe, isFunction, isNamed } from './syntax.ts'

/** Whether working out this value can neither throw nor run other code. `isSet` says which names have one by then. */
export function isInert(node: Maybe, isSet: (name: string) => boolean): boolean {
  const inert = (child: Maybe): boolean => isInert(child, isSet)
  if (!node || node.type === 'Literal' || isFunction(node) || isPrimitive(node)) return true
  switch (node.type) {
    case 'Identifier':
      return node.name === 'undefined' || isSet(node.name)
    case 'ArrayExpression':
      return node.elements.every(inert)
    case 'ObjectExpression':
      return node.properties.every((one) => one.type === 'Property' && !one.computed && inert(one.value))
    case 'NewExpression':
      return isNamed(node.callee, /^(Weak)?(Map|Set)$/) && node.arguments.length === 0
    case 'ClassDeclaration':
    case 'ClassExpression':
      return (
        !node.superClass &&
        node.body.body.every(
          (member) =>
            member.type !== 'StaticBlock' &&
            !member.computed &&
            (member.type === 'MethodDefinition' || !member.static || inert(member.value)),
        )
      )
    default:
      return false
  }
}

/** Sums of plain literals. A BigInt is left out, since mixing one in throws. */
function isPrimitive(node: AnyNode): boolean {
  switch (node.type) {
    case 'Literal':
      return !('regex' in node || 'bigint' in node)
    case 'TemplateLiteral':
      return node.expressions.every(isPrimitive)
    case 'UnaryExpression':
      return isPrimitive(node.argument)
    case 'BinaryExpression':
      return (
        node.operator !== 'in' &&
        node.operator !== 'instanceof' &&
        isPrimitive(node.left) &&
        isPrimitive(node.right)
      )
    default:
      return false
  }
}
