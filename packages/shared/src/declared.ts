import picomatch from 'picomatch'
import type { Runner, TestFile } from './adapter.ts'
import type { Config } from './config/types.ts'

export type Declarations = Partial<Pick<Config, 'inputs' | 'alwaysRun'>>

/** Adds what the user has declared of a test file, in `inputs` and `alwaysRun`, to what its runner says. */
export function declare({ inputs = {}, alwaysRun = [] }: Declarations): (test: TestFile) => TestFile {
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

/** For declarations that stand in the runner's own config, which an engine in another process never reads. */
export const withDeclarations = (declarations: () => Declarations, runner: Runner): Runner => ({
  ...runner,
  list: async () => (await runner.list()).map(declare(declarations())),
})
