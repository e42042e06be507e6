import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { bareEnv, exec } from '../../../test/support/process.ts'
import { createProject } from '../../../test/support/project.ts'
import { asserts, pytestFiles, pythonWith } from '../../../test/support/python.ts'
import { LIVETEST, startWatcher } from '../../../test/support/watcher.ts'
import { PASSES, doing, pytestIn } from './support.ts'

/** Under a watcher, each batch runs in a process that was started before the save. */
async function watching(files: Record<string, string>, ini: string) {
  const project = createProject({ ...pytestFiles(ini), ...files })
  const host = startWatcher(project, [LIVETEST, 'start'])
  onTestFinished(() => host.stop().then(() => project.remove()))
  const first = await host.next()
  expect(first.status, first.output).toBe('passed')
  return host
}

test('a save runs in a process that was there before it', async () => {
  const host = await watching({ 'test_a.py': PASSES }, '')
  const statusOfSave = async () => {
    const pids = execFileSync('ps', ['-A', '-o', 'pid='], { encoding: 'utf8' }).trim().split(/\s+/)
    return (await host.save({ 'test_a.py': doing(`assert os.getpid() in [${pids.join()}]`) })).status
  }
  await expect.poll(statusOfSave, { interval: 300, timeout: 20_000 }).toBe('passed')
})

test('starting ahead of time hides nothing, and breaks nothing', async () => {
  const host = await watching(
    {
      'conftest.py': "import os\nos.environ['TONE'] = 'soft'\n",
      'site-packages/tone/__init__.py': "import os\nTONE = os.environ.get('TONE')\n",
      'site-packages/tone/deep.py': '',
      'site-packages/aged.py': "import warnings\nwarnings.warn('aged', stacklevel=2)\n",
      'test_a.py': asserts('import colorsys, tone.deep', "tone.TONE == 'soft' and colorsys.ONE_THIRD"),
      'test_b.py': doing(
        'with pytest.warns(UserWarning) as seen: import aged\n    assert seen[0].filename == __file__',
      ),
    },
    'pythonpath = site-packages\nfilterwarnings = error',
  )
  const outputOf = async (edit: Record<string, string>) => (await host.save(edit)).output
  expect(await outputOf({ 'test_b.py': asserts('import aged', 'aged') })).toContain('UserWarning: aged')
  const withoutDeep = { 'test_a.py': asserts('import colorsys, tone', 'colorsys.ONE_THIRD and tone.deep') }
  expect(await outputOf({ ...withoutDeep, 'test_b.py': PASSES })).toContain("no attribute 'deep'")
  expect(await outputOf({ 'colorsys.py': '' })).toContain("no attribute 'ONE_THIRD'")
  expect(await outputOf({ 'pluggy.py': "raise OSError('shadowed')" })).toContain('shadowed')
})

test("a plugin of the project's own is never stale", async () => {
  const plugin = 'import pytest\n\n@pytest.fixture\ndef tone():\n    return 1\n'
  const host = await watching(
    { 'own.py': plugin, 'test_a.py': asserts('', 'tone == 1', 'tone') },
    'addopts = -p own',
  )
  expect((await host.save({ 'own.py': ['1', '2'] })).status).toBe('failed')
  expect((await host.save({ 'own.py': ['2', '1 + 0'] })).status).toBe('passed')
})

