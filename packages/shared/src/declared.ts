import picomatch from 'picomatch'
import type { Runner, TestFile } from './adapter.ts'
import type { Config } from './config/types.ts'
import { hash } from './hash.ts'

export type Declarations = Partial<Pick<Config, 'inputs' | 'alwaysRun'>>

/** Adds what the user has declared of a test file, in `inputs` and `alwaysRun`, to what its runner says. */
function declare({ inputs = {}, alwaysRun = [] }: Declarations): (test: TestFile) => TestFile {
  const isAlways = picomatch(alwaysRun, { dot: true })
  const rules = Object.entries(inputs).map(([tests, globs]) => ({
    matches: picomatch(tests, { dot: true }),
    globs,
  }))
  return (test) => ({
    ...test,
    alwaysRun: test.alwaysRun || isAlways(test.file),
    inputs: [
      ...(test.inputs ?? []),
      ...rules.flatMap(({ matches, globs }) => (matches(test.file) ? globs : [])),
    ],
  })
}

/** A result does not outlive a change to what is declared of its file, or to the variables that its runner is given. */
export function asConfigured(config: Config, runner: string): (test: TestFile) => TestFile {
  const declared = declare(config)
  const env = config.runners[runner]?.env
  return (listed) => {
    const test = declared(listed)
    const inputs = [...new Set(test.inputs)].toSorted()
    return env || inputs.length > 0
      ? { ...test, inputs, setup: hash(JSON.stringify([test.setup, inputs, env])) }
      : test
  }
}

/** For declarations that stand in the runner's own config, which an engine in another process never reads. */
export const withDeclarations = (declarations: () => Declarations, runner: Runner): Runner => ({
  ...runner,
  list: async () => (await runner.list()).map(declare(declarations())),
})
