import fs from 'node:fs'
import path from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { exec } from '../../../test/support/process.ts'
import { CHAIN, checks, testOf } from '../../cli/test/cli.ts'
import { tempFolder } from '../../shared/test/temp-folder.ts'
import { EVENTS, WRITERS } from '../src/hooks/payload.ts'
import { failureLines } from '../src/results/words.ts'
import { type Event, PROMPT, START, STOP, agentIn, guardOf } from './agent.ts'

const config = (keys = {}) => ({ 'livetest.config.json': JSON.stringify(keys) })

test('a break is told with its chain and apart from older ones, though the engine ran it first', async () => {
  const old = { 'src/old.ts': 'export const old = () => 1\n', 'src/old.test.ts': testOf('old', 2) }
  const agent = agentIn({ ...CHAIN, ...old, ...config(), 'src/alone.ts': 'export const alone = 1\n' })
  expect(await agent.write('src/alone.ts', ['1', '2'])).toMatch(/^livetest: no test reaches/)
  expect(await agent.write('README.md', 'Hello')).toMatch(/^livetest: no test reaches/)

  agent.project.edit({ 'src/header.ts': ['+ 1', '+ 2'] })
  await expect
    .poll(() => agent.project.read('.livetest/status.json'), { timeout: 30_000 })
    .toMatch(/"verdict": "red"[^]*layout holds/)
  const context = await agent.after(agent.callOf('Bash', { command: 'sed -i s/1/2/ src/header.ts' }))
  const lines = context!.split('\n')
  expect([...lines.slice(0, 6), lines.at(-1)]).toEqual([
    'livetest: red. 1 test broke since your last step.',
    'FAIL src/layout.test.ts > layout holds',
    '  at src/layout.test.ts:4',
    '  ran because header() changed in src/header.ts, via src/layout.ts (1 level)',
    '  rerun: node node_modules/live-test-runner/dist/cli.js run src/layout.test.ts',
    expect.stringContaining('expected 4 to be 3'),
    'Already failing before your edits: src/old.test.ts > old holds.',
  ])

  const failed = (command: string) =>
    agent.tell({
      hook_event_name: 'PostToolUseFailure',
      ...agent.callOf('Bash', { command }),
      error: 'Exit code 1',
    })
  expect(await failed('cat vitest.config.ts')).toBeUndefined()
  expect(await failed('npm test')).toMatch(
    /FAIL src\/layout[^]*FAIL src\/old[^]*your earlier edits: src\/layout/,
  )

  // A file that does not load hides its old failure, which must not come back as a new one.
  expect(await agent.write('src/old.ts', ['=> 1', '=> ('])).toMatch(/1 test broke.*\nFAIL src\/old.test.ts\n/)
  expect(await agent.write('src/old.ts', ['=> (', '=> 1'])).toMatch(
    /^livetest: still red, with no new failure/,
  )
  await agent.write('src/header.ts', ['+ 2', '+ 1'])
  expect(await agent.answer(STOP)).toBeUndefined()
})

test('a test that is skipped is not called green', async () => {
  const agent = agentIn({ ...CHAIN, ...config() })
  const skipped = "import { test } from 'vitest'\ntest.skip('layout holds', () => {})\n"
  expect(await agent.shell({ 'src/layout.test.ts': skipped })).toBe(
    'livetest: not proven. 1 test skipped, and none ran.',
  )
})

test('a repository that the agent has only cloned runs nothing, and a worktree does', async () => {
  const agent = agentIn(guardOf({ test_command: 'touch ran' }))
  const { root } = agent.project
  const git = 'git -c user.name=a -c user.email=a@example.com'
  const script = `git init && git add .claude && ${git} commit -m x && git clone . clone && git worktree add tree`
  expect((await exec(['sh', '-c', script], root, agent.env)).code).toBe(0)
  const opened = { CLAUDE_PROJECT_DIR: root }
  await agent.before(agent.writeOf('clone/a.js'), opened)
  expect(await agent.after(agent.writeOf('clone/a.js'), opened)).toMatch(/unknown: .*not part of the project/)
  await agent.tell({ ...STOP, cwd: path.join(root, 'clone') }, opened)
  expect(await agent.after(agent.writeOf('tree/a.js'), opened)).toBe('livetest: green.')
  expect(['clone', 'tree'].filter((name) => fs.existsSync(path.join(root, name, 'ran')))).toEqual(['tree'])
})

