import { expect, test } from 'vitest'
import { Board } from '../src/model/board.ts'
import { FAILURE, finished, manyFiles, reported, snapshotOf, started, statusOf } from './mock-engine.ts'

const statesOf = ({ files }: Board) =>
  Object.fromEntries([...files].map(([file, { state }]) => [file, state]))

function boardOf(...args: Parameters<Board['reset']>): Board {
  const board = new Board()
  board.reset(...args)
  return board
}

test('tells a file that has never run from one whose result no longer stands', () => {
  const board = boardOf(snapshotOf([], { old: statusOf('idle'), new: { ...statusOf('idle'), reasons: [] } }))
  expect(statesOf(board)).toEqual({ old: 'stale', new: 'idle' })
})

test('follows a batch, in which a deferred pass goes stale and a deferred failure stays red', () => {
  const board = boardOf(snapshotOf(['a', 'b', 'far'], { red: statusOf('failed') }), [
    started(['a', 'b'], ['far', 'red']),
    reported('a', [FAILURE]),
  ])
  expect(board.verdict).toBe('running')
  expect(statesOf(board)).toEqual({ a: 'failed', b: 'running', far: 'stale', red: 'failed' })
  board.apply(reported('b'))
  board.apply(finished({ status: 'failed', verdict: 'red' }))
  expect([board.verdict, board.files.get('b')?.state]).toEqual(['red', 'passed'])
})

test.each(['cancelled', 'errored'] as const)('takes no pass from a batch that is %s', (status) => {
  const events = [started(['a', 'b']), reported('a'), finished({ status, verdict: 'stale' })]
  expect(statesOf(boardOf(snapshotOf(['a', 'b', 'c']), events))).toEqual({
    a: 'stale',
    b: 'stale',
    c: 'passed',
  })
})

test("one runner's pass does not hide another's failure in the same file", () => {
  const failed = reported('a', [FAILURE])
  // An event may be applied twice, on either side of a snapshot.
  const board = boardOf(snapshotOf(['a']), [started(['a']), failed, failed, reported('a', [], 'other')])
  expect(board.files.get('a')).toMatchObject({ state: 'failed', failures: [FAILURE] })
})

test('nothing is green once the engine has stopped', () => {
  const board = boardOf(snapshotOf(['a']), [{ type: 'daemon.stopped' }])
  expect([board.verdict, statesOf(board)]).toEqual(['stale', { a: 'stale' }])
  board.reset()
  expect([board.verdict, statesOf(board)]).toEqual(['off', {}])
})

test('a snapshot of 10,000 files leaves the views only what changed', () => {
  const [removed, broken, ...rest] = manyFiles(100)
  const board = boardOf(snapshotOf(manyFiles(100)))
  const before = new Map(board.files)
  const snapshot = snapshotOf(rest, { [broken!]: statusOf('failed') })
  expect(board.reset(structuredClone(snapshot))).toBe(true)
  expect(board.reset(structuredClone(snapshot))).toBe(false)
  expect([...before.keys()].filter((file) => board.files.get(file) !== before.get(file))).toEqual([
    removed,
    broken,
  ])
})
