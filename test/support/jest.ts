import { onTestFinished } from 'vitest'
import { createProject, type Files, type Project } from './project.ts'
import { startWatcher, type Watcher } from './watcher.ts'

/** Jest's binary, from a project's root. */
export const JEST = 'node_modules/jest/bin/jest.js'

/** What a user adds to Jest's config. */
export const WITH_LIVETEST = {
  watchPlugins: ['live-test-runner/jest-watch'],
  reporters: ['default', 'live-test-runner/jest-reporter'],
}

/** The files that make a folder a Jest project. Its cache goes with it. */
export const jestFiles = (config: object = {}): Files => ({
  'package.json': JSON.stringify({ private: true, devDependencies: { jest: '*' } }),
  'jest.config.cjs': `module.exports = ${JSON.stringify({
    transform: { '\\.tsx?$': '@swc/jest' },
    cacheDirectory: '<rootDir>/node_modules/.cache',
    ...config,
  })}\n`,
})

/** A project with the plugin and the reporter, which is removed when the current test ends. */
export function jestProject(files: Files, config?: object): Project {
  const project = createProject({ ...jestFiles({ ...WITH_LIVETEST, ...config }), ...files })
  onTestFinished(() => project.remove())
  return project
}

/** Starts Node, on a watching Jest unless `args` say otherwise, until the current test ends. */
export function startJest(project: Project, args = [JEST, '--watchAll']): Watcher {
  const watcher = startWatcher(project, args)
  onTestFinished(() => watcher.stop())
  return watcher
}