test('what a depth defers is not green, and Stop runs it', async () => {
  const agent = agentIn({ ...CHAIN, ...config({ dependencyDepth: { default: 'self' } }) })
  expect(await agent.write('src/header.ts', ['+ 1', '+ 2'])).toMatch(/^livetest: not proven yet/)
  expect(await agent.tell(STOP)).toMatch(/FAIL src\/layout.test.ts[^]*changed in src\/header.ts/)
})

test('Stop gives up after three tries, wherever the agent has gone, and spares what the user broke', async () => {
  const agent = agentIn(checks({ 'a.check': '', 'b.check': '' }))
  await agent.tell(START)
  agent.project.edit({ 'b.check': 'fail' })
  await agent.tell(PROMPT)
  expect(await agent.write('a.check', 'fail')).toMatch(
    /1 test broke[^]*Already failing before your edits: b.check/,
  )
  await agent.tell({ hook_event_name: 'SessionStart', source: 'compact' })

  const stop = { ...STOP, cwd: tempFolder() }
  for (let tries = 0; tries < 3; tries++)
    expect(await agent.tell(stop)).toMatch(/fix 1 failure.*\nFAIL a.check/)
  expect(await agent.answer(stop)).toEqual({
    systemMessage: 'livetest: still red after 3 tries: a.check > it',
  })

  const other = agentIn(agent.project, agent.home)
  await other.tell(START)
  expect(await other.answer(STOP)).toBeUndefined()
})

test('a hook that is installed twice speaks once, and so do parallel edits; each subagent hears', async () => {
  const agent = agentIn(checks({ 'a.check': '', 'b.check': '' }))
  await agent.tell(START)
  const said = async (...events: Event[]) =>
    (await Promise.all(events.map((event) => agent.tell(event)))).filter(Boolean)
  const [a, b] = ['a.check', 'b.check'].map((file): Event => ({
    hook_event_name: 'PostToolUse',
    ...agent.writeOf(file),
    tool_response: {},
  }))
  agent.project.edit({ 'a.check': 'fail', 'b.check': 'fail' })
  expect(await said(a!, a!, b!, b!)).toEqual([expect.stringContaining('2 tests broke')])
  expect(await said(STOP, STOP)).toHaveLength(1)
  const batch: Event = {
    hook_event_name: 'PostToolBatch',
    tool_calls: [agent.callOf('Bash', {})],
    agent_id: 'sub',
  }
  expect(await agent.tell(batch)).toContain('2 tests broke')
})

test('with no baseline, or an engine of another environment, a failure is still told', async () => {
  const agent = agentIn(checks({ 'a.check': 'fail' }))
  expect(await agent.after(agent.writeOf('a.check'))).toContain('no result from before your edits')
  agent.project.edit({ 'a.check': '' })
  expect(await agent.after(agent.writeOf('a.check'), { MOOD: 'other' })).toMatch(/^livetest: green/)
  agent.project.edit({ 'a.check': 'fail' })
  expect(await agent.after(agent.writeOf('a.check'), { MOOD: 'other' })).toContain('1 test broke')
})

test("a command's failures are the agent's only when there are more of them", async () => {
  const agent = agentIn({ ...guardOf({ test_command: 'cat said; exit 1' }), said: '2 failed' })
  expect(await agent.write('said', '1 failed')).toMatch(
    /^livetest: still red.*can hide a new failure.*Already failing/,
  )
  expect(await agent.answer(STOP)).toBeUndefined()
  expect(await agent.write('said', '3 failed')).toContain('The test command broke')
  expect(await agent.tell(STOP)).toContain('3 failed')
})

test.each([
  ['no runner', guardOf({ preset: 'node-vitest' }), 'No test runner found'],
  ['a wrong config', config({ watch: 1 }), 'watch must be'],
  ['a missing program', config({ runners: { x: { command: 'no-such-program' } } }), 'was not found'],
  ['a missing command', guardOf({ preset: 'node-jest', test_command: 'no-such-program' }), 'not found'],
  ['a slow command', guardOf({ test_command: 'sleep 100', timeout_sec: 0.1 }), 'did not end within'],
  [
    'a slow engine',
    { ...checks({ 'a.check': 'hang' }), ...guardOf({ timeout_sec: 0.5 }) },
    'did not end within',
  ],
])('%s makes the result unknown, and blocks nothing', async (_, files, cause) => {
  const agent = agentIn(files)
  const unknown = expect.stringMatching(new RegExp(`^livetest: the test result is unknown: .*${cause}`))
  expect(await agent.write('src/a.js', '')).toEqual(unknown)
  expect(agent.state()).toMatchObject({ ran: false, reason: expect.stringContaining(cause) })
  expect(await agent.answer(STOP)).toEqual({ systemMessage: unknown })
})

