import * as vscode from 'vscode'
import type { TestFile } from '../model/board.ts'
import { failureText } from '../model/words.ts'
import type { Project } from '../project.ts'
import type { View } from './view.ts'

/** Each failure as an error at its line. */
export function createProblems(project: Project): View {
  const collection = vscode.languages.createDiagnosticCollection()
  let drawn: TestFile['failures'][] = []
  return {
    draw() {
      const red = [...project.link.board.files].filter(([, { failures }]) => failures.length > 0)
      if (red.length === drawn.length && red.every(([, { failures }], at) => failures === drawn[at])) return
      drawn = red.map(([, { failures }]) => failures)
      const entries = red.flatMap(([file, { failures }]) =>
        failures.map((failure): [vscode.Uri, vscode.Diagnostic[]] => {
          const { uri, range } = project.locate(failure.place ?? { file })
          const problem = new vscode.Diagnostic(range, failureText(failure))
          problem.source = 'livetest'
          return [uri, [problem]]
        }),
      )
      collection.clear()
      // The editor merges the entries of one file.
      collection.set(entries)
    },
    dispose: () => collection.dispose(),
  }
}
