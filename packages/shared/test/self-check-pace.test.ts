import { expect, test } from 'vitest'
import { Pace } from '../src/engine/self-check/pace.ts'

const QUIET_MS = 30_000

test('waits until the project has been quiet, and for the time that an earlier engine left to make up', () => {
  const pace = new Pace(QUIET_MS, 100_000)
  pace.noteActivity(10_000)
  expect(pace.delayFor('js', 20_000)).toBe(80_000)
  pace.noteActivity(90_000)
  expect([100_000, 119_999, 120_000, 500_000].map((now) => pace.delayFor('js', now))).toEqual([
    20_000, 1, 0, 0,
  ])
})

test.each([
  { checkMs: 2000, savesEveryMs: 31_000 },
  { checkMs: 20_000, savesEveryMs: 45_000 },
  { checkMs: 20_000, savesEveryMs: 120_000 },
  { checkMs: 600_000, savesEveryMs: 200_000 },
])('takes at most a tenth of a day: checks of $checkMs ms, a save every $savesEveryMs ms', (day) => {
  const pace = new Pace(QUIET_MS, 0)
  let spent = 0
  for (let savedAt = 0; savedAt < 24 * 3_600_000; savedAt += day.savesEveryMs) {
    const nextSave = savedAt + day.savesEveryMs
    pace.noteActivity(savedAt)
    pace.noteSave()
    let now = savedAt
    for (const runner of ['js', 'py']) {
      const start = now + pace.delayFor(runner, now)
      if (start >= nextSave) break
      expect(start).toBeGreaterThanOrEqual(savedAt + QUIET_MS)
      expect(spent).toBeLessThanOrEqual(start / 10)
      now = Math.min(start + day.checkMs, nextSave)
      spent += now - start
      pace.noteCheck(runner, now, now - start, true)
    }
  }
  expect(spent).toBeGreaterThan(10 * day.checkMs)
})

test('a runner whose checks keep being stopped waits for a save, unless callers stopped them', () => {
  const pace = new Pace(0, 0)
  for (let at = 0; at < 3; at++) {
    expect(pace.delayFor('js', at)).toBe(0)
    pace.noteCheck('js', at, 0, true)
    pace.noteCheck('py', at, 0, false)
  }
  expect([pace.delayFor('js', 9), pace.delayFor('py', 9)]).toEqual([Infinity, 0])
  pace.noteSave()
  expect(pace.delayFor('js', 9)).toBe(0)
})
