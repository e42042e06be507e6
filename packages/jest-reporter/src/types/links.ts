import path from 'node:path'
import { hash } from '@livetest/shared/hash.ts'
import { isInstalled } from '@livetest/shared/paths.ts'
import type ts from 'typescript'
import type { Checker } from '../private/ts-jest.ts'

/** How a file takes part in a program. */
export interface Links {
  hash: string
  /** The project's files whose types it uses. */
  imports: string[]
  /** It declares something that other files see without an import. */
  isGlobal: boolean
  specifiers: string[]
}

export function linksOf({ typescript }: Checker, file: string, text: string): Omit<Links, 'imports'> {
  const source = typescript.createSourceFile(file, text, typescript.ScriptTarget.Latest)
  const specifiers = source.referencedFiles.map(({ fileName }) => path.resolve(file, '..', fileName))
  const add = (node?: ts.Node) => node && typescript.isStringLiteralLike(node) && specifiers.push(node.text)
  let isGlobal = !typescript.isExternalModule(source) && !file.endsWith('.json')
  const visit = (node: ts.Node): void => {
    if (typescript.isImportDeclaration(node) || typescript.isExportDeclaration(node))
      add(node.moduleSpecifier)
    else if (typescript.isExternalModuleReference(node)) add(node.expression)
    else if (typescript.isImportTypeNode(node)) node.argument.forEachChild((literal) => void add(literal))
    else if (typescript.isCallExpression(node) && /^(import|require)$/.test(node.expression.getText(source)))
      add(node.arguments[0])
    else if (typescript.isNamespaceExportDeclaration(node)) isGlobal = true
    else if (typescript.isModuleDeclaration(node))
      isGlobal ||= typescript.isStringLiteral(node.name) || node.name.text === 'global'
    node.forEachChild(visit)
  }
  visit(source)
  return { hash: hash(text), isGlobal, specifiers }
}

/** Resolves imports as the program does. It keeps its answers. */
export function createTypeResolver({ typescript, options }: Checker) {
  const cache = typescript.createModuleResolutionCache(process.cwd(), (name) => name, options)
  return (file: string, specifiers: string[]): string[] =>
    specifiers.flatMap((name) => {
      const { resolvedModule } = typescript.resolveModuleName(name, file, options, typescript.sys, cache)
      const found = path.isAbsolute(name) ? name : resolvedModule?.resolvedFileName
      return found && !isInstalled(found) ? [path.resolve(found)] : []
    })
}
