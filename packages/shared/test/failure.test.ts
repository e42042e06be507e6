import path from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { expect, test } from 'vitest'
import type { Failure, Frame } from '../src/adapter.ts'
import { Disk } from '../src/disk/disk.ts'
import { codeFrameOf } from '../src/failure/code-frame.ts'
import { compileErrorPlace } from '../src/failure/compile-errors.ts'
import { causesOf, downToTest, errorText, parseStack, thrownOf } from '../src/failure/javascript.ts'
import { withCode } from '../src/failure/with-code.ts'
import { callsOnly } from '../src/has-only.ts'
import { type Paint, createPaint } from '../src/report/color.ts'
import { detailLines, failureText } from '../src/report/failure-lines.ts'
import { errored, mergeReports, placed, snapshotsOf } from '../src/results.ts'
import { tempFolder, writeFiles } from './temp-folder.ts'

const diskOf = (root: string) => new Disk(root, { get: () => undefined, set: () => {} })
const shown = (disk: Disk, failure: Failure, startedAt = Infinity) =>
  withCode(disk, { ...errored('a.test.js', ''), failures: [failure] }, startedAt).failures[0]!
const at = (line: number, column?: number, file = 'a.js'): Frame => ({ file, line, column })

test.for([
  ['tabs', '\t\tboom()', '> 1 |     boom()', 4],
  ['wide characters', '名前("😀👨‍👩‍👧e\u0301", boom())', '> 1 | 名前("😀👨‍👩‍👧e\u0301", boom())', 14],
  ['an escape code', '"\x1b[2J"; boom()', '> 1 | " [2J"; boom()', 8],
  [
    'a very long line',
    `${'a;'.repeat(1e5)}boom()${';b'.repeat(1e5)}`,
    `> 1 | …${'a;'.repeat(30)}boom()${';b'.repeat(16)}…`,
    61,
  ],
  ['a long line of wide characters', `${'語'.repeat(80)}boom()`, `> 1 | …${'語'.repeat(30)}boom()`, 61],
] as const)('the mark is under its character after %s', ([, line, row, columns]) => {
  expect(codeFrameOf([line], at(1, line.indexOf('boom') + 1))).toBe(`${row}\n    | ${' '.repeat(columns)}^`)
})

test('a frame has no BOM and no CR, whether or not the compiler counted the BOM', () => {
  const disk = diskOf(tempFolder({ 'a.js': '\ufeffif (a) boom()\r\nnext()\r\n' }))
  for (const column of [8, 9]) {
    expect(shown(disk, { message: 'm', place: at(1, column) }).codeFrame).toBe(
      '> 1 | if (a) boom()\n    |        ^\n  2 | next()',
    )
  }
  expect(shown(disk, { message: 'm', place: at(9) }).codeFrame).toBeUndefined()
  expect(shown(disk, { message: ' 2 | next(', place: at(2) }).codeFrame).toBeDefined()
  expect(shown(disk, { message: 'm\n> 2 | next()', place: at(2) }).codeFrame).toBeUndefined()
})

test('code that was saved after the run began, or after it was compiled, is not shown', () => {
  const root = tempFolder({ 'a.js': 'old()\n' })
  const disk = diskOf(root)
  const failure = { message: 'm', ...placed([at(1)]) }
  disk.hash('a.js')
  expect(shown(disk, failure)).toMatchObject({ codeFrame: '> 1 | old()', stack: [{ code: 'old()' }] })
  expect(shown(disk, failure, 0)).toEqual(failure)
  writeFiles(root, { 'a.js': 'newer()\n' })
  expect(shown(disk, failure)).toEqual(failure)
  disk.look()
  expect(shown(disk, failure)).toEqual(failure)
  disk.take()
  expect(shown(disk, failure).codeFrame).toBe('> 1 | newer()')
})

