import { expect, test } from 'vitest'
import { PACKAGE } from '../../../test/support/package.ts'
import { NODE, bareEnv, exec } from '../../../test/support/process.ts'
import { pytestFiles } from '../../../test/support/python.ts'
import { tempFolder, writeFiles } from '../../shared/test/temp-folder.ts'
import { doing } from './support.ts'

/** A Python whose `sitecustomize` runs this. */
const starting = (code: string) => ({
  'site-packages/sitecustomize.py': `import builtins, importlib, os, pathlib, sys\n${code}\n`,
})
/** A module on which an assignment to this name does nothing. */
const fixed = (module: string, name: string) =>
  starting(`class Fixed(type(os)):
    def __setattr__(self, key, value):
        if key != '${name}': super().__setattr__(key, value)
${module}.__class__ = Fixed`)
const deaf = (event: string) =>
  starting(`add = sys.addaudithook
sys.addaudithook = lambda hook: add(lambda event, args: event == '${event}' or hook(event, args))`)

/** Runs a test that passes, and gives the hooks for which a save to another file would run it again. */
async function brokenWith(files: Record<string, string>, body = 'pass'): Promise<string[]> {
  const root = tempFolder({
    ...pytestFiles('', { env: { PYTHONPATH: 'site-packages' } }),
    'test_a.py': doing(body),
    ...files,
    'other.py': '',
  })
  const run = () => exec([NODE, `${PACKAGE}/dist/cli.js`, 'run'], root, bareEnv())
  expect(await run()).toMatchObject({ code: 0 })
  writeFiles(root, { 'other.py': 'A = 1\n' })
  const { stdout } = await run()
  return /broken hook: (.*?)\)/.exec(stdout)?.[1]!.split(', ') ?? []
}

test('no hook is broken', async () => {
  expect(await brokenWith({})).toEqual([])
})

test.each(
  Object.entries({
    'os._Environ': starting('os.getenv = {}.get'),
    'os.stat': fixed('os', 'stat'),
    'os.lstat': fixed('os', 'lstat'),
    'os.access': fixed('os', 'access'),
    'pathlib.Path.stat': starting('pathlib.Path.lstat = lambda self, plain=os.lstat: plain(self)'),
    'the audit event open': deaf('open'),
    'the audit event os.listdir': deaf('os.listdir'),
    'the audit event os.scandir': deaf('os.scandir'),
    'builtins.__import__': fixed('builtins', '__import__'),
    'importlib.import_module': fixed('importlib', 'import_module'),
    '_posixsubprocess.fork_exec': starting(
      "import _posixsubprocess as it\nit.__class__ = type('Frozen', (type(os),), {'__setattr__': None})",
    ),
    'item._request': { 'conftest.py': 'def pytest_runtest_call(item):\n    del item._request\n' },
  }),
)('a test is untraced when the hook on %s does not work', async (hook, files) => {
  expect(await brokenWith(files)).toContain(hook)
})

test('an observer that throws loses the trace, and not the test', async () => {
  expect(await brokenWith({}, "sys.audit('os.remove')")).toEqual(['the audit event os.remove'])
})
