import * as fc from 'fast-check'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import type { DebounceConfig } from '../src/config/types.ts'
import { createDebounce } from '../src/engine/debounce.ts'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

/** Saves at the given times, and returns each firing with its time. */
function play(mode: DebounceConfig['mode'], saves: number[]): [string, number][] {
  const start = Date.now()
  const fired: [string, number][] = []
  const debounce = createDebounce({ mode, idleMs: 10, maxBatchWindowMs: 25 }, (trigger) =>
    fired.push([trigger, Date.now() - start]),
  )
  for (const time of saves) {
    vi.advanceTimersByTime(start + time - Date.now())
    debounce.push()
  }
  vi.runAllTimers()
  return fired
}

const BURST = [0, 8, 16, 24, 32]

test('idle waits for a pause, however long the burst', () => {
  expect(play('idle', BURST)).toEqual([['idle', 42]])
})

test('batch waits a fixed window from the first save', () => {
  expect(play('batch', BURST)).toEqual([
    ['batch', 25],
    ['batch', 57],
  ])
})

test('both fires for whichever ends first', () => {
  expect(play('both', BURST)).toEqual([
    ['batch', 25],
    ['idle', 42],
  ])
})

test('cancel forgets the saves so far, and later ones still fire', () => {
  const fire = vi.fn<() => void>()
  const debounce = createDebounce({ mode: 'both', idleMs: 10, maxBatchWindowMs: 5 }, fire)
  debounce.push()
  debounce.cancel()
  expect(vi.getTimerCount()).toBe(0)
  debounce.push()
  vi.runAllTimers()
  expect(fire.mock.calls).toEqual([['batch']])
})

test('the last save is always followed by exactly one firing', () => {
  const modes = fc.constantFrom('idle', 'batch', 'both')
  const saves = fc.array(fc.nat(100), { minLength: 1 }).map((times) => times.toSorted((a, b) => a - b))
  return fc.assert(
    fc.property(modes, saves, (mode, times) => {
      expect(play(mode, times).filter(([, time]) => time > Math.max(...times))).toHaveLength(1)
    }),
    { seed: 1 },
  )
})
