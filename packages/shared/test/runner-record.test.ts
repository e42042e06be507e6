import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import { createLog, openLog } from '../src/trace/child-log.ts'
import { noteNativePackages } from '../src/trace/native-packages.ts'
import { NativeSettings } from '../src/trace/native-settings.ts'
import { type RecordOptions, RunnerRecord } from '../src/trace/runner-record.ts'
import { tempFolder } from './temp-folder.ts'

function recordOf(files: Record<string, string> = {}, options?: RecordOptions) {
  const root = tempFolder(files)
  const record = new RunnerRecord(options)
  const take = () => {
    const trace = record.take(root)
    // The folders that Node searches for packages go up to the top of the disk, and so differ between machines.
    return { ...trace, uses: trace.uses.filter(({ input }) => !input.startsWith('packages:')) }
  }
  return {
    root,
    record,
    take,
    at: (file: string) => path.join(root, file),
    /** The inputs that are new, each with its reach. */
    reaches: () => Object.fromEntries(take().uses.map(({ input, reach }) => [input, reach])),
  }
}

describe('what a change to an input makes stale', () => {
  test.each([
    ['read', 'data.yaml', 'file', 'tests'],
    ['read', 'src/page.vue', 'file', 'modules'],
    ['read', 'tsconfig.json', 'file', 'modules'],
    ['read', 'node_modules/plugin/index.js', 'file', 'tests'],
    ['probed', '.env', 'probe', 'modules'],
    ['listed', 'src', 'list', 'modules'],
    ['walked', 'src', 'tree', 'modules'],
  ] as const)('a plugin has %s %s', (use, file, kind, whenComparable) => {
    const reaches = [true, false].map((isComparable) => {
      const { record, at, reaches: take } = recordOf({}, { isComparable })
      record.note(use, at(file))
      return take()
    })
    expect(reaches).toEqual([{ [`${kind}:${file}`]: whenComparable }, { [`${kind}:${file}`]: 'tests' }])
  })

  test('what global set-up uses reaches every test', () => {
    const { record, at, reaches } = recordOf({}, { isComparable: true })
    record.noteSetUp('read', at('seed.ts'))
    expect(reaches()).toEqual({ 'file:seed.ts': 'tests' })
    expect([record.setUpFiles(), record.ownFiles()]).toEqual([[at('seed.ts')], []])
  })

  test('an input is told once, and again only if it reaches further', () => {
    const { record, at, reaches } = recordOf({}, { isComparable: true })
    const list = () => (record.note('listed', at('src')), reaches())
    expect([list(), list()]).toEqual([{ 'list:src': 'modules' }, {}])
    record.endComparing()
    expect(list()).toEqual({ 'list:src': 'tests' })
    record.add(`list:${at('src')}`, 'process')
    expect(reaches()).toEqual({})
  })

  test('a script depends on its name too, as another file could take its place', () => {
    const { record, at, reaches } = recordOf()
    record.addScripts(['plugin/index.ts', 'package.json', 'node_modules/tool/main.js'].map(at))
    expect(reaches()).toEqual({
      'file:plugin/index.ts': 'tests',
      'name:plugin': 'tests',
      'file:package.json': 'tests',
      'file:node_modules/tool/main.js': 'tests',
    })
  })
})

test('a use that is reported late keeps its own time', () => {
  const { record, at, take } = recordOf({}, { startedAt: 100 })
  const idle = { probed: [], listed: [], walked: [], written: [], programs: [] }
  record.addScripts([at('package.json')])
  record.noteLate('read', at('.env'), 200)
  record.addWorkers({ ...idle, read: [at('dom.js')], env: ['TERM', 'PATH', 'SHOP'] }, 300)
  expect(take().uses.map(({ input, usedAt }) => [input, usedAt])).toEqual([
    ['file:package.json', 100],
    ['file:.env', 200],
    ['file:dom.js', 300],
    ['env:SHOP', 300],
  ])
})

describe('what is no input', () => {
  test("caches, and a loader's looks at installed files that exist", () => {
    const { record, at, reaches } = recordOf({ 'node_modules/tool/main.js': '' })
    record.ignore(at('cache'))
    record.ignoreNamed('results.bin')
    for (const file of ['cache/a', 'src/results.bin', 'node_modules/.vite/deps', '.livetest/ledger'])
      record.note('read', at(file))
    for (const name of ['main.js', 'missing.js']) record.note('probed', at(`node_modules/tool/${name}`))
    expect(Object.keys(reaches())).toEqual(['probe:node_modules/tool/missing.js'])
  })

  test('a file that set-up has replaced, unlike one that it has added to', () => {
    const { record, at, take } = recordOf()
    expect(record.hasSetUpWritten).toBe(false)
    record.noteSetUp('written', at('out'))
    record.noteSetUp('changed', at('log'))
    record.noteSetUp('written', at('node_modules/.cache/tool'))
    for (const file of ['out/schema.json', 'log']) record.noteSetUp('read', at(file))
    expect(take()).toMatchObject({ uses: [{ input: 'file:log' }], written: ['out', 'log'] })
    expect([record.hasSetUpWritten, record.setUpWrites()]).toEqual([true, [at('out'), at('log')]])
  })

  test('a variable all of whose reads were taken back', () => {
    const { record, reaches } = recordOf()
    const names = ['COPIED', 'TWICE', 'SET_UP']
    for (const name of [...names, 'TWICE']) record.note('env', name)
    record.noteSetUp('env', 'SET_UP')
    for (const name of names) record.note('env-undone', name)
    expect(reaches()).toEqual({ 'env:TWICE': 'tests', 'env:SET_UP': 'tests' })
  })
})

