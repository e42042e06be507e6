import fs from 'node:fs'
import path from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { PASSES, pytestIn } from './support.ts'

const SEED = 20_270
const python = (text: string) => `bytes.fromhex('${Buffer.from(text).toString('hex')}')`

/** Lines that are no message: bytes, other JSON, and messages cut short. */
const noise = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.json(),
  fc.constantFrom('null', '{"type":null}', '{"type":"unheard-of"}'),
  fc.nat(30).map((length) => '{"type":"report","file":"test_z.py"}'.slice(0, length)),
)

test('noise on the channel changes no result', async () => {
  const lines = (await fc.sample(noise, { seed: SEED, numRuns: 300 })).join('\n')
  const { ask } = await pytestIn({
    'test_noise.py': `import os
from livetest_bridge.channel import HIDDEN

def test_noise():
    for byte in ${python(`${lines}\n`)}:
        os.write(HIDDEN, bytes([byte]))
`,
    'test_z.py': 'def test_fails():\n    assert 1 == 2\n',
  })
  expect(await ask()).toMatchObject({
    verdict: 'red',
    passed: 1,
    failures: [{ test: 'test_fails' }],
    ran: ['test_noise.py', 'test_z.py'],
  })
})

test('any text crosses the channel whole', async () => {
  const unit = fc.constantFrom('"', '\\', '\n', '\u2028', 'é', '🚕', '{"type":"bailed"}', 'x'.repeat(100))
  const texts = await fc.sample(
    fc.string({ unit }).map((text) => `<${text}>`),
    { seed: SEED, numRuns: 20 },
  )
  const tests = texts.map((text, at) => `def test_${at}():\n    raise OSError(${python(text)}.decode())\n`)
  const { ask } = await pytestIn({ 'test_text.py': tests.join('\n') })
  const { failures } = await ask()
  expect(failures.map(({ message }) => message)).toEqual(texts.map((text) => `OSError: ${text}`))
})

test('a source of any bytes gets an answer, and the next save works', async () => {
  const fare = 'def fare():\n    return 4\n'
  const { root, ask } = await pytestIn({
    'fare.py': fare,
    'test_fare.py': `from fare import fare\n${PASSES}`,
  })
  expect(await ask()).toMatchObject({ verdict: 'green' })
  for (const bytes of await fc.sample(fc.uint8Array({ minLength: 8 }), { seed: SEED, numRuns: 4 })) {
    fs.writeFileSync(path.join(root, 'fare.py'), bytes)
    expect(await ask()).toMatchObject({ verdict: 'red', ran: ['test_fare.py'] })
  }
  expect(await ask({ 'fare.py': fare })).toMatchObject({ verdict: 'green' })
})
