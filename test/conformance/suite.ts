import { beforeAll, describe, onTestFinished, test } from 'vitest'
import type { Host } from '../support/watcher.ts'
import { inFolder } from './case.ts'
import type { Pair } from './pairs.ts'
import { close, play, startGreen } from './play.ts'

/** Declares a test for each of the pair's cases. */
export function testCases(pair: Pair): void {
  // Starting a host costs far more than playing a case, so most cases share one.
  const shared = pair.cases.filter((one) => !one.alone).map((one, index) => inFolder(`case-${index}`, one))
  const size = pair.casesPerProject ?? Math.max(shared.length, 1)
  const groups = Array.from({ length: Math.ceil(shared.length / size) }, (_, at) => ({
    cases: shared.slice(at * size, (at + 1) * size),
  }))
  describe.each(groups)('side by side', ({ cases }) => {
    let host: Host

    beforeAll(async () => {
      host = await startGreen(pair, Object.fromEntries(cases.flatMap((one) => Object.entries(one.files))))
      return () => close(host)
    })

    for (const one of cases) test(one.name, () => play(host, one))
  })

  for (const one of pair.cases.filter(({ alone }) => alone)) {
    test(one.name, async () => {
      const host = await startGreen(pair, one.files, one.alone)
      onTestFinished(() => close(host))
      await play(host, one)
    })
  }
}