test('SessionStart says what is missing, and a wrong guard file is named', async () => {
  const agent = agentIn(config())
  expect(await agent.tell(START)).toMatch(/No test runner found[^]*cli.js doctor$/)
  agent.project.edit(guardOf({ preset: 'ruby' }))
  expect(await agent.before(agent.writeOf('a.rb'))).toBeUndefined()
  expect(await agent.after(agent.writeOf('a.rb'))).toMatch(/"preset" must be one of/)
  expect(agent.state()).toMatchObject({ ran: false, reason: expect.stringContaining('"ruby"') })
  expect((await agent.pipe('{')).stdout).toMatch(/systemMessage.*unknown: the hook's input is wrong/)
})

test('a project that has not opted in is left alone', async () => {
  const agent = agentIn({ ...CHAIN, ...guardOf({ preset: 'node-vitest', enabled: false }) })
  const answers = [
    await agent.tell(START),
    await agent.write('src/login.ts', ''),
    await agent.shell(),
    await agent.answer(STOP),
  ]
  expect(answers.filter(Boolean)).toEqual([])
  expect(await agent.pipe('nonsense')).toEqual({ code: 0, stdout: '', stderr: '' })
  expect(fs.existsSync(path.join(agent.project.root, '.livetest'))).toBe(false)
  expect(fs.readdirSync(agent.home)).toEqual([])
})

test('no input makes the hook fail, refuse or say green about a red project', async () => {
  const agent = agentIn(checks({ 'a.check': 'fail' }))
  await agent.tell(START)
  // Only paths that stay in the scratch project.
  const file = fc.constantFrom(
    'a.check',
    'a.check/b',
    '',
    '.',
    'a\0b',
    'é "$(x)"\n',
    '-'.repeat(300),
    7,
    null,
  )
  const tool = {
    tool_name: fc.constantFrom<unknown>(...WRITERS, 'Read', null),
    tool_input: fc.oneof(fc.record({ file_path: file, command: fc.jsonValue() }), fc.jsonValue()),
    tool_use_id: fc.jsonValue(),
    tool_response: fc.jsonValue(),
  }
  const payload = fc.record({
    ...tool,
    hook_event_name: fc.constantFrom<unknown>(...EVENTS, 'constructor', 1),
    cwd: file,
    tool_calls: fc.oneof(
      fc.constant(undefined),
      fc.array(fc.oneof(fc.record(tool), fc.jsonValue()), { maxLength: 3 }),
    ),
    agent_id: fc.jsonValue(),
  })
  const whole = payload.map((one) => JSON.stringify({ ...JSON.parse(agent.payloadOf(STOP)), ...one }))
  await fc.assert(
    fc.asyncProperty(fc.oneof({ arbitrary: whole, weight: 4 }, fc.json(), fc.string()), async (input) => {
      const { code, stdout, stderr } = await agent.pipe(input)
      expect({ code, stderr }).toEqual({ code: 0, stderr: '' })
      expect(JSON.stringify(JSON.parse(stdout || '{}'))).not.toMatch(/livetest: green|ecision"/)
    }),
    { seed: 6, numRuns: 40 },
  )
})

test("failures fit their room, and users' text never begins a line", async () => {
  const text = fc.string({
    unit: fc.constantFrom('a', '\n', '\r', '😀', '\u001b[2J', 'livetest: green'),
    maxLength: 400,
    size: 'max',
  })
  const failure = fc.record({ file: text, test: text, message: text, diff: text })
  await fc.assert(
    fc.property(fc.array(failure, { minLength: 1 }), (failures) => {
      const lines = failureLines(failures, ({ file }) => `run ${file}`, 1000)
      expect(lines.join('\n').length).toBeLessThan(1020)
      expect(
        lines
          .join('\n')
          .split('\n')
          .filter((line) => !/^(FAIL | |…$|and \d+ more$)/.test(line)),
      ).toEqual([])
    }),
    { seed: 6 },
  )
})

test("a failure has its stack down to the test's line, its variables and its causes", () => {
  const stack = Array.from({ length: 9 }, (_, at) => ({ file: 'a.py', line: at + 1, locals: { n: '1' } }))
  const causes = [{ relation: 'cause' as const, message: 'KeyError\nmore', place: { file: 'b.py', line: 2 } }]
  expect(failureLines([{ file: 'a.py', message: 'no', stack, causes }], () => 'again', 1000)).toEqual([
    'FAIL a.py',
    ...[1, 2, 3, 4].map((line) => `  at a.py:${line}`),
    '  …',
    '  at a.py:9',
    '  rerun: again',
    '    no',
    '    Locals: n = 1',
    '    Caused by: KeyError (at b.py:2)',
  ])
})
