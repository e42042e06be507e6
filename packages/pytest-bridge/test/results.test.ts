import fs from 'node:fs'
import { expect, test } from 'vitest'
import { asserts, pythonWith } from '../../../test/support/python.ts'
import { PASSES, doing, pytestIn } from './support.ts'

test('counts and failures are those of pytest', async () => {
  const { ask } = await pytestIn({
    'helper.py': 'def boom():\n    raise KeyError("gone")\n',
    'test_kinds.py': `import unittest, pytest, helper

@pytest.mark.parametrize('n', [1, 2])
def test_small(n):
    assert [n] == [1]

@pytest.fixture
def before():
    helper.boom()

@pytest.fixture
def after():
    yield
    raise OSError('late')

def test_before(before): pass
def test_after(after): pass

@pytest.mark.skip
def test_skipped(): pass

@pytest.mark.xfail
def test_known(): assert 0

@pytest.mark.xfail(strict=True)
def test_mended(): pass

class Old(unittest.TestCase):
    def test_style(self):
        self.assertEqual(1, 2)
`,
    'test_absent.py': "import pytest\npytest.importorskip('no_such_module')\n",
    'test_broken.py': '\nimport no_such_module\n',
    'test_empty.py': '',
  })
  const verdict = await ask()
  expect(verdict).toMatchObject({ status: 'failed', files: 4, passed: 1, failed: 5, skipped: 3 })
  expect(
    verdict.failures.map(({ test, place, message }) => [
      test,
      place && `${place.file}:${place.line}`,
      message,
    ]),
  ).toEqual([
    [undefined, 'test_broken.py:2', expect.stringContaining("No module named 'no_such_module'")],
    ['test_small[2]', 'test_kinds.py:5', expect.stringMatching(/assert \[2\] == \[1\][^]*At index 0 diff/)],
    ['test_before', 'helper.py:2', "Error in setup: KeyError: 'gone'"],
    ['test_after', 'test_kinds.py:14', 'Error in teardown: OSError: late'],
    ['test_mended', undefined, expect.stringContaining('XPASS(strict)')],
    ['Old::test_style', 'test_kinds.py:30', 'AssertionError: 1 != 2'],
  ])
})

test('testpaths, norecursedirs, collect_ignore and doctests say what a test file is', async () => {
  const FAILS = asserts('', 'False')
  const { ask } = await pytestIn(
    {
      'app/__init__.py': '',
      'app/half.py': 'def half(n):\n    """\n    >>> half(4)\n    2\n    """\n    return n // 2\n',
      'app/test_guide.txt': '>>> from app.half import half\n>>> half(8)\n4\n',
      'app/old/test_old.py': FAILS,
      'app/test_later.py': FAILS,
      'other/test_other.py': FAILS,
      'later.py': "LATER = ['app/test_later.py']\n",
      'conftest.py': 'from later import LATER as collect_ignore\n',
    },
    'testpaths = app\nnorecursedirs = old\naddopts = --doctest-modules',
  )
  expect(await ask()).toMatchObject({
    status: 'passed',
    passed: 2,
    ran: ['app/__init__.py', 'app/half.py', 'app/test_guide.txt'],
  })
  const broken = await ask({ 'app/half.py': 'def half(n):\n    return n\n' })
  expect(broken.failures).toMatchObject([{ place: { file: 'app/test_guide.txt', line: 2 } }])
  expect((await ask({ 'later.py': 'LATER = []\n' })).ran).toContain('app/test_later.py')
})

test('xdist, cov and asyncio keep working under filterwarnings = error', { timeout: 300_000 }, async () => {
  const plugins = { 'pytest-xdist': 'xdist', 'pytest-cov': 'pytest_cov', 'pytest-asyncio': 'pytest_asyncio' }
  const { root, ask } = await pytestIn(
    {
      'wait.py': 'async def wait():\n    return 1\n',
      'test_wait.py': 'from wait import wait\n\nasync def test_wait():\n    assert await wait() == 1\n',
      'test_clean.py': doing('import gc; gc.collect()'),
    },
    'addopts = -n 2 --cov=wait --cov-fail-under=100\nasyncio_mode = auto\nfilterwarnings = error',
    {},
    pythonWith(plugins),
  )
  expect(await ask()).toMatchObject({ status: 'passed', passed: 2 })
  expect(await ask({ 'wait.py': 'async def wait():\n    return 2\n' })).toMatchObject({
    status: 'failed',
    ran: ['test_wait.py'],
  })
  const spare = 'async def wait():\n    return 1\ndef spare():\n    return 0\n'
  expect(await ask({ 'wait.py': spare })).toMatchObject({
    verdict: 'red',
    failures: [{ file: 'pytest.ini', message: expect.stringContaining('coverage of 100% not reached') }],
  })

  // The floor may also be coverage's own setting.
  const ini = '[pytest]\naddopts = --cov=wait --cov-report=html\nasyncio_mode = auto\n'
  expect(await ask({ 'pytest.ini': ini })).toMatchObject({
    verdict: 'green',
    ran: ['test_clean.py', 'test_wait.py'],
  })
  expect(await ask({ '.coveragerc': '[report]\nfail_under = 90\n' })).toMatchObject({ verdict: 'red' })
  expect(fs.readdirSync(root).filter((name) => /^(\.coverage$|htmlcov|__pycache__)/.test(name))).toEqual([])
})

test("a wide fixture is built once, and its teardown is its user's to answer for", async () => {
  const { ask } = await pytestIn({
    'door.py': 'def shut():\n    pass\n',
    'conftest.py': `import itertools, pytest, door
count = itertools.count(1)

@pytest.fixture(scope='session')
def built():
    yield next(count)
    door.shut()
`,
    'test_a.py': asserts('', 'built == 1', 'built'),
    'test_b.py': asserts('', 'built == 1', 'built'),
    'test_c.py': PASSES,
  })
  expect(await ask()).toMatchObject({ status: 'passed', passed: 3 })
  expect(await ask({ 'door.py': 'def shut():\n    raise OSError\n' })).toMatchObject({ status: 'failed' })
  expect(await ask()).toMatchObject({ verdict: 'red' })
})

test('a bail leaves the rest stale, and a plugin that fails the session is heard', async () => {
  const { ask } = await pytestIn({ 'test_a.py': asserts('', 'False'), 'test_b.py': PASSES }, 'addopts = -x')
  expect(await ask()).toMatchObject({ status: 'failed', ran: ['test_a.py'], errors: [] })
  expect(await ask({ 'test_a.py': PASSES })).toMatchObject({
    verdict: 'green',
    ran: ['test_a.py', 'test_b.py'],
  })
  const veto = 'def pytest_sessionfinish(session):\n    session.exitstatus = 1\n'
  expect(await ask({ 'conftest.py': veto })).toMatchObject({ status: 'failed' })
})

test('a project with no test fails, as pytest does', async () => {
  const { ask } = await pytestIn({ 'test_a.py': PASSES }, 'addopts = -k chosen')
  expect(await ask()).toMatchObject({
    status: 'errored',
    errors: [expect.stringContaining('no test in any')],
  })
  expect(await ask({ 'test_b.py': 'def test_chosen(): pass\n' })).toMatchObject({ verdict: 'green' })
})

test('two test files with one module name stay red when one runs alone', async () => {
  const { ask } = await pytestIn({ 'a/test_same.py': PASSES, 'b/test_same.py': PASSES })
  expect(await ask()).toMatchObject({ status: 'failed' })
  expect(await ask()).toMatchObject({ status: 'failed', ran: ['b/test_same.py'] })
})
