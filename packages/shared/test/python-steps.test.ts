import { describe, expect, test } from 'vitest'
import { hasOtherSteps, namesNewlyTaken } from '../src/ledger/steps.ts'
import type { Loaded } from '../src/ledger/types.ts'
import type { Load, TopLevel } from '../src/outline/types.ts'

const EMPTY = { code: '', hasEffects: false, mayUseThis: [], uses: [] }
const NO_LINKS = { imports: [], exports: [], stars: [], namespaces: [], passes: [] }

/** Of statements such as `import a`, `from a import b` and `def c`, with `;` between them. */
function topOf(code: string): TopLevel {
  const steps = code.split('; ').flatMap((statement): NonNullable<TopLevel['steps']> => {
    const [keyword, first = '', , name = ''] = statement.split(' ')
    if (!keyword) return []
    return [keyword === 'def' ? ['', first, 0] : [first, name, 0]]
  })
  return { ...EMPTY, ...NO_LINKS, steps, binds: steps.flatMap(([module, name]) => (module ? [] : name)) }
}

/** Another file had loaded `other`. Then the test loaded `money`, `shop` and `shop.cart`, which loaded `tax`. */
const RUN: Record<string, [Load | undefined, code?: string]> = {
  'other.py': [['other', 0, 1]],
  'test_cart.py': [['test_cart', 1, 8]],
  'money.py': [['money', 2, 3], 'from decimal import Decimal; def cents'],
  'shop/__init__.py': [['shop', 3, 5], 'from .units import KILO'],
  'shop/units.py': [['shop.units', 4, 5]],
  'shop/cart.py': [['shop.cart', 5, 7]],
  'tax.py': [['tax', 6, 7], 'def rate'],
  'later.py': [['later', 7, 8]],
  'unplaced.py': [undefined],
}

function isStale(id: string, before: string, after: string): boolean {
  const loaded = new Map<string, Loaded>()
  for (const [file, [load, code = '']] of Object.entries(RUN))
    loaded.set(file, { load, outline: { hash: file, rest: '', functions: [], top: topOf(code) } })
  return hasOtherSteps(id, [topOf(before), topOf(after)], loaded, (file) => loaded.get(file)?.outline?.top)
}

describe('a statement added after `import tax`', () => {
  const isStaleWith = (statement: string) => isStale('shop/cart.py', 'import tax', `import tax; ${statement}`)

  test.each([
    ['import tax', 'it is a repeat'],
    ['import money', 'the test had loaded that module'],
    ['from money import cents', 'that module is sure to have the name'],
    ['from tax import rate', 'that module has just loaded, and has the name'],
    ['from . import units', 'the package had loaded that module'],
    ['from .units import KILO', 'the package had taken the same name'],
    ['from decimal import Decimal', 'another module had taken the same name'],
    ['def total', 'it loads nothing'],
  ])('`%s` leaves a result valid: %s', (statement) => {
    expect(isStaleWith(statement)).toBe(false)
  })

  test.each([
    ['import unknown', 'that module never loaded'],
    ['import later', 'that module would load sooner'],
    ['import other', 'only another test file had loaded that module'],
    ['from money import euros', 'the name may be missing'],
    ['from test_cart import helper', 'that module is still loading'],
  ])('`%s` makes a result stale: %s', (statement) => {
    expect(isStaleWith(statement)).toBe(true)
  })
})

test.each([
  ['import tax; import unknown', 'import unknown; import tax', true],
  ['import tax', '', true],
  ['def total; import tax', 'import tax; def total', true],
  ['def total; import money', 'import money; def total', false],
  ['import money; import shop', 'import shop', false],
])('from `%s` to `%s`, a result is stale: %s', (before, after, expected) => {
  expect(isStale('shop/cart.py', before, after)).toBe(expected)
})

test('where it is not known when a module loaded, each new import counts', () => {
  expect(isStale('unplaced.py', '', 'import money')).toBe(true)
})

test('only names that it did not take from the same module are newly taken', () => {
  const before = topOf('from money import cents; from tax import rate')
  const after = topOf('from money import cents; from money import rate; import later; def total')
  expect(namesNewlyTaken(before, after)).toEqual(['rate'])
})
