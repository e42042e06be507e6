import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { startNode } from '../support/process.ts'
import { JEST } from '../support/jest.ts'
import { type Files, type Project, createProject } from '../support/project.ts'
import { VITEST } from '../support/vitest.ts'
import { LIVETEST } from '../support/watcher.ts'
import { type Settings, expects, installedPackage } from './case.ts'
import { PAIRS } from './pairs.ts'
import { close, startGreen } from './play.ts'

const RUNNERS = {
  vitest: {
    command: [VITEST, 'run'],
    teardown: {
      options: "globalSetup: './hook.mjs'",
      code: (body: string) => `import fs from 'node:fs'\nexport function teardown() { ${body} }`,
    },
    thresholds: (isOn: boolean) =>
      `coverage: { enabled: ${isOn}, provider: 'v8', thresholds: { functions: 100 } }`,
    judge: (fails: string) =>
      `onTestRunEnd() { if (${fails}) { console.log('over budget'); process.exitCode = 1 } }`,
    writer: 'onTestRunEnd',
  },
  jest: {
    command: [JEST],
    teardown: {
      options: "globalTeardown: './hook.mjs'",
      code: (body: string) => `import fs from 'node:fs'\nexport default () => { ${body} }`,
    },
    thresholds: (isOn: boolean) =>
      `collectCoverage: ${isOn}, coverageThreshold: { global: { functions: 100 } }`,
    judge: (fails: string) =>
      `getLastError() { if (${fails}) { console.log('over budget'); return new Error() } }`,
    writer: 'onRunComplete',
  },
}

const price: Files = {
  'price.ts': 'export function price() { return 10 }\n',
  'price.test.ts': expects("import { price } from './price'", 'price()', 10),
}
const spare = { 'price.ts': `${price['price.ts']}export function spare() { return 0 }\n` }

const REPORTERS = "reporters: ['default', './reporter.mjs']"
const reporter = (method: string) => ({
  'reporter.mjs': `import fs from 'node:fs'\nexport default class { ${method} }`,
})

async function exitOf({ root }: Project, args: string[]) {
  const run = startNode(args, { cwd: root })
  return { code: await run.exit(), output: run.output() }
}

