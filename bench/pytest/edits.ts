import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import type { PythonSuite } from '../suites.ts'

export interface PythonEdit {
  class: 'leaf' | 'busy' | 'comment'
  /** The function. */
  name: string
  file: string
  /** The whole file, with this edit and all earlier ones. */
  text: string
  /** For a leaf, the test file that enters it. */
  test?: string
}

const LAST_STATEMENT = `import ast, sys
nodes = ast.walk(ast.parse(sys.stdin.buffer.read()))
print(next(one for one in nodes if isinstance(one, ast.FunctionDef) and one.name == sys.argv[1]).body[-1].lineno)`

/** Harmless edits, each a new line before a function's last statement. */
export function planPythonEdits(suite: PythonSuite, root: string, python: string): PythonEdit[] {
  const texts = new Map<string, string>()
  const edit = (kind: PythonEdit['class'], [module, name, test]: string[], at: number): PythonEdit => {
    const file = `${suite.name}/${module}`
    const input = texts.get(file) ?? fs.readFileSync(path.join(root, file), 'utf8')
    const line = Number(execFileSync(python, ['-c', LAST_STATEMENT, name!], { input })) - 1
    const lines = input.split('\n')
    const code = `${/^\s*/.exec(lines[line]!)![0]}${kind === 'comment' ? '# ' : ''}bench_${kind} = ${at}`
    texts.set(file, lines.toSpliced(line, 0, code).join('\n'))
    return { class: kind, name: name!, file, text: texts.get(file)!, test: test && `${suite.name}/${test}` }
  }
  return [
    ...suite.leaves.map((one, at) => edit('leaf', one, at)),
    ...suite.busy.map((one, at) => edit('busy', one, at)),
    edit('comment', suite.busy[0]!, 0),
  ]
}