describe('what cannot be traced', () => {
  test.each([
    ['note', 'untraced', 'has a config or a plugin that does it'],
    ['noteSetUp', 'untraced', 'has a global set-up that does it'],
    ['noteSetUp', 'native', 'has a global set-up that does it'],
  ] as const)('%s of %s work depends on the whole environment', (note, use, opaque) => {
    const { record, take } = recordOf()
    record[note](use, 'does it')
    expect(take()).toMatchObject({ opaque, uses: [{ input: 'env:' }] })
    expect(record.isIncomplete).toBe(true)
  })

  test("a plugin's native code is taken for a compiler", () => {
    const { record, take } = recordOf()
    record.note('native', 'loads a native addon (swc.node)')
    expect([take().opaque, record.isIncomplete]).toEqual([undefined, false])
  })

  test.each([
    [`import { build } from 'esbuild'\nawait build({})`, 'has a config or a plugin that builds with esbuild'],
    [`import { transform } from 'esbuild'\nawait transform('')`, undefined],
  ])('a config with %j', (code, opaque) => {
    const { record, at, take } = recordOf({ 'config.js': code })
    record.addScripts([at('config.js')])
    expect(take().opaque).toBe(opaque)
  })

  test.each([
    [{ cpu: ['x64'] }, 'has a global set-up that uses native code (bundler)'],
    [{}, undefined],
  ])('set-up imports a package whose optional dependency has the manifest %j', (manifest, opaque) => {
    const { record, at, take } = recordOf({
      'node_modules/bundler/package.json': '{ "optionalDependencies": { "absent": "1", "core": "1" } }',
      'node_modules/core/package.json': JSON.stringify(manifest),
    })
    noteNativePackages(record, [at('setup.js'), at('node_modules/bundler/index.js')])
    expect(take().opaque).toBe(opaque)
  })

  test('the first broken hook is the fault', () => {
    const { record, take } = recordOf()
    record.noteBrokenHooks([])
    expect(take().fault).toBeUndefined()
    record.noteBrokenHooks(['runFiles', 'close'])
    record.note('fault', 'readFile is missing')
    expect([take().fault, record.isIncomplete]).toEqual(['runFiles is missing or has changed', true])
  })
})

describe("a child's log", () => {
  const STARTS = 'starts a process (node)'

  test('leaves the record untraced until the child reports, and is removed when the child has ended', () => {
    const { record, at, take } = recordOf()
    const folder = tempFolder()
    const log = createLog(folder, STARTS, 1)
    record.noteSetUp('child', log)
    expect(take().opaque).toBe(`has a global set-up that ${STARTS}`)

    const write = openLog(log)
    write('started', '')
    write('read', at('seed.sql'))
    expect(take()).toMatchObject({ opaque: undefined, uses: [{ input: 'file:seed.sql' }] })

    write('written', at('db'))
    write('ended', '')
    expect(take()).toMatchObject({ uses: [], written: ['db'] })
    expect(fs.readdirSync(folder)).toEqual([])
  })

  test("brings in the child's own children, whose reads no other's write hides", () => {
    const { record, at, reaches } = recordOf()
    const [child, grandchild] = [createLog(tempFolder(), STARTS, 1), createLog(tempFolder(), STARTS, 1)]
    record.note('written', at('data'))
    record.note('child', child)
    openLog(child)('child', grandchild)
    openLog(grandchild)('read', at('data'))
    expect(reaches()).toEqual({ 'file:data': 'tests' })
  })
})

test('a test depends on the settings that native code reads for the modules that it loaded', () => {
  const { root, record, at, reaches } = recordOf({
    'package.json': '{}',
    'app/tsconfig.json': `{ // with a comment
      "extends": ["../base", "preset", "./missing.json"], "references": [{ "path": "../lib" }] }`,
    'base.json': '{ "extends": "./app/tsconfig.json" }',
    'lib/tsconfig.json': '',
    'other/tsconfig.json': '{}',
    'node_modules/preset/tsconfig.json': '{}',
    'node_modules/tool/.swcrc': '{}',
    'node_modules/.package-lock.json': '{}',
  })
  const loaded = [at('app/src/main.ts'), at('node_modules/tool/index.js')]
  const inputs = new NativeSettings(record).inputsFor(root, loaded)
  expect(inputs.filter((input) => /^file:\w/.test(input)).toSorted()).toEqual([
    'file:app/missing.json',
    'file:app/tsconfig.json',
    'file:base.json',
    'file:lib/tsconfig.json',
    'file:node_modules/.package-lock.json',
    'file:node_modules/preset/tsconfig.json',
    'file:node_modules/tool/package.json',
    'file:package.json',
  ])
  expect(reaches()).toMatchObject({ 'file:base.json': 'process', 'name:tsconfig': 'tests' })
})
