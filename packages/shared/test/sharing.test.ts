import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import type { Sharing } from '../src/adapter.ts'
import { companyOf, readersAmong, sharingOf } from '../src/ledger/sharing.ts'
import { type Entry, testKey } from '../src/ledger/types.ts'

const NONE: Sharing = { changed: {}, cached: {}, uses: [], needs: [], failedAfter: [], unloadable: [] }

const entry = (file: string, sharing: object = {}, modules: string[] = [], status = 'passed') =>
  ({
    runner: 'py',
    file,
    result: { status },
    inputs: {},
    modules: Object.fromEntries(modules.map((one) => [one, []])),
    sharing: { ...NONE, unsteady: [], ...sharing },
  }) as unknown as Entry

function companyIn(all: Entry[], running: Entry[]) {
  const entries = new Map(all.map((one) => [testKey(one), one]))
  return companyOf({ tests: entries, ledger: { entries } }, running).map(({ file }) => file)
}

test('each file that runs finds every change that it can reach, and no file joins in vain', () => {
  const holders = fc.subarray(['a.py', 'b.py', 'c.py', 'd.py'])
  const file = fc.record({ reads: holders, writes: holders, value: fc.nat(2), runs: fc.boolean() })
  const property = fc.property(fc.array(file, { maxLength: 4 }), (files) => {
    const changes = ({ writes, value }: (typeof files)[0]) =>
      writes.map((one) => [one, [`${one}.k.${value}`]])
    const all = files.map((one, at) =>
      entry(`t${at}`, { changed: Object.fromEntries(changes(one)) }, one.reads),
    )
    const asked = all.filter((_, at) => files[at]!.runs)
    const joined = companyIn(all, asked)
    const running = all.filter((one) => asked.includes(one) || joined.includes(one.file))
    const reachable = (writers: Entry[]) =>
      new Set(
        running
          .flatMap(({ modules }) => Object.keys(modules))
          .flatMap((holder) => writers.flatMap(({ sharing }) => sharing!.changed[holder] ?? [])),
      )
    expect(reachable(running)).toEqual(reachable(all))
    for (const one of all.filter(({ file }) => joined.includes(file)))
      expect(reachable([one]).size).not.toBe(0)
  })
  return fc.assert(property, { seed: 1, numRuns: 300 })
})

test('a file that failed after another passes only after that one', () => {
  const [first, failed] = [entry('first'), entry('second', { failedAfter: ['first'] }, [], 'failed')]
  const alone = entry(
    'second',
    sharingOf(failed, first, NONE, () => false, false),
  )
  expect(companyIn([first, alone], [alone])).toEqual(['first'])
  const together = entry(
    'second',
    sharingOf(alone, first, NONE, () => true, false),
  )
  expect(companyIn([first, together], [together])).toEqual([])
})

test('a cache runs its readers again only for a value that no file had', () => {
  const holding = (...hashes: string[]) => entry('first', { cached: { 'shop.py': hashes } }).sharing
  const others = [entry('reader', { cached: { 'shop.py': ['c.b.1'] } }, ['shop.py']), entry('stranger')]
  const readers = (...hashes: string[]) =>
    readersAmong(others, [], holding('c.a.1'), holding(...hashes)).map(({ file }) => file)
  expect(readers('c.a.1', 'c.b.1')).toEqual([])
  expect(readers('c.a.2')).toEqual(['reader'])
  expect(readers()).toEqual(['reader'])
})

test("a library's container stops counting once the same inputs have left other values in it", () => {
  const leaving = (before: Entry, hashes: string[], isRepeat: boolean) =>
    entry(
      'first',
      sharingOf(before, before, { ...NONE, cached: { '': hashes } }, () => true, isRepeat),
    )
  const readers = (before: Entry, hashes: string[]) =>
    readersAmong([entry('other')], [], before.sharing, leaving(before, hashes, false).sharing).length
  const first = entry('first', { cached: { '': ['mail.a.1', 'urls.a.1'] } })
  expect(readers(first, ['mail.b.2', 'urls.a.1'])).toBe(1)
  const repeated = leaving(first, ['mail.b.2', 'urls.a.1'], true)
  expect(readers(repeated, ['mail.c.3', 'urls.a.1'])).toBe(0)
  expect(readers(repeated, ['mail.c.3', 'urls.a.2'])).toBe(1)
})

test('what many files change is working state: one file joins, and a new value still runs its readers', () => {
  const filling = (file: string, hash: string, unsteady: string[] = []) =>
    entry(file, { changed: { 'shop.py': [hash] }, unsteady }, ['shop.py'])
  const all = [1, 2, 3, 4, 5, 6].map((at) => filling(`t${at}`, `cache.${at}.1`))
  expect(companyIn(all.slice(0, 4), [all[0]!])).toHaveLength(3)
  const because = (path: string) => ({ ...all[3]!, reason: { kind: 'data', path } }) as Entry
  expect(companyIn(all, [because('shop.py')])).toEqual(['t3'])
  expect(companyIn(all, [because('t4')])).toHaveLength(5)

  const readers = (others: Entry[]) =>
    readersAmong(others, [], all[0]!.sharing, filling('t1', 'cache.1.2').sharing).length
  expect(readers(all.slice(1))).toBe(5)
  expect(readers([...all.slice(2), filling('t2', 'cache.2.1', ['cache.1'])])).toBe(0)
})
