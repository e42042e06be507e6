import fs from 'node:fs'
import path from 'node:path'
import { expect, inject, test } from 'vitest'
import { printedBatches } from '../support/line.ts'
import { shellIn } from './shell.ts'
import { newUser } from './user.ts'

const CHECKOUT = path.resolve(import.meta.dirname, '../..')
const { tarball } = inject('workshop')
const checkout = shellIn(CHECKOUT, [path.join(CHECKOUT, 'node_modules/.bin')])

test('publint has nothing to say', async () => {
  expect(await checkout.run(`publint --strict '${tarball}'`)).toContain('All good!')
})

test('the types are right under every resolution', async () => {
  expect(await checkout.run(`attw --profile strict '${tarball}'`)).toContain('No problems found')
})

test('it holds the build and four documents, and stays small', async () => {
  const files = (await checkout.run(`tar -tzf '${tarball}'`)).trim().split('\n')
  const others = files.filter((file) => !/^package\/dist\/.*\.(c?js|d\.c?ts|py)$/.test(file))
  expect(others.map((file) => path.relative('package', file)).toSorted()).toEqual([
    'CHANGELOG.md',
    'LICENSE',
    'README.md',
    'package.json',
    'schema.json',
  ])
  expect(fs.statSync(tarball).size).toBeLessThan(450_000)
})

test('it installs on the oldest Node beside runners that it does not support, and names them', async () => {
  const user = newUser(20)
  // Only their versions are ever read.
  user.write({
    'package.json': JSON.stringify({ devDependencies: { jest: 'file:jest', vitest: 'file:vitest' } }),
    'jest/package.json': JSON.stringify({ name: 'jest', version: '27.5.1' }),
    'vitest/package.json': JSON.stringify({ name: 'vitest', version: '6.0.0-beta.1' }),
  })
  await user.run(`npm install -D --engine-strict '${tarball}'`)
  const output = await user.run('npm exec --no -- livetest run', 1)
  expect(output).toContain('has jest 27.5.1, and livetest works with 29 to 30')
  expect(output).toContain('has vitest 6.0.0-beta.1, and livetest works with 3.2 to 5')
  expect(printedBatches(output)).toMatchObject([{ status: 'errored' }])
})

test('the oldest Vitest runs a CommonJS config on Vite 6, and is told that Vite 5 is too old', async () => {
  const user = newUser(20)
  user.write({
    'package.json': '{}',
    'vitest.config.cjs': `module.exports = { plugins: [require('live-test-runner/vitest').livetest()] }`,
    'a.test.js': `import { test } from 'vitest'\ntest('passes', () => {})`,
  })
  await user.run(`pnpm add -D --ignore-scripts vitest@3.2 vite@5 '${tarball}'`)
  for (const command of ['npx vitest run', 'npm exec --no -- livetest run'])
    expect(await user.run(command, 1)).toContain('livetest needs Vite 6 or later')

  await user.run('pnpm add -D --ignore-scripts vite@6')
  expect(printedBatches(await user.run('npx vitest run'))).toMatchObject([{ status: 'passed', passed: 1 }])
})
