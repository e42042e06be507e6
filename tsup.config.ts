import { defineConfig, type Options } from 'tsup'

const common: Options = { target: 'node20', removeNodeProtocol: false }

export default defineConfig([
  {
    ...common,
    entry: {
      index: 'packages/api/src/index.ts',
      client: 'packages/api/src/client.ts',
      cli: 'packages/cli/src/main.ts',
      'runner-process': 'packages/shared/src/remote/main.ts',
      'command-adapter': 'packages/command-runner/src/adapter.ts',
      'pytest-adapter': 'packages/pytest-bridge/src/adapter.ts',
      'jest-adapter': 'packages/jest-reporter/src/adapter.ts',
      'jest-worker': 'packages/jest-reporter/src/worker/main.ts',
      'jest-watch': 'packages/jest-reporter/src/watch-plugin.ts',
      'jest-reporter': 'packages/jest-reporter/src/reporter.ts',
      'vitest-adapter': 'packages/vitest-plugin/src/adapter.ts',
      vitest: 'packages/vitest-plugin/src/plugin.ts',
      'vitest-reporter': 'packages/vitest-plugin/src/reporter.ts',
    },
    format: 'esm',
    splitting: true,
    publicDir: 'packages/pytest-bridge/python',
    // tsup sets `baseUrl` itself, which TypeScript 6 deprecates.
    dts: !process.env.LIVETEST_NO_DTS && { compilerOptions: { ignoreDeprecations: '6.0' } },
    // Both builds run at once, so this one must spare the other's output.
    clean: ['!vitest-worker.cjs'],
  },
  {
    ...common,
    // Every worker loads it before its first test: one file, with nothing to resolve.
    entry: { 'vitest-worker': 'packages/vitest-plugin/src/worker/main.ts' },
    format: 'cjs',
    noExternal: [/^(?!node:|vitest(\/|$))/],
  },
])
