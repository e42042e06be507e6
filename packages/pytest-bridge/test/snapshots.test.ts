import fs from 'node:fs'
import { expect, test } from 'vitest'
import { asserts, pythonWith } from '../../../test/support/python.ts'
import { PASSES, pytestIn } from './support.ts'

test(
  'a snapshot that no test uses fails the run, also when its test file is gone',
  { timeout: 300_000 },
  async () => {
    const stored = '# serializer version: 1\n# name: test_holds\n  1\n# ---\n'
    const matches = asserts('', '1 == snapshot', 'snapshot')
    const { root, ask } = await pytestIn(
      {
        'test_a.py': matches,
        '__snapshots__/test_a.ambr': stored,
        'test_b.py': matches,
        '__snapshots__/test_b.ambr': stored,
      },
      '',
      {},
      pythonWith({ pytest: 'pytest', syrupy: 'syrupy' }),
    )
    expect(await ask()).toMatchObject({ verdict: 'green' })
    expect(await ask({ 'test_a.py': PASSES })).toMatchObject({ verdict: 'red' })
    expect(await ask({ 'test_a.py': matches })).toMatchObject({ verdict: 'green' })
    fs.rmSync(`${root}/test_a.py`)
    expect(await ask()).toMatchObject({ verdict: 'red' })
    fs.rmSync(`${root}/__snapshots__/test_a.ambr`)
    expect(await ask()).toMatchObject({ verdict: 'green' })
  },
)
