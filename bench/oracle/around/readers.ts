import type { Files } from '../../../test/support/project.ts'
import type { NodeRunner } from '../subject.ts'
import { exportOf, importOf } from './sources.ts'

/** The code that takes a value from its source to a test. */
export interface Route {
  /** The code of the reader's file, unless that is the config or the test. */
  code?: string
  /** Run by the config before it exports `config`, whose options it may change. */
  config?: string
  globalSetup?: string
  files?: Files
  /** What the test imports, and the code with which it gets the value. */
  head?: string
  seen: string
}

/** Who reads a value. */
export interface Reader {
  /** The name of its file, without the id. `config` and `test` are the runner's config and the test file. */
  file: string
  route(value: string, at: { runner: NodeRunner; id: number; file: string }): Route
}

export const READERS: Record<string, Reader> = {
  'the config, for an option': {
    file: 'config',
    route: (value, { runner, id }) =>
      runner === 'vitest'
        ? { config: `config.test.env.SEEN_${id} = ${value}`, seen: `process.env.SEEN_${id}` }
        : { config: `config.globals.SEEN_${id} = ${value}`, seen: `SEEN_${id}` },
  },
  'the config, for a variable': {
    file: 'config',
    route: (value, { id }) => ({
      config: `process.env.SEEN_${id} = ${value}`,
      seen: `process.env.SEEN_${id}`,
    }),
  },
  'the config, to leave out a failing test': {
    file: 'config',
    route(value, { runner, id }) {
      const list = runner === 'vitest' ? 'test.exclude' : 'testPathIgnorePatterns'
      return {
        config: `if (${value}.startsWith('good')) config.${list}.push('t${id}.test.js')`,
        seen: "'poor'",
      }
    },
  },
  'a plugin or transformer': {
    file: 'transform',
    route(value, { runner, id, file }) {
      const result = `({ code: code.replace('SEEN_${id}', JSON.stringify(${value})) })`
      const plugin = `{ name: 'oracle${id}', transform: (code, id) => (id.endsWith('t${id}.test.js') ? ${result} : null) }`
      return {
        code: exportOf(runner, runner === 'vitest' ? plugin : `{ process: (code) => ${result} }`),
        config:
          runner === 'vitest'
            ? `${importOf(runner, `plugin${id}`, `./${file}`)}\nconfig.plugins.push(plugin${id})`
            : `config.transform['t${id}.test.js$'] = './${file}'`,
        seen: `SEEN_${id}`,
      }
    },
  },
  'a set-up file': {
    file: 'setup',
    route: (value, { runner, id, file }) => ({
      code: `globalThis.SEEN_${id} = ${value}`,
      config: `config.${runner === 'vitest' ? 'test.' : ''}setupFiles.push('./${file}')`,
      seen: `SEEN_${id}`,
    }),
  },
  'a global set-up': {
    file: 'global',
    route: (value, { runner, id, file }) => ({
      code: exportOf(runner, `() => { process.env.SEEN_${id} = ${value} }`),
      globalSetup: file,
      seen: `process.env.SEEN_${id}`,
    }),
  },
  'a build that a global set-up starts': {
    file: 'build',
    route: (value, { runner, id, file }) => ({
      code: `fs.mkdirSync('dist', { recursive: true })
fs.writeFileSync('dist/built${id}.js', '${exportOf(runner, '')}' + JSON.stringify(${value}))`,
      files: {
        [`start-${file}`]: `${importOf(runner, 'child', 'node:child_process')}
${exportOf(runner, `() => { child.execFileSync(process.execPath, ['${file}']) }`)}`,
      },
      globalSetup: `start-${file}`,
      head: importOf(runner, 'built', `./dist/built${id}.js`),
      seen: 'built',
    }),
  },
  'a CLI that a test starts': {
    file: 'cli',
    route: (value, { runner, file }) => ({
      code: `console.log(${value})`,
      head: importOf(runner, 'child', 'node:child_process'),
      seen: `String(child.execFileSync(process.execPath, ['${file}']))`,
    }),
  },
  'a worker thread of a test': {
    file: 'thread',
    route(value, { runner, file }) {
      const head = importOf(runner, 'threads', 'node:worker_threads')
      return {
        code: `${head}\nthreads.parentPort.postMessage(${value})`,
        head,
        seen: `await new Promise((resolve) => new threads.Worker('./${file}').once('message', resolve))`,
      }
    },
  },
  'a test': { file: 'test', route: (value) => ({ seen: value }) },
}