test('probes change nothing that a program sees', async () => {
  const { ask } = await pytestIn({
    'deep.py': `SUM = ${Array(700).fill('len("a")').join(' + ')}\n`,
    'odd.py': `"""Doc."""
from __future__ import annotations
SEEN = []
def echo(word):
    """Echoes."""
    SEEN.append(word)
    while True:
        word = yield word
def names(a):
    return sorted(locals())
def endless():
    SEEN.append(1)
    endless()
def later():
    return 1
`,
    'test_odd.py': `import copy, multiprocessing, os, pickle, pytest, deep, odd

def test_same():
    assert (odd.__doc__, odd.echo.__doc__, odd.names(1), deep.SUM) == ('Doc.', 'Echoes.', ['a'], 700)
    assert [one for one in vars(odd) if one[0] != '_'] == ['annotations', 'SEEN', 'echo', 'names', 'endless', 'later']
    echo = odd.echo('a')
    assert (next(echo), echo.send('b')) == ('a', 'b')
    assert hash(odd.later.__code__) and pickle.loads(pickle.dumps(os.stat)) is os.stat
    assert pickle.loads(pickle.dumps(odd.later.__code__.co_consts))

def test_spawn():
    with multiprocessing.get_context('spawn').Pool(1) as pool:
        assert pool.apply(odd.later) == 1
`,
    'test_recursion.py': doing(
      'import odd, last\n    with pytest.raises(RecursionError): odd.endless()\n    assert last.one()',
    ),
    'last.py': 'def one():\n    return 1\n',
  })
  expect(await ask()).toMatchObject({ failures: [], errors: [], passed: 3 })
  expect(await ask({ 'last.py': 'def one():\n    return 0\n' })).toMatchObject({
    status: 'failed',
    ran: ['test_odd.py', 'test_recursion.py'],
  })
})

test('a forked child is traced like its parent', async () => {
  const forks = `import multiprocessing, work
    with multiprocessing.get_context('fork').Pool(1) as pool:
        assert pool.apply(work.used) == 1`
  const work = (spare: number) =>
    `def used():\n    import late\n    return late.ONE\ndef spare():\n    return ${spare}\n`
  const { ask } = await pytestIn({ 'work.py': work(0), 'late.py': 'ONE = 1\n', 'test_a.py': doing(forks) })
  expect(await ask()).toMatchObject({ status: 'passed' })
  expect((await ask({ 'work.py': work(1) })).ran).toEqual([])
  expect(await ask({ 'work.py': work(1).replace('ONE', 'ONE + 0') })).toMatchObject({ passed: 1 })
  expect(await ask({ 'late.py': 'ONE = 2\n' })).toMatchObject({ failed: 1 })
})

test('a warning at compile time counts, in whichever function', async () => {
  const files = { 'app.py': 'def idle(a):\n    return a == 1\n', 'test_a.py': asserts('import app', 'app') }
  const { ask } = await pytestIn(files, 'filterwarnings = error')
  await ask()
  expect(await ask({ 'app.py': 'def idle(a):\n    return a is 1\n' })).toMatchObject({ status: 'failed' })
})

test("a server of the test's own is no reason to run it again, and the ini file is", async () => {
  const serves = `import socket
    with socket.create_server(('127.0.0.1', 0)) as server:
        socket.create_connection(server.getsockname()).close()`
  const { ask } = await pytestIn({ 'test_a.py': doing(serves), 'test_b.py': PASSES, 'notes.md': '' })
  expect(await ask()).toMatchObject({ status: 'passed' })
  expect((await ask({ 'notes.md': 'new' })).ran).toEqual([])
  expect((await ask({ 'pytest.ini': '[pytest]\nxfail_strict = true\n' })).ran).toEqual([
    'test_a.py',
    'test_b.py',
  ])
})

test('code can see nothing of a wrapper', async () => {
  const { root, ask } = await pytestIn({
    'test_wrappers.py': fs.readFileSync(path.join(import.meta.dirname, 'wrappers.py'), 'utf8'),
    'broken.py': 'def f(:\n',
    'needy.py': 'import no_such_module\n',
    'aged.py': "import warnings\nwarnings.warn('aged', stacklevel=2)\n",
    'curious.py': `import sys
frame = sys._getframe(1)
while frame.f_code.co_filename == '<frozen importlib._bootstrap>' or frame.f_globals['__name__'].startswith('importlib'):
    frame = frame.f_back
IMPORTER = frame.f_code.co_name
`,
  })
  const plain = await exec([pythonWith(), '-B', '-m', 'pytest', '-p', 'no:cacheprovider'], root, bareEnv())
  expect(plain.code, plain.stdout).toBe(0)
  const passed = Number(/(\d+) passed/.exec(plain.stdout)![1])
  expect(await ask()).toMatchObject({ failures: [], errors: [], passed })
})