describe.each(PAIRS.filter(({ runner }) => runner in RUNNERS))('$runner through $host', (pair) => {
  const { command, teardown, thresholds, judge, writer } = RUNNERS[pair.runner as keyof typeof RUNNERS]

  /** A green project. Unless the host is `once`, an engine runs in it, and `livetest run` asks that. */
  async function open(files: Files, settings: Settings) {
    if (pair.host === 'once') {
      const project = createProject({ ...pair.scaffold(settings), ...files })
      onTestFinished(() => project.remove())
      await expectExit(project, 0)
      return { project, host: undefined }
    }
    const host = await startGreen(pair, files, settings)
    onTestFinished(() => close(host))
    return { project: host.project, host }
  }

  async function expectExit(project: Project, expected: number, shows = '') {
    const { code, output } = await exitOf(project, [LIVETEST, 'run'])
    expect(code, output).toBe(expected)
    expect(output).toContain(shows)
    return output
  }

  test('a run with no test file fails, unless the config allows that', async () => {
    const { project } = await open(price, { options: "passWithNoTests: fs.existsSync('allowed')" })
    project.edit({ 'price.test.ts': null })
    await expectExit(project, 1, 'it finds no test file')
    project.edit({ allowed: '' })
    await expectExit(project, 0)
  })

  test('a teardown that throws fails each run until its cause is gone', async () => {
    const hook = teardown.code("if (fs.existsSync('leak')) throw new Error('a connection was left open')")
    const { project } = await open({ ...price, 'hook.mjs': hook }, teardown)
    await expectExit(project, 0)
    project.edit({ leak: '' })
    await expectExit(project, 1, 'a connection was left open')
    await expectExit(project, 1, 'a connection was left open')
    project.edit({ leak: null })
    await expectExit(project, 0)
    await expectExit(project, 0, 'files=0')
  })

  test('coverage thresholds are judged by a whole run, and the project is not green before that', async () => {
    const { project, host } = await open(price, { options: thresholds(true) })
    await expectExit(project, 0)
    await expectExit(project, 0, 'files=0')
    project.edit(spare)
    if (host) await expect.poll(() => host.status().verdict, { timeout: 30_000 }).toBe('stale')
    await expectExit(project, 1, 'threshold')
    expect((await exitOf(project, command)).code).toBe(1)
    project.edit(price)
    await expectExit(project, 0)
    expect((await exitOf(project, [LIVETEST, 'status'])).output).toContain('green')
  })

  test("a reporter of the project's own can fail the run", async () => {
    const { project } = await open(
      {
        ...price,
        'budget.mjs': reporter(judge("fs.existsSync('over')"))['reporter.mjs'],
        'reporter.mjs': "export { default } from './budget.mjs'",
      },
      { options: REPORTERS },
    )
    await expectExit(project, 0)
    project.edit({ over: '' })
    await expectExit(project, 1, 'over budget')
    expect((await exitOf(project, command)).code).toBe(1)
    project.edit({ over: null })
    await expectExit(project, 0)
  })

  test.runIf(pair.host === 'once')('so can an installed one, also by being gone', async () => {
    const gate = `const fs = require('node:fs')\nmodule.exports = class { ${judge("fs.existsSync('over')")} }`
    const { project } = await open(
      { ...price, ...installedPackage('gate', gate) },
      { options: "reporters: ['default', 'gate']" },
    )
    project.edit({ over: '' })
    await expectExit(project, 1, 'over budget')
    fs.rmSync(path.join(project.root, 'node_modules/gate'), { recursive: true })
    await expectExit(project, 1)
  })

  test.runIf(pair.host === 'once' && pair.runner === 'jest').each([
    ['testResultsProcessor', 'module.exports = (results) => ({ ...results, success: false })'],
    ['testSequencer', "require('./gone.cjs')"],
  ])('a %s can fail the run', async (option, code) => {
    const files = { ...pair.scaffold({ options: `${option}: './part.cjs'` }), ...price, 'part.cjs': code }
    const project = createProject(files)
    onTestFinished(() => project.remove())
    expect((await exitOf(project, command)).code).toBe(1)
    await expectExit(project, 1, 'whole run')
  })

  test.runIf(pair.runner === 'jest' && pair.host !== 'cli')(
    'a snapshot that has lost its test, or its test file, fails the run',
    async () => {
      const sign = { 'sign.test.ts': "test('sign', () => expect('Exit').toMatchSnapshot())\n" }
      const { project } = await open({ ...price, ...sign }, {})
      project.edit({ 'sign.test.ts': ["'sign'", "'board'"] })
      await expectExit(project, 1, 'No test uses the snapshots ["sign 1"]')
      project.edit({ 'sign.test.ts': null })
      await expectExit(project, 1, '1 snapshot file obsolete')
      const own = await exitOf(project, command)
      expect(own.code).toBe(1)
      expect(own.output).not.toContain('status=passed')
      project.edit({ '__snapshots__/sign.test.ts.snap': null })
      await expectExit(project, 0)
    },
  )

  test.runIf(pair.runner === 'jest' && pair.host !== 'cli')(
    'work that a test leaves running fails the run, where Jest runs tests in its main process',
    async () => {
      const after = (work: string, ms = 300) => ({
        'price.ts': `export function price() { setTimeout(() => { ${work} }, ${ms}); return 10 }\n`,
      })
      const options = "workerIdleMemoryLimit: fs.existsSync('workers') ? '1GB' : undefined"
      const { project } = await open({ ...price, ...after('', 600_000) }, { options })
      project.edit(after("throw new Error('too late')"))
      await expectExit(project, 1, 'too late')
      project.edit({ ...after("console.log('saved')"), workers: '' })
      await expectExit(project, 0)
      project.edit({ workers: null })
      await expectExit(project, 1, 'after its tests were done')
      expect((await exitOf(project, command)).code).toBe(1)
    },
  )

  test.runIf(pair.host !== 'plugin')(
    'any other reporter needs no whole run, for as long as it loads',
    async () => {
      const { project } = await open({ ...price, ...reporter('') }, { options: REPORTERS })
      project.edit(spare)
      expect(await expectExit(project, 0)).not.toContain('whole run')
      project.edit(reporter('{'))
      await expectExit(project, 1, 'whole run')
      project.edit(reporter(''))
      await expectExit(project, 0)
    },
  )

  test.runIf(pair.host === 'once')(
    'the check of thresholds leaves out reporters that write files',
    async () => {
      const files = { ...price, ...reporter(`${writer}() { fs.writeFileSync('report.xml', '') }`) }
      const { project } = await open(files, { options: `${REPORTERS}, ${thresholds(true)}` })
      expect(fs.existsSync(path.join(project.root, 'report.xml'))).toBe(false)
    },
  )

  test.runIf(pair.host === 'once' && pair.runner === 'vitest').each([
    ['an inline reporter', 'test: { reporters: [{ onTestRunEnd() { process.exitCode = 1 } }] }'],
    ["a plugin's closing hook", "plugins: [{ name: 'gate', closeBundle() { process.exitCode = 1 } }]"],
  ])('%s can fail the run', async (_, options) => {
    const project = createProject({ ...pair.scaffold({}), ...price })
    onTestFinished(() => project.remove())
    const config = fs.readdirSync(project.root).find((name) => name.startsWith('vitest.config'))!
    project.edit({
      [config]: `const own = { ${options} }\nexport default { ...own, test: { ...own.test, globals: true } }`,
    })
    expect((await exitOf(project, command)).code).toBe(1)
    await expectExit(project, 1, 'whole run')
  })

  test.runIf(pair.host === 'once' && pair.runner === 'vitest').each(['provider', 'reporter'])(
    'coverage that lacks its %s fails the run',
    async (option) => {
      const project = createProject({
        ...pair.scaffold({ options: `coverage: { enabled: true, ${option}: 'missing' }` }),
        ...price,
      })
      onTestFinished(() => project.remove())
      expect((await exitOf(project, command)).code).toBe(1)
      await expectExit(project, 1, 'whole run')
    },
  )

  test.runIf(pair.host === 'once')('thresholds count for nothing while coverage is off', async () => {
    const { project } = await open({ ...price, ...spare }, { options: thresholds(false) })
    expect((await exitOf(project, command)).code).toBe(0)
  })
})
