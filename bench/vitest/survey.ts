import fs from 'node:fs'
import path from 'node:path'
import type { Plugin } from 'vitest/config'
import type { Survey } from '../runner.ts'

/** Goes into the stock watcher's config, and writes its `Survey` to `target` after the first run. */
export const survey = (target: string): Plugin => ({
  name: 'bench-survey',
  configureVitest({ vitest }) {
    const own = (files: string[]) =>
      [...new Set(files)]
        .map((file) => path.relative(vitest.config.root, file))
        .filter((file) => !file.startsWith('..') && !file.includes('node_modules') && fs.existsSync(file))
        .toSorted()

    vitest.config.reporters.push({
      onTestRunEnd(modules) {
        if (fs.existsSync(target)) return
        const tests = own(modules.map((module) => module.moduleId))
        const loaded = vitest.projects
          .flatMap((project) => Object.values(project.vite.environments))
          .flatMap((environment) => [...environment.moduleGraph.fileToModulesMap.keys()])
        const sources = own(loaded).filter((file) => !tests.includes(file))
        fs.writeFileSync(target, JSON.stringify({ tests, sources } satisfies Survey))
      },
    })
  },
})
