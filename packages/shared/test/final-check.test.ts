import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { canFailRun, fileCanFailRun } from '../src/failing-code.ts'
import { nodeCheck, withFinalCheck } from '../src/final-check.ts'
import { started } from './engine/project.ts'
import { tempFolder } from './temp-folder.ts'

/** A project after its first batch, whose runner's own command is this script. */
async function checked(script: string, { passes = true, flags = [] as string[] } = {}) {
  const folder = tempFolder({
    'command.cjs': `require('fs').writeFileSync(process.env.ARGS, JSON.stringify(process.argv.slice(2))); ${script}`,
  })
  const ARGS = path.join(folder, 'args.json')
  const args = [path.join(folder, 'command.cjs'), ...flags]
  const check = nodeCheck({ file: 'runner.config', args, env: { ARGS }, reportsFlag: '--reports' })
  const project = await started(
    { 'runner.config': '', 'a.test.js': `check(${passes})` },
    { runner: (real) => withFinalCheck(() => check, real) },
  )
  const given = fs.existsSync(ARGS) ? (JSON.parse(fs.readFileSync(ARGS, 'utf8')) as string[]) : undefined
  return { ...project, given }
}

test('a check that passes is green, and is not repeated while nothing changes', async () => {
  const { first, given, run } = await checked('')
  expect([first.verdict, given?.length]).toEqual(['green', 1])
  expect(await run()).toMatchObject({ verdict: 'green', ran: [] })
})

test('it does not start while a test fails', async () => {
  const { first, given } = await checked('', { passes: false })
  expect(first).toMatchObject({ verdict: 'red', failures: [{ file: 'a.test.js' }] })
  expect(given).toBeUndefined()
})

test.each([
  ['a table\n\u001B[31mlines miss the threshold\u001B[0m', 'lines miss the threshold'],
  ['a reporter objects', "The runner's own command ended with exit code 2:\na reporter objects"],
])('a command that prints %j and fails is red, though every test passes', async (output, message) => {
  const { first } = await checked(`console.error(${JSON.stringify(output)}); process.exitCode = 2`)
  expect(first).toMatchObject({
    verdict: 'red',
    failures: [{ file: 'runner.config', test: 'whole run', message }],
  })
})

test("its reports go to a private folder, in place of the user's", async () => {
  const { given } = await checked('', { flags: ['--reports', 'one', '--coverage', '--reports=two'] })
  expect(given).toEqual(['--coverage', expect.stringMatching(/^--reports=.*livetest-mailbox-.*coverage$/)])
})

test.each([
  ['onEnd() { process.exitCode = 1 }', true],
  ['onEnd() { throw new Error() }', true],
  ['getLastError() { return this.error }', true],
  ['onEnd() { console.log(throwaway) }', false],
  [undefined, false],
])('a reporter with %j can fail a run: %s', (code, canFail) => {
  expect(canFailRun(code)).toBe(canFail)
})

test.each([
  ['own.js', 'throw new Error()', true],
  ['node_modules/tidy/index.js', 'throw new Error()', false],
  ['node_modules/gate/index.js', 'this._setError(new Error())', true],
])('whether %s with `%s` can fail a run', (file, code, canFail) => {
  expect(fileCanFailRun(path.join(tempFolder({ [file]: code }), file))).toBe(canFail)
})
