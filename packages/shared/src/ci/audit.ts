import type { FileResult } from '../adapter.ts'
import { testKey } from '../ledger/types.ts'
import type { TestRef } from '../plan/types.ts'
import type { RanTest } from '../report/record.ts'

/** `flaky`: it gave two results on the same inputs. `wrong`: it kept giving another than the ledger's. */
export interface Finding extends TestRef {
  kind: 'flaky' | 'wrong'
  /** The ledger's result, if it had one that stood, and then that of each run. */
  recorded?: string
  seen: string[]
}

const RERUNS = 2

function outcomeOf({ status, counts, failures }: FileResult): string {
  const names = [...new Set(failures.flatMap(({ test }) => test ?? []))].toSorted()
  const tally = `${counts.passed} passed, ${counts.failed} failed, ${counts.skipped} skipped`
  return `${status} (${tally}${names.length > 0 ? `: ${names.join(', ')}` : ''})`
}

/** Compares a full run with what the ledger vouched for. What differs or fails is run again, to tell why. */
export async function audit(
  vouched: ReadonlyMap<string, FileResult>,
  ran: RanTest[],
  rerun: (tests: TestRef[]) => Promise<RanTest[]>,
): Promise<Finding[]> {
  const suspects = ran.flatMap(({ runner, file, result }) => {
    const before = vouched.get(testKey({ runner, file }))
    const recorded = before && outcomeOf(before)
    const isSuspect = result.status !== 'passed' || (recorded !== undefined && recorded !== outcomeOf(result))
    return isSuspect ? [{ runner, file, recorded, seen: [outcomeOf(result)] }] : []
  })
  const isFlaky = ({ seen }: { seen: string[] }) => new Set(seen).size > 1
  for (let round = 0; round < RERUNS; round++) {
    const open = new Map(suspects.filter((one) => !isFlaky(one)).map((one) => [testKey(one), one]))
    if (open.size === 0) break
    const again = await rerun([...open.values()].map(({ runner, file }) => ({ runner, file })))
    for (const test of again) open.get(testKey(test))?.seen.push(outcomeOf(test.result))
  }
  return suspects
    .filter((one) => isFlaky(one) || (one.recorded !== undefined && one.recorded !== one.seen[0]))
    .map((one) => ({ ...one, kind: isFlaky(one) ? 'flaky' : 'wrong' }))
}

export function describeFinding({ kind, file, recorded, seen }: Finding): string {
  return kind === 'flaky'
    ? `${file} is flaky: on the same inputs it ${[...new Set(seen)].join(', then ')}.`
    : `The ledger had ${file} wrong: it said ${recorded}, but in ${seen.length} runs it ${seen[0]}. ` +
        'It rests on something that no trace shows: declare that in "inputs", or list the file in "alwaysRun".'
}
