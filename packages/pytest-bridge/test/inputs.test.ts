import fs from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { bareEnv, exec, startNode } from '../../../test/support/process.ts'
import { createProject } from '../../../test/support/project.ts'
import { asserts, pytestFiles, pythonWith } from '../../../test/support/python.ts'
import { LIVETEST, runEachTime } from '../../../test/support/watcher.ts'
import { PASSES, doing, pytestIn } from './support.ts'

function projectWith(files: Record<string, string>) {
  const project = createProject({ ...pytestFiles(), ...files })
  onTestFinished(() => project.remove())
  return project
}

test('a variable counts by its name, in a copy, and in a listing', async () => {
  const host = runEachTime(
    projectWith({
      'site-packages/settings.py': `import os
class Base:
    def __init__(self):
        self.values = {name.lower(): value for name, value in os.environ.items()}
`,
      'pytest.ini': '[pytest]\npythonpath = site-packages\n',
      'test_copy.py': doing("os.environ.copy().get('TMUX_PANE')"),
      'test_names.py': doing('list(os.environ)'),
      'test_patch.py': doing("from unittest import mock\n    with mock.patch.dict(os.environ, A='1'): pass"),
      'test_read.py': doing("os.getenv('NODE_URL')"),
    }),
  )
  // An installed plugin may copy the environment for all files.
  const ranWith = async (env: NodeJS.ProcessEnv) =>
    (await host.next({ env: { ...env, PYTEST_DISABLE_PLUGIN_AUTOLOAD: '1' } })).ran
  await ranWith({})
  expect(await ranWith({ NODE_URL: 'a' })).toEqual(['test_copy.py', 'test_names.py', 'test_read.py'])
  // One that tells terminals apart counts only where code names it.
  expect(await ranWith({ NODE_URL: 'a', TMUX_PANE: '%99' })).toEqual(['test_copy.py'])

  host.project.edit({
    'test_settings.py': asserts('import settings\nclass Own(settings.Base):\n    tmux_pane = None', 'Own()'),
  })
  await ranWith({ NODE_URL: 'a', TMUX_PANE: '%99' })
  expect(await ranWith({ NODE_URL: 'a', TMUX_PANE: '%98' })).toContain('test_settings.py')
})

test('native code may read any data file, and the documents and ignored files that its test names', async () => {
  const { ask } = await pytestIn({
    '.gitignore': 'out\n',
    'reader.py': `import ctypes
libc = ctypes.CDLL(None)
def first(*parts):
    byte, file = ctypes.create_string_buffer(1), libc.open('/'.join(parts).encode(), 0)
    libc.read(file, byte, 1)
    libc.close(file)
    return byte.value
`,
    'data/1.txt': 'a',
    'out/made.xml': 'a',
    'guide.md': 'a',
    'test_data.py': asserts('from reader import first', "first('data', f'{1}.txt') == b'a'"),
    'test_ignored.py': asserts('from reader import first', "first('out', 'made.xml') == b'a'"),
    'test_document.py': asserts('from reader import first', "first('guide.md') == b'a'"),
    'test_plain.py': PASSES,
  })
  const failing = async (edit: Record<string, string>) => (await ask(edit)).failures.map(({ file }) => file)
  expect(await ask()).toMatchObject({ verdict: 'green' })
  expect((await ask({ 'README.md': '', 'unused.py': '' })).ran).toEqual([])
  expect(await failing({ 'out/made.xml': 'b', 'guide.md': 'b' })).toEqual([
    'test_document.py',
    'test_ignored.py',
  ])
  const last = await ask({ 'data/1.txt': 'b' })
  expect(last.failed).toBe(3)
  expect(last.ran).not.toContain('test_plain.py')
})

test('a certificate that OpenSSL loads is an input', async () => {
  const loads = `import ssl
    with pytest.raises(FileNotFoundError): ssl.create_default_context(cafile='own.pem')`
  const { ask } = await pytestIn({ 'test_a.py': doing(loads) })
  expect(await ask()).toMatchObject({ verdict: 'green' })
  expect(await ask({ 'own.pem': 'no certificate' })).toMatchObject({ verdict: 'red' })
})

test('caches, bytecode and a README make nothing stale, and a new module in a scanned package does', async () => {
  const project = projectWith({
    // With this hook, any new file may be a test file.
    'conftest.py': 'def pytest_collect_file():\n    pass\n',
    'tags/__init__.py': '',
    'test_tags.py': asserts('import pkgutil, tags', 'not list(pkgutil.iter_modules(tags.__path__))'),
  })
  const { root } = project
  const host = runEachTime(project)
  async function status() {
    const command = startNode([LIVETEST, 'status'], { cwd: root })
    await command.exit()
    return command.output()
  }
  await host.next()
  expect(await status()).toMatch(/^green/)
  expect(fs.readdirSync(root)).not.toContain('.pytest_cache')

  expect(await exec([pythonWith(), '-m', 'pytest'], root, bareEnv())).toMatchObject({ code: 0 })
  expect(fs.readdirSync(`${root}/tags`)).toContain('__pycache__')
  expect(await status()).toMatch(/^green/)
  expect((await host.save({ 'README.md': '', 'tags/README.md': '' })).ran).toEqual([])
  expect((await host.save({ 'tags/money.py': '' })).status).toBe('failed')
})

test('randomly named files are output, from every round of a batch, and the folder that holds them is not', async () => {
  const leaves =
    "import m, tempfile\n    tempfile.NamedTemporaryFile(dir='.', suffix='.py', delete=False).close()"
  const host = runEachTime(
    projectWith({
      'm.py': 'SEEN = []\ndef f():\n    return 1\n',
      'test_a.py': doing(leaves),
      'test_b.py': asserts('import m', 'len(m.SEEN) < 5'),
    }),
  )
  await host.next()
  // With its folder for output, it would depend on every byte of the modules there.
  expect((await host.save({ 'm.py': ['return 1', 'return 2'] })).ran).toEqual([])
  const { output } = await host.save({ 'test_a.py': doing(`${leaves}\n    m.SEEN.append(1)`) })
  expect(output).toContain('again, with 1 more')
  expect(host.status().verdict).toBe('green')
})

test('a SQLite file that tests fill in the project is their output', async () => {
  const fills = `import sqlite3
    db = sqlite3.connect('test.db')
    db.executescript('drop table if exists t; create table t (a); insert into t values (random())')
    db.close()`
  const host = runEachTime(projectWith({ 'test_a.py': doing(fills), 'test_b.py': doing(fills) }))
  expect(await host.next()).toMatchObject({ batch: 'batch-1', status: 'passed' })
  expect(await host.save({ 'test_b.py': doing(`${fills}; pass`) })).toMatchObject({
    batch: 'batch-2',
    status: 'passed',
  })
})
