import { expect, onTestFinished, test } from 'vitest'
import { generatedSubject } from '../../bench/oracle/generated.ts'
import { play } from '../../bench/oracle/play.ts'
import { seeded } from '../../bench/oracle/random.ts'
import { createProject } from '../support/project.ts'
import { asserts, pytestFiles } from '../support/python.ts'

test.each([
  ['vitest', 6],
  ['jest', 6],
  ['pytest', 10],
] as const)(
  'through edits of a generated project, livetest says what %s itself does',
  { timeout: 180_000 },
  async (runner, lanes) => {
    const random = seeded(`1 ${runner}`)
    const subject = generatedSubject(runner, lanes, random)
    onTestFinished(() => subject.project.remove())
    const tally = await play(subject, { saves: 3, random })
    expect(tally).toMatchObject({ missed: [], falseRed: [] })
    expect(Math.min(tally.breaking, tally.reused)).toBeGreaterThan(0)
  },
)

test('the oracle notices a pass that rests on something which livetest does not watch', async () => {
  const project = createProject({
    ...pytestFiles(),
    '.livetest/answer': '1',
    'test_hidden.py': asserts('import pathlib', 'pathlib.Path(".livetest/answer").read_text() == "1"'),
  })
  onTestFinished(() => project.remove())
  const mutate = () => ({ kind: 'data', edit: { '.livetest/answer': '2' } })
  const tally = await play(
    { runner: 'pytest', project, lanes: [''], mutate },
    { saves: 1, random: seeded('') },
  )
  expect(tally.missed).toEqual([expect.stringContaining('test_hidden.py is passed, but should be failed')])
})
