import { defineConfig } from 'vitest/config'

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    include: ['packages/*/test/**/*.test.ts', 'test/**/*.test.ts'],
    exclude: ['**/node_modules/**', 'test/package/**'],
    setupFiles: 'test/support/own-temp.ts',
    testTimeout: 120_000,
    hookTimeout: 180_000,
    maxWorkers: '100%',
    // Only what runs in a test's own process is counted: see CONTRIBUTING.md.
    coverage: {
      include: ['packages/shared/src/**'],
      reporter: ['text-summary', 'html'],
      thresholds: { statements: 74.5, branches: 74, functions: 70.5, lines: 76 },
    },
  },
})