test('a long stack keeps both of its ends, and counts what it leaves out', () => {
  const frames = [at(1), at(1), at(1), ...Array.from({ length: 100 }, (_, index) => at(index + 2))]
  const { stack } = shown(diskOf(tempFolder()), { message: 'm', stack: frames })
  expect(stack!.map(({ line, omitted }) => (omitted ? `${line}+${omitted}` : line)).join(' ')).toBe(
    '1+2 2 3 4 5 6 7 8 9 10 11 12+85 98 99 100 101',
  )
})

test("a stack has the project's frames, and none that a message quotes", () => {
  const { head, frames } = parseStack(`Error: a child said
    at old (/p/quoted.js:1:1)
and ended
    at get (/p/node_modules/lib/index.js:1:1)
    at Object.total (/p/app/(shop) (old)/a.ts:2:3)
    at Array.map (<anonymous>)
    at eval (eval at run (/p/b.ts:1:1), <anonymous>:1:1)
    at async file:///p/caf%C3%A9.test.ts:4:5
    at process.tick (node:internal/process:1:1)`)
  expect(thrownOf('/p', head, frames)).toEqual({
    message: 'Error: a child said\n    at old (/p/quoted.js:1:1)\nand ended',
    place: at(2, 3, 'app/(shop) (old)/a.ts'),
    stack: [{ ...at(2, 3, 'app/(shop) (old)/a.ts'), name: 'total' }, at(4, 5, 'café.test.ts')],
  })
  const dump = '\n\nIgnored nodes: comments\n<body />'
  expect(thrownOf('/p', `No button${dump}${dump}`, []).message).toBe(`No button${dump}`)
})

test("a stack that stops short ends at the test's declaration", () => {
  const source =
    "import 'a (b)'\nit('a (b)', f)\ndescribe('s', () => {\n  // it('a (b)')\n  it(`a (b)`, f)\n})"
  const file = path.join(tempFolder({ 'a.js': source }), 'a.js')
  expect(downToTest([], file, ['a (b)'])).toEqual([at(2, 4, file)])
  expect(downToTest([at(7)], file, ['s', 'a (b)'])).toEqual([at(7), at(5, 6, file)])
  expect(downToTest([at(1, 1, file)], file, ['a (b)'])).toEqual([at(1, 1, file)])
  expect(downToTest([], file, ['s', 'row 1'])).toEqual([])
})

test('causes are followed to any depth, around a loop, and up to a limit', () => {
  const told = (error: unknown) =>
    causesOf(error, (one) => ({ message: errorText(one) }))?.map((one) => `${one.relation} ${one.message}`)
  const inner = new TypeError('inner', { cause: { code: 5 } })
  const group = new AggregateError([inner, 'text'], 'both')
  const outer = new Error('outer', { cause: group })
  group.cause = outer
  expect(told(outer)).toEqual([
    'cause AggregateError: both',
    'member TypeError: inner',
    'cause { code: 5 }',
    'member text',
  ])
  expect(told(new AggregateError(Array.from({ length: 99 }, (_, index) => index)))).toHaveLength(10)
  expect(told(Object.assign(new Error('invalid'), { errors: [{ path: 'a' }] }))).toBeUndefined()
})

test.for([
  ['Babel', 'SyntaxError: FILE: Unexpected token (2:8)\n\n> 2 | b = (1 +;', 9],
  ['TypeScript', 'a.ts:2:9 - error TS1109: Expression expected.', 9],
  ['plain TypeScript', 'a.ts(2,9): error TS1109: Expression expected.', 9],
  ['esbuild', 'Transform failed with 1 error:\nFILE:2:8: ERROR: Unexpected ";"', 9],
  ['Oxc', 'Transform failed with 1 error:\n\n[PARSE_ERROR] Unexpected token\n   ╭─[ a.ts:2:9 ]', 9],
  ['swc', '  x Expression expected\n   ,-[FILE:1:1]\n 1 | a\n 2 | b = (1 +;\n   :         ^', undefined],
  ['Vue', 'SyntaxError: [vue/compiler-sfc] Unexpected (1:8)\n\nFILE\n1  |  a\n2  |  b\n   |  ^', 9],
  ['V8, after a transform', "FILE:7\nb = (1 +;\n        ^\n\nSyntaxError: Unexpected token ';'", 9],
] as const)('finds the place in an error of %s', ([, form, column]) => {
  const root = tempFolder({ 'a.ts': 'a\nb = (1 +;\n' })
  const file = path.join(root, 'a.ts')
  const message = form.replace('FILE', file)
  expect(compileErrorPlace(message, ['/nowhere', root])).toEqual({ file, line: 2, column })
  expect(compileErrorPlace(`expected this:\n${message}`, [root])).toBeUndefined()
})

