import { EARLIER_FAILURE } from '../marks.ts'
import type { Row } from './journal.ts'
import type { Entry } from './types.ts'

// Test files that share a barrel rest on the same thousands of modules and inputs. Each such pair is stored once,
// in a row before the entries that refer to it by number, and so is also held once in memory.

const SHARED = 'shared'

type Pair = [key: string, value: unknown]
type Packed = Omit<Entry, 'inputs' | 'modules'> & { inputs: number[]; modules: number[] }

/** The rows as they are stored. */
export function packRows(rows: Row[]): Row[] {
  const pairs: Pair[] = []
  const numbers = new Map<string, number>()
  const numberOf = (pair: Pair) => {
    const text = `${pair[0]}\0${String(pair[1])}`
    if (!numbers.has(text)) numbers.set(text, pairs.push(pair) - 1)
    return numbers.get(text)!
  }
  const packed = rows.map((row): Row => {
    const [table, key, value] = row
    if (table !== 'entries' || value === undefined) return row
    const { inputs, modules, result, ...rest } = value as Entry
    // Messages and diffs can hold secrets, and a failing file runs again before anyone needs them.
    const failures = result.failures.map(({ test, place }) => ({
      test,
      place,
      message: EARLIER_FAILURE,
    }))
    const [ownInputs, ownModules] = [inputs, modules].map((record) => Object.entries(record).map(numberOf))
    return [
      table,
      key,
      { ...rest, result: { ...result, failures, output: undefined }, inputs: ownInputs, modules: ownModules },
    ]
  })
  return pairs.length > 0 ? [[SHARED, '', pairs], ...packed] : packed
}

export function unpackRows(rows: Row[]): Row[] {
  let pairs: Pair[] = []
  const recordOf = (numbers: number[]) => {
    const record: Record<string, unknown> = {}
    for (const at of numbers) record[pairs[at]![0]] = pairs[at]![1]
    return record
  }
  return rows.flatMap((row): Row[] => {
    const [table, key, value] = row
    if (table === SHARED) pairs = value as Pair[]
    if (table !== 'entries' || value === undefined) return table === SHARED ? [] : [row]
    const entry = value as Packed
    return [[table, key, { ...entry, inputs: recordOf(entry.inputs), modules: recordOf(entry.modules) }]]
  })
}
