import fs from 'node:fs'
import path from 'node:path'
import type { Failure, Thrown } from '@livetest/shared/adapter.ts'
import type { Snapshot } from '@livetest/shared/events.ts'
import { expect, onTestFinished, test } from 'vitest'
import { JEST, jestProject } from '../support/jest.ts'
import { readLog } from '../support/log.ts'
import { type Project, createProject } from '../support/project.ts'
import { pytestFiles } from '../support/python.ts'
import { startInTerminal } from '../support/terminal.ts'
import { VITEST, vitestProject } from '../support/vitest.ts'
import { LIVETEST } from '../support/watcher.ts'

const CONFIG = 'livetest.config.json'

const JAVASCRIPT = {
  'price.ts': `interface Item {
\tprice: number
}
export function check(item: Item) {
\tif (item.price < 0) throw new RangeError('negative')
}
export function checkout(item: Item) {
\ttry {
\t\tcheck(item)
\t} catch (cause) {
\t\tthrow new Error('no checkout', { cause })
\t}
}
`.replaceAll('\n', '\r\n'),
  'a.test.ts': `import { checkout } from './price'
test('deep', () => {
  checkout({ price: -1 })
})
test('equal', () => expect({ a: 1 }).toEqual({ a: 2 }))
test('slow', () => new Promise(() => {}), 1)
test('text', () => Promise.reject('just text'))
test('group', () => Promise.reject(new Error('outer', { cause: new AggregateError([new TypeError('one')], 'all') })))
`,
  'only.test.ts': `test.only('snapshots', () => {
  expect(1).toMatchInlineSnapshot('2')
})
test('left out', () => {})
`,
  'broken.ts': 'export const a = 1\n\nexport const b: number = (1 +;\n',
  'syntax.test.ts': "import './broken'\n",
  'lost.ts': "type A = 1\nimport './nowhere'\n",
  'missing.test.ts': "import './lost'\n",
}

const placesOf = ({ stack }: Thrown) => stack?.map(({ file, line }) => `${file}:${line}`)

/** Runs a host's first batch in a terminal. `failures` are those of status.json, by test or else by file. */
async function firstBatch(project: Project, args: string[]) {
  const config = fs.existsSync(path.join(project.root, CONFIG))
    ? (JSON.parse(project.read(CONFIG)) as object)
    : {}
  project.edit({ [CONFIG]: JSON.stringify({ ...config, output: { color: true } }) })
  const terminal = startInTerminal(project, args)
  await terminal.next()
  const { lastBatch } = JSON.parse(project.read('.livetest/status.json')) as Snapshot
  const failures: Record<string, Failure | undefined> = Object.fromEntries(
    lastBatch!.failures.map((one) => [one.test ?? one.file, one]),
  )
  const screen = (await terminal.screen()).all.replace(/^ {4}/gm, '')
  return { failures, screen, raw: terminal.raw() }
}

test.for([
  ['Vitest', () => vitestProject(JAVASCRIPT), [VITEST, '--watch']],
  ['Jest', () => jestProject(JAVASCRIPT), [JEST, '--watchAll']],
] as const)('%s shows the code, the stack and the causes of a failure', async ([, create, args]) => {
  const project = create()
  const { failures, screen, raw } = await firstBatch(project, [...args])
  expect(screen).toContain(`
> 11 |     throw new Error('no checkout', { cause })
     |           ^
`)
  expect(screen).toMatch(
    /^at a.test.ts:3:\d+ +checkout\({ price: -1 }\)\n\nCaused by: RangeError: negative$/m,
  )
  expect(raw).toContain('\x1b[32m-   "a": \x1b[7m2\x1b[27m,')

  expect(placesOf(failures.deep!)).toEqual(['price.ts:11', 'a.test.ts:3'])
  expect(failures.deep!.causes!.map(placesOf)).toEqual([['price.ts:5', 'price.ts:9', 'a.test.ts:3']])
  expect(failures.group!.causes).toMatchObject([
    { relation: 'cause', message: 'AggregateError: all' },
    { relation: 'member', message: expect.stringContaining('one') },
  ])
  const places = Object.entries(failures).map(([name, one]) => `${name} ${placesOf(one!)?.[0]}`)
  expect(places.toSorted()).toEqual([
    'deep price.ts:11',
    'equal a.test.ts:5',
    'group a.test.ts:8',
    'missing.test.ts lost.ts:2',
    'slow a.test.ts:6',
    'snapshots only.test.ts:2',
    'syntax.test.ts broken.ts:3',
    'text a.test.ts:7',
  ])
  expect(failures.slow!.causes).toBeUndefined()

  const results = readLog(project.root).flatMap((event) =>
    event.type === 'file.finished' ? event.result : [],
  )
  expect(results.filter(({ hasOnly, snapshots }) => hasOnly ?? snapshots)).toMatchObject([
    { file: 'only.test.ts', hasOnly: true, snapshots: { written: 0, outdated: 1 } },
  ])
})

test('pytest shows the same, and variables without their secrets', async () => {
  const project = createProject({
    ...pytestFiles('', { env: { SHOP_TOKEN: 'from-the-environment' } }),
    'price.py': `class Item:
    def __init__(self, price):
        self.price, self.api_key = price, 'in-' + 'a-field'
    def __repr__(self):
        return self.api_key
def check(item):
    raise ValueError('negative')
def checkout(item):
    try:
        check(item)
    except ValueError as error:
        raise RuntimeError('no checkout') from error
`,
    'test_a.py': `import os, price
def test_deep():
    item = price.Item(-1)
    price.checkout(item)
def test_secrets():
    real, copy, part = os.environ, dict(os.environ), {'PATH': os.environ['PATH']}
    password, url = 'in-a-variable', 'postgres://me:pw@db/shop?token=abc&page=2'
    text, many = 'is ' + os.environ['SHOP_TOKEN'] + ' ' + password, list(range(10**5))
    assert 'a' == 'b'
def test_context():
    try:
        {}['key']
    except KeyError:
        raise BaseExceptionGroup('all', [TypeError('one')])
def test_fixture(absent): pass
`,
    'broken.py': 'a = 1\nb = (1 +)\n',
    'test_syntax.py': 'import broken\n',
  })
  onTestFinished(() => project.remove())
  const { failures, screen, raw } = await firstBatch(project, [LIVETEST, 'start'])
  expect(screen).toContain(`
> 12 |         raise RuntimeError('no checkout') from error
  item = Item(price=-1, api_key=<hidden>)
at test_a.py:4 in test_deep  price.checkout(item)
`)
  expect(raw).toContain('\x1b[32m  - b')
  expect(failures.test_deep!.causes!.map(placesOf)).toEqual([['price.py:7', 'price.py:10']])
  expect(failures.test_secrets!.stack![0]!.locals).toEqual({
    real: '<environment>',
    copy: '<environment>',
    part: "{'PATH': <hidden>}",
    password: '<hidden>',
    url: "'postgres://<hidden>@db/shop?token=<hidden>&page=2'",
    text: "'is <hidden> <hidden>'",
    many: '[0, 1, 2, 3, 4, 5, 6, 7, …]',
  })
  expect(project.read('.livetest/run.log')).not.toMatch(/from-the-environment|in-a-field/)
  expect(failures.test_context!.causes).toMatchObject([
    { relation: 'context', message: "KeyError: 'key'" },
    { relation: 'member', message: 'TypeError: one' },
  ])
  expect(placesOf(failures.test_fixture!)).toEqual(['test_a.py:15'])
  expect(placesOf(failures['test_syntax.py']!)).toEqual(['broken.py:2', 'test_syntax.py:1'])
})
