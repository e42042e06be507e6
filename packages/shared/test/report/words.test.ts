import { expect, test } from 'vitest'
import type { Reason } from '../../src/plan/types.ts'
import { formatLine } from '../../src/report/line.ts'
import { describeReason } from '../../src/report/words.ts'
import { summary } from './fixtures.ts'

test.each<[Reason, string]>([
  [{ kind: 'code', path: 'a.test.ts' }, 'a.test.ts changed'],
  [{ kind: 'code', path: 'b.ts' }, 'it rests on b.ts, which changed'],
  [
    { kind: 'code', path: 'b.ts', chain: ['b.ts'], functions: ['parse/visit#2'] },
    'b.ts changed; it enters parse/visit#2()',
  ],
  [
    { kind: 'code', path: 'b.ts', chain: ['a.ts', 'b.ts'], coarse: 'isolate is off' },
    'a.ts imports b.ts (1 level); the whole file counts, as isolate is off',
  ],
  [
    { kind: 'code', path: 'g', chain: ['a', 'b', 'c', 'd', 'e', 'f', 'g'] },
    'a imports g via b, c, d and 2 more (6 levels)',
  ],
  [{ kind: 'data', path: 'users.json', use: 'read' }, 'it reads users.json, which changed'],
  [{ kind: 'failing', path: 'b.ts' }, 'it failed last time, and b.ts changed'],
  [
    { kind: 'opaque', why: 'starts a process (git)' },
    'it starts a process (git), so any change may reach it',
  ],
])('puts %j into words', (reason, words) => {
  expect(describeReason(reason, 'a.test.ts')).toBe(words)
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
