import { defineConfig, type Options } from 'tsup'
import { writeCommonJs } from './scripts/commonjs.ts'

/** What package.json exports. */
const PUBLIC = {
  index: 'packages/api/src/index.ts',
  client: 'packages/api/src/client.ts',
  vitest: 'packages/vitest-plugin/src/plugin.ts',
  'vitest-reporter': 'packages/vitest-plugin/src/reporter.ts',
  'jest-watch': 'packages/jest-reporter/src/watch-plugin.ts',
  'jest-reporter': 'packages/jest-reporter/src/reporter.ts',
}

const common: Options = { target: 'node20', removeNodeProtocol: false }

const code: Options = {
  ...common,
  entry: {
    ...PUBLIC,
    cli: 'packages/cli/src/main.ts',
    'runner-process': 'packages/shared/src/remote/main.ts',
    'command-adapter': 'packages/command-runner/src/adapter.ts',
    'pytest-adapter': 'packages/pytest-bridge/src/adapter.ts',
    'jest-adapter': 'packages/jest-reporter/src/adapter.ts',
    'jest-worker': 'packages/jest-reporter/src/worker/main.ts',
    'jest-replay': 'packages/jest-reporter/src/replay.ts',
    'vitest-replay': 'packages/vitest-plugin/src/replay.ts',
    'vitest-adapter': 'packages/vitest-plugin/src/adapter.ts',
  },
  format: 'esm',
  splitting: true,
  publicDir: 'packages/pytest-bridge/python',
  // The builds run at once, so this one must spare the preloads. The types come seconds later.
  clean: ['!vitest-worker.cjs', '!child-preload.cjs'],
  async onSuccess() {
    for (const name of Object.keys(PUBLIC)) await writeCommonJs(`dist/${name}.js`)
  },
}

const worker: Options = {
  ...common,
  // Every worker or child loads one before its own code: one file, with nothing to resolve.
  entry: {
    'vitest-worker': 'packages/vitest-plugin/src/worker/main.ts',
    'child-preload': 'packages/shared/src/trace/child-preload.ts',
  },
  format: 'cjs',
  shims: true,
  noExternal: [/^(?!node:|vitest(\/|$))/],
}

const types: Options = {
  entry: PUBLIC,
  format: 'esm',
  dts: {
    only: true,
    // TypeScript 6 loads no global types unasked.
    banner: '/// <reference types="node" />',
    // tsup sets `baseUrl` itself, which TypeScript 6 deprecates.
    compilerOptions: { ignoreDeprecations: '6.0' },
  },
}

export default defineConfig(process.env.LIVETEST_NO_DTS ? [code, worker] : [code, worker, types])
