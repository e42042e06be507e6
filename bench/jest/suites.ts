import type { Suite } from '../suites.ts'
import { jest } from './runner.ts'

const JEST = { jest: '30.5.2' }

const REDUX_PATHS = {
  '@reduxjs/toolkit': 'src/index.ts',
  '@reduxjs/toolkit/query': 'src/query/index.ts',
  '@reduxjs/toolkit/query/react': 'src/query/react/index.ts',
  '@internal/*': 'src/*',
}

export const JEST_SUITES: Suite[] = [
  {
    // One barrel imports everything, and ts-jest checks types.
    name: 'chrono',
    package: 'chrono-node@2.3.9',
    runner: jest,
    shipped: ['test', 'tsconfig.json'],
    dependencies: { ...JEST, 'ts-jest': '29.4.16', typescript: '5.9.3', '@types/jest': '30.0.0' },
    files: { 'jest.config.json': JSON.stringify({ preset: 'ts-jest' }) },
  },
  {
    // Runs in jsdom, through Babel. Some of its tests wait on real timers.
    name: 'redux',
    package: '@reduxjs/toolkit@1.9.7',
    runner: jest,
    dependencies: {
      ...JEST,
      'jest-environment-jsdom': '30.5.2',
      '@babel/preset-env': '7.28.5',
      '@babel/preset-react': '7.28.5',
      '@babel/preset-typescript': '7.28.5',
      '@testing-library/react': '13.4.0',
      '@testing-library/user-event': '13.5.0',
      'console-testing-library': '0.6.1',
      lodash: '4.17.21',
      react: '18.3.1',
      'react-dom': '18.3.1',
      'react-redux': '8.1.3',
    },
    files: {
      'tsconfig.json': JSON.stringify({
        compilerOptions: {
          paths: Object.fromEntries(Object.entries(REDUX_PATHS).map(([name, to]) => [name, [`./${to}`]])),
        },
      }),
      'babel.config.json': JSON.stringify({
        presets: [['@babel/env', { targets: { node: 'current' } }], '@babel/react', '@babel/typescript'],
      }),
      'jest.config.json': JSON.stringify({
        testEnvironment: 'jsdom',
        testMatch: ['**/*.test.ts?(x)'],
        snapshotFormat: { escapeString: true, printBasicPrototype: true },
        moduleNameMapper: Object.fromEntries(
          Object.entries(REDUX_PATHS).map(([name, to]) => [
            `^${name.replace('*', '(.*)')}$`,
            `<rootDir>/${to.replace('*', '$1')}`,
          ]),
        ),
        // These need a set-up file that the package does not ship, or timers and matchers of an older Jest.
        testPathIgnorePatterns: [
          '/node_modules/',
          '/(buildHooks|errorHandling|fetchBaseQuery|createApi|queryLifecycle|queryFn|devWarnings)[.]test',
          '/query/tests/(cacheCollection|cacheLifecycle|matchers|retry|utils)[.]test',
          '/(listenerMiddleware|createAsyncThunk|createReducer)[.]test',
        ],
      }),
    },
  },
]
