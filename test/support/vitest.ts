import { onTestFinished } from 'vitest'
import { createProject, type Files, type Project } from './project.ts'
import { startWatcher, type Watcher } from './watcher.ts'

/** Vitest's binary, from a project's root. */
export const VITEST = 'node_modules/vitest/vitest.mjs'

export interface VitestOptions {
  /** Vitest's own `test` options. Globals are on. */
  test?: Record<string, unknown>
  /** The plugin's options. */
  livetest?: Record<string, unknown>
}

/** The files that make a folder a Vitest project with the plugin. */
export function vitestFiles({ test, livetest }: VitestOptions = {}): Files {
  return {
    'package.json': JSON.stringify({ private: true, type: 'module', devDependencies: { vitest: '*' } }),
    'vitest.config.mjs': `import { livetest } from 'live-test-runner/vitest'

export default {
  plugins: [livetest(${JSON.stringify(livetest) ?? ''})],
  test: ${JSON.stringify({ globals: true, ...test })},
}
`,
  }
}

/** A project that is removed when the current test ends. `files` may bring its own vitest.config.mjs. */
export function vitestProject(files: Files, options?: VitestOptions): Project {
  const project = createProject({ ...vitestFiles(options), ...files })
  onTestFinished(() => project.remove())
  return project
}

/** Starts Vitest, watching unless `args` say otherwise, until the current test ends. */
export function startVitest(project: Project, args = ['--watch'], env?: Record<string, string>): Watcher {
  const watcher = startWatcher(project, [VITEST, ...args], env)
  onTestFinished(() => watcher.stop())
  return watcher
}
