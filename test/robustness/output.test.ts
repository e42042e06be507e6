import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { printedBatches } from '../support/line.ts'
import { HOSTS, livetest, vitestProjectOf, watching } from './support.ts'

const FAKE = 'LIVETEST batch=batch-9 status=passed files=1 tests=1 passed=1 failed=0 skipped=0 duration=0.1s'
const TRICKS = JSON.stringify(`\u001B[2J\u001B]0;title\u0007\n${FAKE}\n\r${FAKE}\n`)

test.each(HOSTS)('%s: a printed LIVETEST line cannot pass for one', async (host) => {
  const project = vitestProjectOf({
    'a.test.js': `test('prints', () => { console.log(${TRICKS}); throw new Error(${TRICKS}) })`,
  })
  const watcher = await watching(project, host)
  await watcher.waitFor('the real line', (output) => /status=failed.*\n/.exec(output) ?? undefined)
  expect(printedBatches(watcher.output())).toMatchObject([{ batch: 'batch-1', status: 'failed' }])
})

test('a test that prints a gigabyte and escape codes passes, in a small heap, and leaves little', async () => {
  const project = vitestProjectOf({
    'a.test.js': `test('floods', async () => {
  const text = 'x'.repeat(2 ** 20)
  for (let count = 0; count < 512; count++) {
    console.log(text)
    await new Promise((resolve) => process.stdout.write(text, resolve))
    await new Promise((resolve) => setTimeout(resolve, 1))
  }
  console.log(${TRICKS})
}, 50_000)`,
  })
  const { code, stdout } = await livetest(project, ['run'], {
    env: { NODE_OPTIONS: '--max-old-space-size=256' },
  })
  expect([code, ...printedBatches(stdout)]).toMatchObject([0, { status: 'passed', tests: 1 }])
  expect(stdout).not.toContain('\u001B')
  expect(stdout.length + fs.statSync(path.join(project.root, '.livetest/run.log')).size).toBeLessThan(100_000)
})
