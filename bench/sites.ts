import ts from 'typescript'

/** A place just before a statement, where another one can go. */
export interface Site {
  file: string
  offset: number
  line: number
  inFunction: boolean
}

/** One site for each statement, so a large function is picked more often than a small one. */
export function sitesIn(file: string, text: string): Site[] {
  if (!/\.[cm]?[jt]sx?$/.test(file)) return []
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true)
  const sites: Site[] = []

  function visit(node: ts.Node) {
    if (ts.isSourceFile(node) || ts.isBlock(node) || ts.isCaseOrDefaultClause(node)) {
      const inFunction = ts.findAncestor(node, ts.isFunctionLike) !== undefined
      for (const statement of node.statements.filter(canFollowAnEdit)) {
        const line = source.getLineAndCharacterOfPosition(statement.getStart()).line + 1
        sites.push({ file, offset: statement.getFullStart(), line, inFunction })
      }
    }
    ts.forEachChild(node, visit)
  }

  visit(source)
  return sites
}

/** A shebang, a file's docblock and a directive only work where they are. */
function canFollowAnEdit(statement: ts.Statement): boolean {
  const directive = ts.isExpressionStatement(statement) && ts.isStringLiteral(statement.expression)
  return statement.getFullStart() > 0 && !directive
}
