import { defineConfig } from 'vitest/config'

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    include: ['packages/vscode/editor-test/*.test.ts'],
    testTimeout: 180_000,
    // The first run installs the editor.
    hookTimeout: 900_000,
    expect: { poll: { timeout: 30_000 } },
    fileParallelism: false,
    // Each step goes on from the one before.
    bail: 1,
  },
})
