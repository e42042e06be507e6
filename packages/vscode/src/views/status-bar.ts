import * as vscode from 'vscode'
import { summaryText, tally, withoutIcons } from '../model/words.ts'
import type { Project } from '../project.ts'
import type { View } from './view.ts'

const ICONS = { green: 'pass', red: 'error', stale: 'history', running: 'loading~spin', off: 'circle-slash' }
const RED = new vscode.ThemeColor('statusBarItem.errorBackground')

/** A project's verdict. `isAlone`: the window has no other project to tell it from. */
export function createStatusBar({ name, root, link }: Project, isAlone: () => boolean): View {
  const item = vscode.window.createStatusBarItem(root, vscode.StatusBarAlignment.Left)
  item.name = 'Live Tests'
  item.command = 'livetest.files.focus'
  return {
    draw() {
      const { verdict, files } = link.board
      const counts = tally(files.values())
      const words = {
        green: 'passed',
        red: `${counts.failed} failed`,
        stale: 'stale',
        running: counts.failed > 0 ? `running, ${counts.failed} failed` : 'running',
        off: 'no engine',
      }
      item.text = `$(${ICONS[verdict]}) ${isAlone() ? 'Live Tests' : withoutIcons(name)}: ${words[verdict]}`
      item.tooltip = link.client ? `Test files: ${summaryText(counts) || 'none'}` : link.problem
      item.backgroundColor = verdict === 'red' ? RED : undefined
      item.show()
    },
    dispose: () => item.dispose(),
  }
}
