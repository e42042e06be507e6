import os from 'node:os'
import { expect, test } from 'vitest'
import { inputFilter, traceOf } from '../src/trace/to-inputs.ts'

const temp = os.tmpdir()
const IDLE = { read: [], probed: [], listed: [], walked: [], written: [], env: [], programs: [] }

test.each([
  ['/home/app', '/home/app/data.json', true],
  ['/home/app', '/home/app/.github/ci.yml', true],
  ['/home/app', '/etc/hosts', true],
  ['/home/app', '/home/app/.git/HEAD', true],
  ['/home/app', '/home/app/.livetest/ledger', false],
  ['/home/app', '/proc/self/status', false],
  ['/home/app', `${temp}/scratch`, false],
  ['/dev/app', '/dev/app/data.json', true],
  ['/home/.git/app', '/home/.git/app/data.json', true],
  [`${temp}/repo/app`, `${temp}/repo/lib/data.json`, true],
  [`${temp}/repo/app`, `${temp}/repo-scratch/data.json`, false],
])('for a project at %s, %s is an input: %s', (root, file, isInput) => {
  expect(inputFilter(root)(file)).toBe(isInput)
})

test.each([
  [{ read: ['/home/app/price.json'] }, ['file:price.json', 'name:price']],
  [{ probed: ['/home/app/a.snap'], written: ['/home/app/a.snap'] }, ['file:a.snap']],
  [{ probed: ['/home/app/.env'] }, ['probe:.env']],
  [{ listed: ['/home/app'], walked: ['/home/lib'] }, ['list:.', 'tree:../lib']],
  [{}, ['env:TZ', 'env:NODE_OPTIONS']],
])('a test that did %j rests on %j', (did, inputs) => {
  expect(traceOf('/home/app', { ...IDLE, ...did }, () => true).inputs).toEqual(expect.arrayContaining(inputs))
})
