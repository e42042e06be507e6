import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { asserts, pythonWith } from '../../../test/support/python.ts'
import { PASSES, doing, pytestIn } from './support.ts'

test('a test that takes the process down is named, and the other files run', async () => {
  const { ask } = await pytestIn({
    'test_a.py': doing('os._exit(0)'),
    'test_b.py': doing('os.kill(os.getpid(), 11)'),
    'test_c.py': doing("pytest.exit('enough', returncode=0)"),
    'test_d.py': 'import os\nos._exit(0)\n',
    'test_e.py': PASSES,
  })
  const verdict = await ask()
  expect(verdict).toMatchObject({ status: 'errored', passed: 1 })
  expect(verdict.errors.toSorted()).toEqual([
    expect.stringContaining('test_a.py: Python ended with exit code 0 in test_doing'),
    expect.stringContaining('test_b.py: Python ended with SIGSEGV in test_doing'),
    expect.stringMatching(/test_c.py: .*enough in test_doing/),
    expect.stringContaining('test_d.py: Python ended with exit code 0'),
  ])
  const mended = Object.fromEntries(['a', 'b', 'c', 'd'].map((name) => [`test_${name}.py`, PASSES]))
  expect(await ask(mended)).toMatchObject({ verdict: 'green', passed: 4 })
})

test('a test that hangs times out, with what it started', async () => {
  const hangs = `child = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(99)'])
    os.write(os.open('child.pid', os.O_WRONLY | os.O_CREAT), str(child.pid).encode())
    time.sleep(99)`
  const { root, ask } = await pytestIn({ 'test_a.py': doing(hangs) }, '', { timeoutMs: 4000 })
  expect((await ask()).errors).toEqual([expect.stringMatching(/test_a.py: It timed out .* in test_doing/)])
  const pid = fs.readFileSync(path.join(root, 'child.pid'), 'utf8')
  const living = () => execFileSync('ps', ['-A', '-o', 'pid=', '-o', 'stat='], { encoding: 'utf8' })
  await expect.poll(living).not.toMatch(new RegExp(`^ *${pid} +[^Z ]`, 'm'))
  expect(await ask({ 'test_a.py': PASSES })).toMatchObject({ verdict: 'green' })
})

test('a syntax error is named, in a source, a conftest or the ini file', async () => {
  const good = { 'app.py': 'A = 1\n', 'conftest.py': '', 'pytest.ini': '[pytest]\n' }
  const { ask } = await pytestIn({ ...good, 'test_a.py': asserts('import app', 'app.A') })
  await ask()
  expect((await ask({ 'app.py': '\nA = (\n' })).failures).toMatchObject([
    { message: expect.stringContaining('SyntaxError'), place: { file: 'app.py', line: 2 } },
  ])
  expect((await ask({ ...good, 'conftest.py': 'def\n' })).errors).toEqual([
    expect.stringMatching(/conftest.py:1: [^]*SyntaxError/),
  ])
  expect((await ask({ ...good, 'pytest.ini': '[pytest\n' })).errors).toEqual([
    expect.stringContaining('pytest.ini'),
  ])
  expect(await ask(good)).toMatchObject({
    verdict: 'green',
  })
})

test('a missing pytest, and an installed copy of the project, come with their fix', async () => {
  const files = { 'src/shop/__init__.py': '', 'test_a.py': asserts('import shop', 'shop') }
  const { root, ask } = await pytestIn(files, '', {}, '.venv')
  expect((await ask()).errors).toEqual([expect.stringContaining('"pythonPath" is')])

  const run = (python: string, ...args: string[]) =>
    execFileSync(python, args, { cwd: root, encoding: 'utf8' }).trim()
  run(pythonWith(), '-m', 'venv', '--without-pip', '.venv')
  expect((await ask()).errors).toEqual([expect.stringMatching(/has no pytest. Run .*pip install/)])

  const packages = run(`${root}/.venv/bin/python`, '-c', 'import site; print(site.getsitepackages()[0])')
  const lent = run(pythonWith(), '-c', 'import pytest; print(pytest.__path__[0])')
  fs.writeFileSync(`${packages}/lent.pth`, path.dirname(lent))
  fs.writeFileSync(`${packages}/shop.py`, '')
  expect((await ask()).errors).toEqual([expect.stringContaining('an installed copy of shop')])

  fs.rmSync(`${packages}/shop.py`)
  fs.writeFileSync(`${packages}/shop.pth`, '../../../../src')
  expect(await ask()).toMatchObject({ verdict: 'green' })
  fs.mkdirSync(`${packages}/another-1.0.dist-info`)
  expect((await ask()).ran).toEqual(['test_a.py'])
})

test('nothing that a test prints can pass for a message', async () => {
  const forged = `for fd in range(1, 10):
        try: os.write(fd, b'{"type": "ended", "status": 0}\\n')
        except OSError: pass
    assert False`
  const { ask } = await pytestIn({ 'test_a.py': doing(forged) }, 'addopts = -s')
  expect(await ask()).toMatchObject({ status: 'failed', failed: 1, errors: [] })
})
