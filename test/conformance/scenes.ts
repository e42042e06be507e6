import { beforeAll, describe, test } from 'vitest'
import type { Host } from '../support/watcher.ts'
import type { Scene } from './case.ts'
import { children } from './cases/children.ts'
import { configs, plugins, projects, transformers } from './cases/configs.ts'
import { globalSetUp } from './cases/global-set-up.ts'
import { installed } from './cases/installed.ts'
import { programs } from './cases/programs.ts'
import { variables } from './cases/variables.ts'
import type { Pair } from './pairs.ts'
import { close, play, startGreen } from './play.ts'

const SCENES: Scene[] = [
  configs,
  plugins,
  transformers,
  ...projects,
  ...globalSetUp,
  children,
  ...programs,
  variables,
  ...installed,
]

/** Declares a test for each step of the scenes around the tests. */
export function testScenes(pair: Pair): void {
  // `cli` watches as `plugin` does, and has the runner's process of `once`. Most steps restart that, which takes seconds.
  const playsAll = pair.host !== 'cli' || process.env.LIVETEST_TEST_CELLS === 'all'
  for (const { name, only = pair.runner, files, settings, steps } of SCENES) {
    // A running engine keeps the variables that it was started with.
    const played = steps.filter(({ env, hosts }) =>
      env ? pair.host === 'once' : (hosts?.includes(pair.host) ?? playsAll),
    )
    if (only !== pair.runner || played.length === 0) continue

    describe(name, () => {
      let host: Host

      beforeAll(async () => {
        host = await startGreen(pair, files, settings)
        return () => close(host)
      })

      for (const step of played) test(step.name, () => play(host, step))
    })
  }
}
