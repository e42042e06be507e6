import { defineConfig } from 'vitest/config'
import { BaseSequencer, type TestSpecification } from 'vitest/node'

/** With no earlier run to go by, Vitest starts with the largest files. These are small, and take longest. */
const isSlow = ({ moduleId }: TestSpecification) => /\/test\/(conformance|oracle)\//.test(moduleId)

class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    return (await super.sort(files)).toSorted((one, other) => Number(isSlow(other)) - Number(isSlow(one)))
  }
}

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    include: ['packages/*/test/**/*.test.ts', 'test/**/*.test.ts'],
    exclude: ['**/node_modules/**', 'test/package/**'],
    setupFiles: 'test/support/own-temp.ts',
    testTimeout: 120_000,
    hookTimeout: 180_000,
    maxWorkers: '100%',
    sequence: { sequencer: SlowFirst },
    // Only what runs in a test's own process is counted: see CONTRIBUTING.md.
    coverage: {
      include: ['packages/shared/src/**'],
      reporter: ['text-summary', 'html'],
      thresholds: { statements: 74.5, branches: 74, functions: 70.5, lines: 76 },
    },
  },
})
