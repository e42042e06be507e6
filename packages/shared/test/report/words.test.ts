import { expect, test } from 'vitest'
import type { Reason } from '../../src/plan/types.ts'
import { createPaint } from '../../src/report/color.ts'
import { formatLine } from '../../src/report/line.ts'
import { reasonLines } from '../../src/report/plan-lines.ts'
import { describeReason } from '../../src/report/words.ts'
import { summary } from './fixtures.ts'

const inB = (...functions: string[]): Reason => ({ kind: 'code', path: 'b.ts', functions })

test.each<[Reason, string]>([
  [{ kind: 'code', path: 'a.test.ts', functions: ['anonymous'] }, 'a.test.ts changed'],
  [inB('parse/visit#2', 'parse/anonymous'), 'parse() changed in b.ts'],
  [inB('a', 'exports.b', 'c', 'export D'), 'a(), b() and 1 more changed in b.ts'],
  [inB('anonymous#2', '__vite_ssr_export_default__', '_sfc_main.setup'), 'b.ts changed'],
  [inB('_sfc_render/anonymous', '_sfc_main.setup/add'), 'the template, add() changed in b.ts'],
  [inB('export LIMIT'), 'the export LIMIT changed in b.ts'],
  [{ kind: 'code', path: 'b.py', functions: ['Cart/total#2'] }, 'Cart.total() changed in b.py'],
  [
    { kind: 'code', path: 'b.ts', chain: ['b.ts'], coarse: 'isolate is off' },
    'b.ts changed (the whole file counts: isolate is off)',
  ],
  [{ kind: 'code', path: 'g', chain: ['a', 'b', 'c', 'd', 'e', 'f', 'g'] }, 'g changed, via f (6 levels)'],
  [{ kind: 'code', path: 'B.vue', origin: '_c.scss', functions: ['f'] }, '_c.scss changed, via B.vue'],
  [{ kind: 'code', path: 'b.ts', origin: '' }, 'b.ts now compiles to other code'],
  [{ kind: 'data', path: 'users.json', use: 'read' }, 'users.json changed, which it reads'],
  [{ kind: 'failing', path: 'b.ts' }, 'b.ts changed, and it failed last time'],
  [
    { kind: 'opaque', why: 'starts a process (git)' },
    'it starts a process (git), so any change may affect it',
  ],
])('puts %j into words', (reason, words) => {
  expect(describeReason(reason, 'a.test.ts')).toBe(words)
})

test('each reason is told once, and a long list of files hides no other reason', () => {
  const reasons: Reason[] = [
    inB('f'),
    inB('f', 'g'),
    inB('g'),
    { kind: 'new' },
    { kind: 'new' },
    { kind: 'forced' },
  ]
  const tests = reasons.map((reason, at) => ({ runner: 'js', file: `${at}\n`, reason }))
  const lines = (limit: number) => reasonLines(tests, limit, createPaint(false, false))
  expect(lines(6)).toEqual([
    'ran because f(), g() changed in b.ts',
    '  0\\n  calls f()',
    '  1\\n',
    '  2\\n  calls g()',
    'ran because each has no result yet',
    '  3\\n',
    '  4\\n',
    'ran because you asked for it',
    '  5\\n',
  ])
  expect(lines(2)).toEqual([
    'ran because f(), g() changed in b.ts',
    '  0\\n  calls f()',
    '  and 2 more',
    'ran because each has no result yet',
    '  3\\n',
    '  and 1 more',
    'and 1 more, for other reasons',
  ])
})

test.each([
  [{}, ''],
  [{ reused: 2, verdict: 'red' }, ' reused=2'],
  [{ deferred: 1, verdict: 'stale' }, ' deferred=1 verdict=stale'],
  [{ deferred: 1, verdict: 'red' }, ' deferred=1 verdict=red'],
  [{ reused: 3, deferred: 2, failing: 1, verdict: 'running' }, ' reused=3 deferred=2 failing=1 verdict=red'],
] as const)('the LIVETEST line for %j ends in "%s"', (fields, end) => {
  expect(formatLine(summary(fields))).toBe(
    `LIVETEST batch=batch-3 status=passed files=4 tests=5 passed=5 failed=0 skipped=0 duration=0.2s${end}`,
  )
})
