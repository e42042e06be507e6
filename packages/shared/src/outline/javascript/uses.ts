import type { AnyNode } from 'acorn'
import type { ImportUse } from '../types.ts'
import { EXPORTS } from './linkage.ts'
import {
  type Maybe,
  argumentsOf,
  calleeOf,
  forEachChild,
  isFunction,
  isNamed,
  nameOf,
  stringOf,
} from './syntax.ts'

const LOADS = /^(require|__vite_ssr_import__|__vite_ssr_dynamic_import__)$/
/** Runners' own ways to get at a module. */
const HOLDS_ANY = /^(import|require)(Actual|Mock|Original)$|^createMockFromModule$|^createRequire$|^eval$/
/** Called on a namespace, these tell of exports that the code does not name. */
const INHERITED = /^(hasOwnProperty|propertyIsEnumerable|valueOf)$/
const MOCKS = /^(mock|doMock|setMock|unstable_mockModule|enableAutomock)$/

/** Whether a mock's factory may get at the real module, through its parameter. */
const takesOriginal = (factory: Maybe): boolean =>
  isFunction(factory) ? factory.params.length > 0 : !!factory && factory.type !== 'ObjectExpression'

export interface Linking {
  /** The id of the module that each name is an import of. */
  bindings: ReadonlyMap<string, string>
  idOf(specifier: string): string
}

/**
 * Notes what the code does with other modules' exports, by the start of the function body that does it, and
 * under -1 outside any. A local name that hides an import is taken for that import.
 */
export function findUses(nodes: AnyNode[], { bindings, idOf }: Linking): Map<number, Set<ImportUse>> {
  const uses = new Map<number, Set<ImportUse>>()
  const isNamespace = (node: AnyNode) =>
    node.type === 'Identifier' && (bindings.has(node.name) || EXPORTS.test(node.name))

  /** What is called is no namespace. */
  const called = new Set<AnyNode>()

  /** In a plain function, `this` is the namespace that it was called on, if any. */
  const plain = nodes.filter(({ type }) => type === 'FunctionDeclaration' || type === 'FunctionExpression')

  const visit = (node: AnyNode, owner: number): void => {
    const note = (use: ImportUse) => void uses.set(owner, (uses.get(owner) ?? new Set<ImportUse>()).add(use))
    if (node.type === 'CallExpression') called.add(calleeOf(node))
    if (takesOriginal(argumentsOf(node, MOCKS)?.[1])) note('*')
    switch (node.type) {
      case 'ThisExpression':
        if (plain.some(({ start, end }) => start < node.start && node.end < end)) note('*')
        return
      case 'Identifier':
        if (isNamespace(node) || node.name === 'module') note(`@${bindings.get(node.name) ?? ''}`)
        else if (HOLDS_ANY.test(node.name)) note('*')
        return
      case 'MemberExpression': {
        if (node.computed) break
        const names: string[] = []
        let root: AnyNode = node
        for (; root.type === 'MemberExpression' && !root.computed; root = root.object)
          names.push(nameOf(root)!)
        if (names.some((name) => HOLDS_ANY.test(name))) note('*')
        if (names.some((name) => MOCKS.test(name))) note('mocks')
        if (!isNamespace(root)) return visit(root, owner)
        if (INHERITED.test(names[0]!)) note('*')
        return names.forEach((name, at) => note(at === 0 && !called.has(node) ? `=${name}` : `.${name}`))
      }
      case 'CallExpression':
      case 'ImportExpression': {
        if (node.type === 'CallExpression' && !isNamed(node.callee, LOADS)) break
        const specifier = stringOf(node.type === 'CallExpression' ? node.arguments[0] : node.source)
        note(specifier === undefined ? '*' : `@${idOf(specifier)}`)
        break
      }
      default:
        if (!isFunction(node)) break
        for (const parameter of node.params) visit(parameter, owner)
        return visit(node.body, node.body.start)
    }
    forEachChild(node, (child) => visit(child, owner))
  }
  for (const node of nodes) visit(node, -1)
  return uses
}
