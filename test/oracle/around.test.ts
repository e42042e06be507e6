import { expect, test } from 'vitest'
import { playAround } from '../../bench/oracle/around/play.ts'
import { seeded } from '../../bench/oracle/random.ts'

const SAVES = 6

test.each(['vitest', 'jest'] as const)(
  'through edits of configs, set-up and variables, livetest says what %s itself does',
  async (runner) => {
    const tally = await playAround(runner, { saves: SAVES, random: seeded(`1 around-${runner}`) })
    expect(tally).toMatchObject({ breaking: SAVES, missed: [], falseRed: [] })
  },
)