test('a .only counts in code, and not in a comment', () => {
  const has = (text: string) => callsOnly(path.join(tempFolder({ 'a.js': text }), 'a.js'))
  expect(["  it.only('a')", 'describe.only.each([])', "fit('a')"].map(has)).toEqual([true, true, true])
  expect(["// it.only('a')", "/*\nit.only('a')\n*/", "it('it.only(')"].map(has)).toEqual([
    false,
    false,
    false,
  ])
})

test('snapshots that an update has removed are not outdated, and the projects of one file add up', () => {
  const counts = { added: 1, updated: 2, unmatched: 4, unchecked: 8 }
  const [one, other] = [false, true].map((isUpdating) => ({
    result: { ...errored('a.js', ''), snapshots: snapshotsOf(counts, isUpdating) },
  }))
  expect(mergeReports(one!, other!).result.snapshots).toEqual({ written: 6, outdated: 16 })
})

const tags: Paint = (color, text) => (color === 'bold' ? text : `<${color}>${text}</>`)

test.for([
  [
    { message: 'm', diff: '- Expected\n+ Received\n\n-   "a": 2,\n+   "a": 1,' },
    [
      '<green>- Expected</>',
      '<red>+ Received</>',
      '',
      '<green>-   "a": <inverse>2</>,</>',
      '<red>+   "a": <inverse>1</>,</>',
    ],
  ],
  [{ message: 'toBe\nExpected: 2\nReceived: 1' }, ['Expected: <green>2</>', 'Received: <red>1</>']],
  [
    { message: "assert 'a' == 'b'\n  - b\n  + a\n  +  where 'a' = f()" },
    ['<green>  - b</>', '<red>  + a</>', "  +  where 'a' = f()"],
  ],
  [{ message: 'Try these:\n- one' }, ['- one']],
  [
    { message: 'No link\n<a\n  id="b"\n>\n</a>' },
    ['<cyan><a</>', '<yellow>  id</>=<green>"b"</>', '<cyan>></>', '<cyan></a></>'],
  ],
] as const)('colours a diff or a document: %j', ([failure, lines]) => {
  expect(detailLines(failure, tags).slice(1)).toEqual(lines)
})

test('the whole failure reads the same in colour, and a published one has no variables', () => {
  const failure: Failure = {
    message: 'RuntimeError: no',
    codeFrame: "> 1 | raise No('a') # 1\n    | ^",
    stack: [
      { ...at(1), name: 'pay', locals: { amount: '1\nLIVETEST x' }, omitted: 2 },
      { ...at(9), code: 'pay()' },
    ],
    causes: [{ relation: 'context', message: 'KeyError', place: at(3) }],
  }
  const lines = detailLines(failure, createPaint(true, true)).map(stripVTControlCharacters)
  expect(lines.join('\n')).toBe(`RuntimeError: no
at a.js:1 in pay
> 1 | raise No('a') # 1
    | ^
  amount = 1\\nLIVETEST x
… 2 more calls
at a.js:9  pay()

While handling: KeyError
at a.js:3`)
  expect(failureText(failure)).toBe(lines.toSpliced(4, 1).join('\n'))
})
