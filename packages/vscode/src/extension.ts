import * as vscode from 'vscode'
import { registerCommands } from './commands.ts'
import type { Project } from './project.ts'
import { createPanel } from './views/panel.ts'
import { createProblems } from './views/problems.ts'
import { createStatusBar } from './views/status-bar.ts'
import { Testing } from './views/testing.ts'
import type { View } from './views/view.ts'
import { Workspace } from './workspace.ts'

/** Gathers a burst of events into one draw, and lets the panel go first. */
const DRAW_MS = 50

/** The editor's entry point. */
export function activate({ subscriptions }: vscode.ExtensionContext): void {
  const workspace = new Workspace()
  const views = new Map<Project, View[]>()
  let timer: NodeJS.Timeout | undefined
  let wasConnected = false

  const schedule = () => void (timer ??= setTimeout(draw, DRAW_MS))
  const draw = () => {
    timer = undefined
    for (const [project, own] of views) {
      if (project.isInUse) continue
      for (const view of own) view.dispose()
      views.delete(project)
    }
    for (const project of workspace.inUse) {
      const own = views.get(project) ?? [
        createStatusBar(project, () => workspace.inUse.length === 1),
        createProblems(project),
        new Testing(project),
      ]
      views.set(project, own)
      for (const view of own) if (view.draw()) schedule()
    }
    const isConnected = workspace.projects.some(({ link }) => link.client)
    if (isConnected !== wasConnected)
      void vscode.commands.executeCommand('setContext', 'livetest.connected', isConnected)
    wasConnected = isConnected
  }

  subscriptions.push(
    workspace,
    createPanel(workspace),
    registerCommands(workspace),
    workspace.onChange(schedule),
  )
  void workspace.scan()
}
