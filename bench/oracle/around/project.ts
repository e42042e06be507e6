import type { Files } from '../../../test/support/project.ts'
import type { Random } from '../random.ts'
import type { NodeRunner } from '../subject.ts'
import { READERS, type Route } from './readers.ts'
import { SOURCES, type Source, exportOf, importOf } from './sources.ts'

/** Who reads a value, and from where. */
export type Kind = [reader: string, source: string]

export const KINDS = Object.keys(READERS).flatMap((reader) =>
  Object.keys(SOURCES).map((source): Kind => [reader, source]),
)

/** More values would hide misses: one that makes livetest run every test covers for the others. */
export const VALUES_PER_PROJECT = 3

export interface Drawn {
  files: Files
  env: NodeJS.ProcessEnv
  /** Each turns one test red. */
  edits: (Pick<Source, 'edit' | 'editedEnv'> & { name: string })[]
}

const CONFIG_FILE = { vitest: 'vitest.config.js', jest: 'jest.config.js' }

/** A green project in which test `tN.test.js` checks a value of the Nth kind. */
export function drawProject(runner: NodeRunner, kinds: Kind[], random: Random): Drawn {
  const drawn: Drawn = { files: {}, env: {}, edits: [] }
  const routes: Route[] = []
  const code = new Map<string, (string | undefined)[]>()
  const add = (file: string, ...lines: (string | undefined)[]) =>
    code.set(file, [...(code.get(file) ?? [importOf(runner, 'fs', 'node:fs')]), ...lines])

  for (const [id, [readerName, sourceName]] of kinds.entries()) {
    const reader = READERS[readerName]!
    const test = `t${id}.test.js`
    const file = { config: CONFIG_FILE[runner], test }[reader.file] ?? `${reader.file}${id}.js`
    const source = SOURCES[sourceName]!({ runner, id, reader: file, random })
    const route = reader.route(source.expression, { runner, id, file })
    add(file, source.head, route.code)
    add(test, route.head, `test('is good', async () => expect(${route.seen}).toMatch(/^good/))`)
    routes.push(route)
    Object.assign(drawn.files, source.files, route.files)
    Object.assign(drawn.env, source.env)
    drawn.edits.push({ name: `${readerName}: ${sourceName}`, edit: source.edit, editedEnv: source.editedEnv })
  }

  const setups = routes.flatMap(({ globalSetup }) => (globalSetup ? `./${globalSetup}` : []))
  add(CONFIG_FILE[runner], `const config = ${JSON.stringify(configOf(runner, setups))}`)
  add(CONFIG_FILE[runner], ...routes.map(({ config }) => config), exportOf(runner, 'config'))
  // Jest takes only one global set-up.
  if (runner === 'jest')
    add('global.js', exportOf(runner, `() => ${JSON.stringify(setups)}.forEach((file) => require(file)())`))

  for (const [file, lines] of code) drawn.files[file] = lines.filter(Boolean).join('\n')
  Object.assign(drawn.files, {
    'package.json': JSON.stringify({ type: runner === 'vitest' ? 'module' : 'commonjs' }),
    'livetest.config.json': JSON.stringify({ runners: { js: { adapter: runner } } }),
    '.gitignore': 'node_modules\ndist\nlocal\n.env.local\n',
    'other.test.js': "test('passes', () => {})",
  })
  return drawn
}

function configOf(runner: NodeRunner, globalSetup: string[]): object {
  if (runner === 'vitest')
    return {
      plugins: [],
      test: { globals: true, env: {}, exclude: ['**/node_modules/**'], setupFiles: [], globalSetup },
    }
  return {
    globals: {},
    transform: {},
    testPathIgnorePatterns: ['/node_modules/'],
    setupFiles: [],
    globalSetup: globalSetup.length > 0 ? './global.js' : undefined,
  }
}
