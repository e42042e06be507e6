import path from 'node:path'
import { expect, test } from 'vitest'
import { checks, livetest, projectOf } from '../../packages/cli/test/cli.ts'
import { JEST, jestFiles } from '../support/jest.ts'
import { startNode } from '../support/process.ts'
import { VITEST, vitestFiles } from '../support/vitest.ts'
import { casesIn } from './support.ts'

const NAME = '<b> & "c", 100%: |\n::error::x'
const TESTS = `test('quietly passes', () => {})
test.skip('waits', () => {})
test(${JSON.stringify(NAME)}, () => {
  throw new Error('bad ]]> \\0 \\x1b[31m \\uffff <i>\\n::warning::y')
})
`
const options = { output: { junitFile: 'out/junit.xml' } }
const onGithub = (root: string) => ({
  GITHUB_ACTIONS: 'true',
  GITHUB_WORKSPACE: path.dirname(root),
  GITHUB_STEP_SUMMARY: path.join(root, '.livetest/summary.md'),
})

test.each([
  ['vitest', [VITEST, 'run', '--reporter=dot'], vitestFiles({ livetest: options })],
  ['jest', [JEST], jestFiles({ reporters: [['live-test-runner/jest-reporter', options]] })],
])(
  "%s's own run gives JUnit, annotations and a summary, in which users' text stays text",
  async (_, args, files) => {
    const project = projectOf({ ...files, 'a.test.js': TESTS })
    const node = startNode(args, { cwd: project.root, env: onGithub(project.root) })
    expect(await node.exit()).toBe(1)
    expect(casesIn(project.read('out/junit.xml'))).toMatchObject([
      { name: 'quietly passes', outcome: undefined },
      { name: 'waits', outcome: 'skipped' },
      { name: NAME, outcome: 'failure', text: expect.stringContaining('bad ]]>') },
    ])
    const place = `file=${path.basename(project.root)}/a.test.js,line=4,col=9`
    expect(node.output()).toContain(
      `\n::error ${place},title=a.test.js > <b> & "c"%2C 100%25%3A |%0A%3A%3Aerror%3A%3Ax::bad ]]>`,
    )
    expect(project.read('.livetest/summary.md')).toContain(
      String.raw`| \<b\> \& "c", 100%\: \|\\n\:\:error\:\:x |`,
    )
    for (const file of ['ledger', 'status.json', 'run.log'])
      expect(project.read(`.livetest/${file}`)).not.toContain('quietly')
  },
)

test('`livetest run` says what ran, why and what that saved, and obeys no command that a test prints', async () => {
  const project = projectOf(checks({ 'a.check': '', 'b.check': '' }))
  await livetest(project, ['run'])
  project.edit({ 'b.check': 'fail' })
  const { stdout } = await livetest(project, ['run'], { env: onGithub(project.root) })
  expect(stdout).toMatch(
    /^::stop-commands::(\S+)\n[^]*\nLIVETEST .*\n::\1::\n\n::error file=.*::it went wrong\n$/,
  )
  expect(project.read('.livetest/summary.md')).toMatch(
    /1 test file reused, which saved [^]*\| b.check \| failed \| .* \| b.check changed \|/,
  )
})
