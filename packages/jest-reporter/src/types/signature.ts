import { hash } from '@livetest/shared/hash.ts'
import type ts from 'typescript'
import { declarationsOf } from '../private/declarations.ts'
import type { Checker } from '../private/ts-jest.ts'

/** All that other files can know of a file's types. Nothing, if that cannot be told for the text with this hash. */
export function signatureOf(
  { typescript, service }: Checker,
  file: string,
  textHash: string,
): string | undefined {
  const program = service.getProgram()
  const source = program?.getSourceFile(file)
  if (!program || !source || hash(source.text) !== textHash) return undefined
  const output = declarationsOf(service, file)
  if (!output || output.emitSkipped || output.outputFiles.length === 0) return undefined
  const parts = output.outputFiles.map(({ text }) => text)
  if (!/\bprivate\b/.test(source.text)) return parts.join()

  // Declarations leave out the types of private members, which `object['name']` reaches all the same.
  const checker = program.getTypeChecker()
  const { isClassElement, isParameter, isBlock, isInterfaceDeclaration, isTypeAliasDeclaration } = typescript
  const visit = (node: ts.Node): void => {
    if (isInterfaceDeclaration(node) || isTypeAliasDeclaration(node) || typescript.isEnumDeclaration(node))
      return void parts.push(node.getText())
    if (isClassElement(node) || isParameter(node))
      parts.push(
        checker.typeToString(
          checker.getTypeAtLocation(node),
          undefined,
          typescript.TypeFormatFlags.NoTruncation,
        ),
      )
    if (!isBlock(node)) node.forEachChild(visit)
  }
  visit(source)
  return parts.join()
}
