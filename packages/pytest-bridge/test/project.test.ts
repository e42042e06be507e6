import fs from 'node:fs'
import path from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { startNode } from '../../../test/support/process.ts'
import { createProject } from '../../../test/support/project.ts'
import { pythonWith } from '../../../test/support/python.ts'
import { VITEST } from '../../../test/support/vitest.ts'
import { LIVETEST, startWatcher } from '../../../test/support/watcher.ts'
import { loadConfig } from '../../shared/src/config/load.ts'
import { watchedFiles } from '../../shared/src/disk/watched-files.ts'
import { tempFolder } from '../../shared/test/temp-folder.ts'
import { detectPytest } from '../src/detect.ts'
import { findInterpreter } from '../src/interpreter.ts'

test.each([
  [['test_a.py'], ['.']],
  [['package.json', 'scripts/build.py'], []],
  [['package.json', 'scripts/test_connection.py'], []],
  [['package.json', 'test/fixtures/pytest.ini', 'test/fixtures/test_a.py'], []],
  [['package.json', 'api/pyproject.toml', 'api/tests/requirements.txt', 'api/tests/test_a.py'], ['api']],
  [['pytest.ini', 'lib/setup.py', 'lib/test_a.py'], ['.']],
  [['pyproject.toml', 'app.py'], []],
])('%j needs pytest in %j', (files, folders) => {
  expect(detectPytest(tempFolder(Object.fromEntries(files.map((file) => [file, '']))), files)).toEqual(
    folders,
  )
})

test('the interpreter is the first of pythonPath, VIRTUAL_ENV, .venv above, Poetry, conda and PATH', async () => {
  const homes = ['named', 'active', '.venv', 'poetry', 'conda', 'system']
  const root = tempFolder({ 'api/poetry.lock': '', 'tools/poetry': '#!/bin/sh\necho "$PWD/../poetry"\n' })
  fs.chmodSync(`${root}/tools/poetry`, 0o755)
  for (const home of homes) {
    fs.mkdirSync(`${root}/${home}/bin`, { recursive: true })
    fs.symlinkSync(process.execPath, `${root}/${home}/bin/python`)
  }
  const env = {
    VIRTUAL_ENV: `${root}/active`,
    CONDA_PREFIX: `${root}/conda`,
    PATH: `${root}/tools:${root}/system/bin`,
  }
  const context = { root, name: 'py', config: await loadConfig({ cwd: root }), options: { cwd: 'api', env } }
  for (const home of homes) {
    const pythonPath = home === 'named' ? 'named/bin/python' : undefined
    expect(findInterpreter({ ...context, pythonPath }).file).toBe(`${root}/${home}/bin/python`)
    fs.rmSync(`${root}/${home}`, { recursive: true })
  }
  expect(() => findInterpreter(context)).toThrow('No Python interpreter was found')
})

const CHAIN = {
  'pytest.ini': '[pytest]\npythonpath = src libs\n',
  'libs/acme/money/coin.py': 'COIN = 1\n',
  'src/shop/__init__.py': '',
  'src/shop/till/__init__.py': 'from .. import price  # import nothing\n',
  'src/shop/till/drawer.py': '',
  'src/shop/price.py': 'def price():\n    from acme.money import (\n        coin as one,\n    )\n',
  'tests/plugin.py': 'import os, shop.till.drawer\n',
  'tests/conftest.py': 'import plugin\n',
  'tests/test_a.py': 'def test_a():\n    pass\n',
}

async function printedBy(files: Record<string, string>, ...args: string[]) {
  const project = createProject(files)
  onTestFinished(() => project.remove())
  const run = startNode([LIVETEST, ...args], { cwd: project.root })
  await run.exit()
  return run.output()
}

const on = (pythonPath: string) => ({ 'livetest.config.json': JSON.stringify({ pythonPath }) })

test('`why` follows imports of every kind, and says when it only scans', async () => {
  const chain = /\[2\] src\/shop\/till\/__init__.py[^]*tests\/conftest.py via tests\/plugin.py/
  const plugins = { 'tests/conftest.py': "pytest_plugins = ['plugin']\n" }
  const parsed = await printedBy(
    { ...CHAIN, ...plugins, ...on(pythonWith()) },
    'why',
    'libs/acme/money/coin.py',
  )
  expect(parsed).toMatch(chain)
  expect(parsed).toContain('tests/test_a.py')
  expect(parsed).not.toContain('plain scan')
  const scanned = await printedBy({ ...CHAIN, ...on('nowhere') }, 'why', 'libs/acme/money/coin.py')
  expect(scanned).toMatch(chain)
  expect(scanned).toContain('plain scan')
})

test('`doctor` shows the interpreter and where it is from', async () => {
  expect(await printedBy({ ...CHAIN, ...on(pythonWith()) }, 'doctor')).toContain(
    `${pythonWith()}, from "pythonPath"`,
  )
})

async function example(name: string, args: string[]) {
  const folder = path.resolve(import.meta.dirname, '../../../examples', name)
  const files = watchedFiles({ ...(await loadConfig({ cwd: folder })), root: folder }).map((file) => [
    file,
    fs.readFileSync(path.join(folder, file), 'utf8'),
  ])
  const project = createProject({ ...Object.fromEntries(files), ...on(pythonWith()) })
  const host = startWatcher(project, args)
  onTestFinished(() => host.stop().then(() => project.remove()))
  const first = await host.next()
  expect(first.status, first.output).toBe('passed')
  return host
}

test('the Python example says why each file ran', async () => {
  const host = await example('demo-python', [LIVETEST, 'start'])
  const batch = await host.save({ 'src/site_parts/login.py': ['Sign in', 'Log in'] })
  expect(batch).toMatchObject({ status: 'failed', files: 4 })
  expect(batch.output).toMatch(
    /changed in src\/site_parts\/login.py[^]*test_layout.py +via src\/site_parts\/header.py/,
  )
})

test('in the mixed example, one batch of the Vitest plugin covers both languages', async () => {
  const host = await example('demo-mixed', [VITEST, '--watch'])
  expect(await host.save({ 'plans.json': ['12', '15'] })).toMatchObject({
    status: 'failed',
    ran: ['api/test_billing.py', 'web/pricing.test.ts'],
  })
})
