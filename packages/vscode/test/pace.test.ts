import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Pace } from '../src/model/pace.ts'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

test.each([5, 150, 230, 900, 1100, 3050])('shows the end of a %i ms batch at once', async (length) => {
  const refreshes: number[] = []
  let state = 'running'
  let shown = ''
  const pace = new Pace(() => {
    refreshes.push(Date.now())
    void pace.ready().then(() => (shown = state))
  })
  for (let passed = 0; passed < length; passed += 5) {
    pace.changed(false)
    await vi.advanceTimersByTimeAsync(5)
  }
  state = 'finished'
  pace.changed(true)
  await vi.advanceTimersByTimeAsync(0)
  expect(shown).toBe('finished')
  // Any closer, and the editor would put the refresh off.
  expect(refreshes.filter((at, index) => at - (refreshes[index - 1] ?? 0) <= 200)).toEqual([])
})
