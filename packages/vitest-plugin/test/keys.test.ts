import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { startInTerminal } from '../../../test/support/terminal.ts'
import { VITEST } from '../../../test/support/vitest.ts'
import { breakAdd, fixAdd, runOnce, sums, vitestProject } from './fixtures.ts'

const childrenOf = (pid: number) =>
  execFileSync('ps', ['-A', '-o', 'pid=,ppid='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number))
    .flatMap(([child, parent]) => (parent === pid ? [child!] : []))

const isRunning = (pid: number) =>
  execFileSync('ps', ['-A', '-o', 'pid=,stat='], { encoding: 'utf8' }).match(
    new RegExp(`^ *${pid} +[^Z ]`, 'm'),
  )

test('the watch keys work after a start that ran nothing, and q leaves no worker', async () => {
  const snapshot = "import { add } from './sums'\ntest('snap', () => expect(add(5, 1)).toMatchSnapshot())"
  const project = vitestProject({ ...sums, 'snap.test.ts': snapshot })
  await runOnce(project)
  const terminal = startInTerminal(project, [VITEST, '--watch'])
  expect(await terminal.next()).toMatchObject({ status: 'passed', files: 0 })
  expect(await terminal.press('r')).toMatchObject({ status: 'passed', files: 3 })
  project.edit(breakAdd)
  expect(await terminal.next()).toMatchObject({ files: 2, failed: 2 })
  expect(await terminal.press('f')).toMatchObject({ files: 2, failed: 2 })
  expect(await terminal.press('u')).toMatchObject({ failed: 1 })
  expect(project.read('__snapshots__/snap.test.ts.snap')).toContain('`4`')
  project.edit(fixAdd)
  expect(await terminal.next()).toMatchObject({ files: 2, failed: 1 })
  expect(await terminal.press('u')).toMatchObject({ status: 'passed', failing: 0 })

  await terminal.type('p', 'filename pattern')
  await terminal.type('double', 'double')
  expect(await terminal.press('\r')).toMatchObject({ status: 'passed', files: 1 })
  expect(await terminal.press('a')).toMatchObject({ files: 3, passed: 3 })
  await terminal.type('t', 'test name pattern')
  await terminal.type('snap', 'snap')
  expect(await terminal.press('\r')).toMatchObject({ passed: 1 })
  expect(await terminal.press('a')).toMatchObject({ files: 3 })

  const family = [terminal.pid]
  for (const pid of family) family.push(...childrenOf(pid))
  terminal.stdin.write('q')
  await terminal.exit()
  expect(terminal.output()).not.toContain('prevents')
  await expect.poll(() => family.filter(isRunning), { timeout: 10_000 }).toEqual([])
})
