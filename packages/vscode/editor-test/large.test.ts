import path from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { createProject } from '../../../test/support/project.ts'
import {
  FAILURE,
  finished,
  manyFiles,
  mockEngine,
  reported,
  snapshotOf,
  started,
  statusOf,
} from '../test/mock-engine.ts'
import { type Editor, ROWS, openEditor } from './editor.ts'

/** Around the editor's own pause between two refreshes, and well past it. */
const BATCH_MS = [20, 100, 190, 250, 500]
const BETWEEN_SAVES_MS = 1200

const project = createProject({ 'large/package.json': '{}', 'small/package.json': '{}' })
const sizes = { large: manyFiles(100), small: manyFiles(1).slice(0, 4) }
let editor: Editor

const shows = (selector: string) => expect.poll(() => editor.text(selector))

beforeAll(async () => {
  editor = await openEditor(['small', 'large'].map((name) => path.join(project.root, name)))
})
afterEach(async ({ task }) => {
  if (task.result?.state === 'fail') await editor.screenshot('failure')
})
afterAll(async () => {
  await editor?.close()
  project.remove()
})

/** The time at which the panel next has, or no longer has, this text. The page watches, so no polling is counted. */
async function watchFor(text: string, isThere: boolean): Promise<() => Promise<number>> {
  await editor.page.evaluate(`void (window.seen = new Promise((resolve) => {
    const panel = document.querySelector('.sidebar')
    const observer = new MutationObserver(() => {
      if (panel.textContent.includes(${JSON.stringify(text)}) === ${isThere}) resolve(Date.now()), observer.disconnect()
    })
    observer.observe(panel, { subtree: true, childList: true, characterData: true })
  }))`)
  return () => editor.page.evaluate('window.seen')
}

// The delays are printed and not asserted, as they depend on the machine.
test.each(['small', 'large'] as const)('follows the batches of a %s project beside another', async (name) => {
  const files = sizes[name]
  const snapshot = snapshotOf(files)
  await editor.page.evaluate(`window.longest = 0, new PerformanceObserver((list) => {
    window.longest = Math.max(window.longest, ...list.getEntries().map(({ duration }) => duration))
  }).observe({ type: 'longtask' })`)
  const engine = await mockEngine(path.join(project.root, name), snapshot)
  await shows(ROWS).toContain(`${name} ${files.length} passed`)
  await shows(ROWS).toMatch(/no engine Start daemon|small no engine/)
  const file = files[0]!

  const delays: number[] = []
  for (let round = 0; round < 20; round++) {
    const isRed = round % 2 === 0
    await setTimeout(BETWEEN_SAVES_MS)
    const seen = await watchFor(isRed ? '1 failed' : `${files.length} passed`, true)
    engine.emit(started([file]))
    await setTimeout(BATCH_MS[round % BATCH_MS.length])
    snapshot.files[file] = statusOf(isRed ? 'failed' : 'passed')
    snapshot.verdict = isRed ? 'red' : 'green'
    const endedAt = Date.now()
    engine.emit(reported(file, isRed ? [FAILURE] : []))
    engine.emit(finished({ status: isRed ? 'failed' : 'passed', verdict: snapshot.verdict }))
    delays.push((await seen()) - endedAt)
  }
  console.log(`${files.length} files, ms from a batch's end to the panel: ${delays.join(' ')}`)

  await setTimeout(BETWEEN_SAVES_MS)
  engine.emit(started(files))
  await shows(ROWS).toContain(`${files.length} running`)
  const failure = { test: '$(pass) <b>bold</b> **text**', message: '[link](command:none)' }
  const seen = await watchFor(`1 failed, ${files.length - 1} passed`, true)
  for (const [index, one] of files.entries()) {
    engine.emit(reported(one, one === file ? [failure] : []))
    if (index % 20 === 0) await setTimeout(10)
  }
  Object.assign(snapshot, { verdict: 'red' }).files[file] = { ...statusOf('failed'), failures: [failure] }
  const endedAt = Date.now()
  engine.emit(finished({ status: 'failed', verdict: 'red' }))
  console.log(`after a batch of all ${files.length}: ${(await seen()) - endedAt} ms`)
  await shows(ROWS).toContain(`${failure.test} ${failure.message}`)
  await shows('.statusbar').toContain(`${name}: 1 failed`)
  console.log(`longest task in the window: ${await editor.page.evaluate<number>('window.longest')} ms`)
  await editor.screenshot(name)

  const gone = await watchFor('passed', false)
  const stoppedAt = Date.now()
  await engine.stop()
  console.log(`after the engine's stop: ${(await gone()) - stoppedAt} ms`)
  await shows('.statusbar').toContain(`${name}: no engine`)
})
