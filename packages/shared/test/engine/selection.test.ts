import { describe, expect, test } from 'vitest'
import { SITE, login, open, started, testOf } from './project.ts'

const watch = true
const EDIT = { 'src/login.js': login('1') }

describe('a save', () => {
  test('runs what it reaches, nearest first, with the chain', async () => {
    const { first, save } = await started(SITE, { watch })
    expect(first).toMatchObject({ status: 'passed', files: 4, verdict: 'green' })
    const { plan, ran } = await save(EDIT)
    expect(ran).toEqual(['login', 'footer', 'header', 'layout'])
    const chains = [['login'], ['footer', 'login'], ['header', 'login'], ['layout', 'header', 'login']]
    expect(plan.run.map(({ reason }) => reason)).toMatchObject(
      chains.map((chain) => ({ functions: ['ok'], chain: chain.map((name) => `src/${name}.js`) })),
    )
  })

  test.each([
    ['a comment', { 'src/login.js': `// hello\n${login()}` }, { status: 'passed', reused: 4 }],
    ['code that no test enters', { 'src/login.js': login('true', '1') }, { status: 'skipped', reused: 4 }],
    ['a file that no test loads', { 'src/alone.js': '' }, { status: 'skipped', reused: 0 }],
  ])('of %s runs nothing', async (_, files, expected) => {
    const { save } = await started(SITE, { watch })
    expect(await save(files)).toMatchObject({ ...expected, ran: [], verdict: 'green' })
  })

  test('of an unrelated file starts no batch', async () => {
    const { engine, write, run, statuses } = await started({ ...SITE, 'notes.md': '' }, { watch })
    // The engine looks at the disk for a caller, and would follow the batch up with another.
    const stop = engine.subscribe(({ type }) => type === 'batch.started' && write({ 'notes.md': 'more' }))
    await run()
    stop()
    expect(await run()).toMatchObject({ id: 'batch-3', ran: [] })
    expect(statuses()).toHaveLength(3)
  })

  test('that does not parse is red, even in code that no test enters', async () => {
    const { save } = await started(SITE, { watch })
    expect(await save({ 'src/login.js': login('true', '(') })).toMatchObject({ status: 'failed', failed: 4 })
    expect(await save({ 'src/login.js': login() })).toMatchObject({ files: 4, verdict: 'green' })
  })

  test('leaves a red file elsewhere red, and a caller runs it again', async () => {
    const { save, run, engine } = await started({ ...SITE, 'red.test.js': 'check(false)' }, { watch })
    expect(await save(EDIT)).toMatchObject({ status: 'passed', files: 4, failing: 1, verdict: 'red' })
    expect(engine.snapshot().files['red.test.js']?.state).toBe('failed')
    expect(await run()).toMatchObject({ status: 'failed', ran: ['red'], failing: 0 })
  })
})

describe('depth', () => {
  test.each([
    ['self', 1],
    ['direct', 3],
    [2, 4],
    [{ default: 'transitive', overrides: { 'src/**': 'direct', '**/login.js': 'self' } }, 1],
  ] as const)('%j runs %i files and defers the others', async (dependencyDepth, files) => {
    const { save } = await started(SITE, { watch, config: { dependencyDepth } })
    expect(await save(EDIT)).toMatchObject({
      files,
      deferred: 4 - files,
      verdict: files < 4 ? 'stale' : 'green',
    })
  })

  test('what is deferred waits for a save within its depth, a bare run or a restart', async () => {
    const config = { dependencyDepth: 'self' } as const
    const { root, engine, save, run } = await started(SITE, { watch, config })
    await save(EDIT)
    expect(await save({ 'src/login.test.js': `${testOf('login')}\n` })).toMatchObject({
      ran: ['login'],
      deferred: 3,
    })
    expect(await save({ 'src/footer.js': `${SITE['src/footer.js']}//` })).toMatchObject({
      ran: ['footer'],
      deferred: 2,
    })
    expect(await run()).toMatchObject({ ran: ['header', 'layout'], verdict: 'green' })
    await save({ 'src/login.js': login('2') })
    await engine.stop()
    expect(await (await open(root, { config })).run()).toMatchObject({ files: 3, verdict: 'green' })
  })

  test('counts to the file that a test is named after', async () => {
    const files = { ...SITE, 'src/login.test.js': testOf('layout') }
    const { save } = await started(files, { watch, config: { dependencyDepth: 'self' } })
    expect(await save(EDIT)).toMatchObject({ ran: ['login'], deferred: 3 })
  })
})

describe('the config', () => {
  test('inputs adds files that no trace shows, even ignored ones', async () => {
    const files = { ...SITE, '.gitignore': 'db', 'db/a.sql': '' }
    const { save } = await started(files, {
      watch,
      config: { inputs: { '**/header.test.js': ['./db/*.sql'] } },
    })
    expect((await save({ 'db/a.sql': 'x' })).ran).toEqual(['header'])
    expect((await save({ 'db/b.sql': '' })).ran).toEqual(['header'])
  })

  test('alwaysRun is never reused', async () => {
    const { save, run } = await started(SITE, { watch, config: { alwaysRun: ['**/login.test.js'] } })
    expect((await run()).ran).toEqual(['login'])
    expect((await save({ 'src/layout.test.js': 'check(true)' })).ran).toEqual(['layout', 'login'])
  })

  test.each([
    [{}, 'kept.txt', ['sh']],
    [{}, 'other.test.js', ['other']],
    [{}, 'git.txt', []],
    [{ useGitignore: false }, 'git.txt', ['sh']],
    [{ ignore: ['kept.txt'] }, 'kept.txt', []],
    [{ watch: ['src/**'] }, 'kept.txt', []],
  ])('with %j, a change to %s beside an opaque test runs %j', async (config, file, ran) => {
    const files = { 'sh.test.js': "shell('.gitignore')", '.gitignore': 'git.txt', [file]: '' }
    const { write, run } = await started(files, { config })
    write({ [file]: '1' })
    expect(await run()).toMatchObject({ ran, verdict: 'green' })
  })
})

describe('callers', () => {
  test('at the same time share a batch', async () => {
    const { run, write, pauses } = await started({ 'a.test.js': '' })
    write({ 'a.test.js': 'await pause()' })
    const late = new Promise((resolve) => pauses.push(() => resolve(run())))
    const answer = { id: 'batch-2', files: 1 }
    expect(await Promise.all([run(), run(), late])).toMatchObject([answer, answer, answer])
  })

  test('get a verdict on a write just before the call', async () => {
    const { run, write } = await started(SITE)
    for (const value of ['0', '1', '0', '1']) {
      write({ 'src/login.js': login(value) })
      expect((await run()).verdict).toBe(value === '1' ? 'green' : 'red')
    }
  })

  test('can name files, and force', async () => {
    const { root, engine, run, write } = await started(SITE)
    const files = ['src/header.js']
    expect(await run({ files })).toMatchObject({ status: 'passed', ran: [], reused: 2 })
    expect((await run({ files, force: true })).ran).toEqual(['header', 'layout'])
    expect((await run({ force: true })).files).toBe(4)
    await engine.stop()
    write(EDIT)
    expect(await (await open(root)).run({ files })).toMatchObject({ files: 2, deferred: 2, verdict: 'stale' })
  })

  test('are not told green of a project without tests', async () => {
    expect((await started({})).first).toMatchObject({
      status: 'errored',
      verdict: 'stale',
      errors: [expect.stringContaining('js: it finds no test file')],
    })
  })
})
