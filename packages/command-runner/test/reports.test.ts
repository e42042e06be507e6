import { expect, test } from 'vitest'
import { runnerWith } from './support.ts'

const GREEN = '<testsuite><testcase name="a"/></testsuite>'

async function judged(report: string | undefined, code = 0) {
  const write =
    report === undefined ? '' : `require('fs').writeFileSync(process.argv[2], ${JSON.stringify(report)});`
  const files = { 'tool.cjs': `${write} process.exit(${code})`, 'src/A.cs': '' }
  return (await (await runnerWith(files, { args: ['tool.cjs', '{junit}'] })).results())[0]!
}

test("reads Node's own JUnit report", async () => {
  const source = `import { test } from 'node:test'
    test('good', () => {})
    test('later', { skip: true }, () => {})
    test('bad <é>', () => { throw new Error('wrong sum') })`
  const args = ['--test', '--test-reporter=junit', '--test-reporter-destination={junit}', '{file}']
  const { results } = await runnerWith({ 'a b.mjs': source }, { args, testMatch: ['*.mjs'] })
  expect(await results()).toMatchObject([
    {
      status: 'failed',
      counts: { passed: 1, failed: 1, skipped: 1 },
      failures: [
        {
          test: 'bad <é>',
          message: expect.stringContaining('wrong sum'),
          place: { file: 'a b.mjs', line: 4 },
        },
      ],
    },
  ])
})

test.each([
  ['green', GREEN, 0, 'passed'],
  [
    'green, with a BOM, CRLF and colour',
    '\uFEFF<?xml version="1.0"?>\r\n<testsuite><testcase name="\x1b[1ma"/></testsuite>',
    0,
    'passed',
  ],
  ['green, but the exit code is not', GREEN, 1, 'failed'],
  [
    'red, but the exit code is not',
    '<testsuite><testcase name="a"><error/></testcase></testsuite>',
    0,
    'failed',
  ],
  ['red outside any test', '<testsuites><testsuite name="a" errors="1"/></testsuites>', 0, 'failed'],
  ['missing', undefined, 0, 'errored'],
  ['missing, after a failure', undefined, 1, 'failed'],
  ['empty', '', 0, 'errored'],
  ['cut short', GREEN.slice(0, -5), 0, 'errored'],
  ['of another kind', '<coverage/>', 0, 'errored'],
])('a report that is %s', async (_, report, code, status) => {
  expect((await judged(report, code)).status).toBe(status)
})

test("an earlier run's report is never read", async () => {
  const tool = `const fs = require('fs')
    if (!fs.existsSync('ran')) fs.writeFileSync(process.argv[2], '${GREEN}')
    fs.writeFileSync('ran', '')`
  const { results } = await runnerWith({ 'tool.cjs': tool }, { args: ['tool.cjs', '{junit}'] })
  expect([...(await results()), ...(await results())]).toMatchObject([
    { status: 'passed' },
    { status: 'errored' },
  ])
})

test('reads TRX', async () => {
  const report = `<TestRun xmlns="http://microsoft.com/schemas/VisualStudio/TeamTest/2010"><Results>
    <UnitTestResult testName="A.Good" outcome="Passed"/>
    <UnitTestResult testName="A.Later" outcome="NotExecuted"/>
    <UnitTestResult testName="A.Bad" outcome="Failed"><Output><ErrorInfo>
      <Message>wrong sum</Message><StackTrace>at A.Bad() in src/A.cs:line 9</StackTrace>
    </ErrorInfo></Output></UnitTestResult>
  </Results></TestRun>`
  expect(await judged(report, 1)).toMatchObject({
    counts: { passed: 1, failed: 1, skipped: 1 },
    failures: [{ test: 'A.Bad', place: { file: 'src/A.cs', line: 9 } }],
  })
})
