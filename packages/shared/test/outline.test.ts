import inspector from 'node:inspector/promises'
import vm from 'node:vm'
import * as fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { changedFor } from '../src/outline/compare.ts'
import { enteredFunctions } from '../src/outline/entered.ts'
import { outlineJavaScript } from '../src/outline/javascript.ts'

const changeOf = (before: string, after: string, use: Parameters<typeof changedFor>[0] = 'all') =>
  changedFor(use, outlineJavaScript(before).outline, outlineJavaScript(after).outline)

/** Programs with a space between each two tokens, and `$` where an expression goes. */
const FORMS = [
  '( $ + $ )',
  'f ( $ , $ )',
  '( a => $ )',
  '( a => b => $ )',
  '( function ( a = $ ) { return $ ; } )',
  '( class { x = $ ; get y ( ) { $ ; } static { $ ; } } )',
  '( { * g ( ) { $ ; } } )',
]
const ATOMS = ['1', '2', 'a', '""', '";"', '``', '`;`', '/a/', '"//"']
const { expression } = fc.letrec<{ expression: string }>((tie) => ({
  expression: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(...ATOMS),
    fc
      .tuple(fc.constantFrom(...FORMS), tie('expression'), tie('expression'), tie('expression'))
      .map(([form, ...parts]) => parts.reduce((code, part) => code.replace('$', part), form)),
  ),
}))

test('a change to any token changes the outline', () => {
  const property = fc.property(expression, fc.nat(), fc.constantFrom(...ATOMS), (code, pick, atom) => {
    const tokens = code.split(' ')
    const at = pick % tokens.length
    fc.pre(tokens[at] !== atom)
    expect(changeOf(code, tokens.with(at, atom).join(' '))).not.toEqual([])
  })
  return fc.assert(property, { seed: 1, numRuns: 1000 })
})

test('comments and layout never do', () => {
  const gaps = fc.array(fc.constantFrom(' ', '\t ', ' /* a */ ', '\r\n', ' // b\n'), { minLength: 1 })
  const property = fc.property(expression, gaps, (code, spaces) => {
    const tokens = code.split(' ')
    const isTight = (at: number) => tokens[at] === 'return' || tokens[at + 1] === '=>'
    const spread = tokens.map((token, at) => token + (isTight(at) ? ' ' : spaces[at % spaces.length]!))
    expect(changeOf(code, spread.join(''))).toEqual([])
  })
  return fc.assert(property, { seed: 1, numRuns: 300 })
})

test.each([
  ['function f() { return 1 }', 'function f() { return\n1 }', ['f']],
  ['function f() { a.join(``) }', 'function f() { a.join(`;`) }', ['f']],
  ['function f() { const g = () => 1 }', 'function f() { const g = () => 2 }', ['f/g']],
  ['function f(a) {}', 'function f(a, b) {}', 'rest'],
  ['function f() { 1 }', 'function f() { let a, a }', 'rest'],
])('%j to %j changes %j', (before, after, changed) => {
  expect(changeOf(before, after)).toEqual(changed)
})

test('only what a run used counts', () => {
  const code = 'function f() { 1 } function g() { 2 }'
  expect(changeOf(code, code.replace('2', '3'), [0])).toEqual([])
  expect(changeOf(code, `${code} `, 'text')).toBe('rest')
})

/** A definition of `x`, and ways to use it. Every function's body begins with a `hit`. */
const SHAPES = [
  ['function x() { hit(); function y() { hit() } return y }', 'x()', 'x()()'],
  ['const x = a => (hit(), b => (hit(), c => hit()))', 'x()', 'x()()', 'x()()()'],
  ['const x = (a = hit) => hit() ?? (b => hit())', 'x()', 'x()()'],
  ['const x = a => hit() ?? function () { hit() }', 'x()', 'x()()'],
  ['const x = a => hit() ? 0 : b => hit() ? 0 : c => hit()', 'x()', 'x()()', 'x()()()'],
  ['function x(a = () => hit()) { hit(); return a }', 'x()', 'x()()', 'x(1)'],
  ['function* x() { hit(); yield () => hit() }', 'x().next()', 'x().next().value()'],
  ['const x = { get a() { hit() }, set a(v) { hit() }, async b() { hit() } }', 'x.a', 'x.a = 1', 'x.b()'],
  [
    'class x { a = () => hit(); constructor() { hit() } static b() { hit() } static c = () => hit() }',
    'new x().a()',
    'x.b()',
    'x.c()',
  ],
  ['const x = B => hit() ?? class extends B { a = 1; static b = () => hit() }', 'x(Object)', 'x(Object).b()'],
]

test("the functions entered, by V8's coverage, are those that ran", async () => {
  const session = new inspector.Session()
  session.connect()
  onTestFinished(() => session.disconnect())
  await session.post('Profiler.enable')
  await session.post('Profiler.startPreciseCoverage', { callCount: false, detailed: false })
  const block = fc
    .constantFrom(...SHAPES)
    .chain(([shape, ...uses]) => fc.subarray(uses).map((used) => `{ ${shape}; ${used.join('; ')} }`))
  let scripts = 0
  const property = fc.asyncProperty(fc.array(block, { minLength: 1, maxLength: 4 }), async (blocks) => {
    let count = 0
    const code = blocks.join('\n/* é 😀 */').replaceAll('hit()', () => `hit(${count++})`)
    const [prefix, filename] = ['"use strict"; (hit) => {', `outline-${scripts++}.js`]
    const hits = new Set<number>()
    const main = vm.runInThisContext(`${prefix}${code}}`, { filename })
    main((index: number) => void hits.add(index))
    const { result } = await session.post('Profiler.takePreciseCoverage')
    const ranges = result.find(({ url }) => url === filename)!.functions.flatMap((one) => one.ranges)
    const unentered = ranges.flatMap((range) =>
      range.count === 0 ? [range.startOffset, range.endOffset] : [],
    )
    const entered = enteredFunctions(outlineJavaScript(code).spans, unentered, prefix.length)
    expect(entered).toEqual(expect.arrayContaining([...hits]))
    // V8 says nothing of a function in the parameters of one that was not entered, so it counts as entered.
    if (!code.includes('(a = () =>')) expect(entered).toHaveLength(hits.size)
  })
  await fc.assert(property, { seed: 1, numRuns: 150 })
})
