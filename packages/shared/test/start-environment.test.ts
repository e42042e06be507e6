import { describe, expect, test } from 'vitest'
import { startEnvironment } from '../src/start-environment.ts'

type Env = NodeJS.ProcessEnv

const own = { TEST: 'true', NODE_ENV: 'test' }
const user = { PATH: '/bin', SHOP: 'mine', NODE_ENV: 'staging' }

/** A config that loads an env file, and overwrites one variable. */
const loadConfig = async (env: Env) => ({ SHOP: 'acme', KEY: 'secret', ...env, TZ: 'UTC' })

describe.each([
  ['where the system tells what a process was given', user],
  ['where it does not', null],
])('%s', (_, initial) => {
  const startOf = async (wrapper: Env = {}) => {
    const current = await loadConfig({ ...own, ...user, ...wrapper })
    return startEnvironment({ current, own, loadConfig }, initial)
  }

  test("what the runner and its config have set is taken out, and the user's own values stay", async () => {
    expect(await startOf()).toEqual(user)
  })

  test('what a script around the runner has set stays', async () => {
    expect(await startOf({ BABEL_ENV: 'test' })).toEqual({ ...user, BABEL_ENV: 'test' })
  })
})

test('a config that has set nothing is not loaded again', async () => {
  const refuse = () => Promise.reject(new Error('loaded'))
  expect(await startEnvironment({ current: { ...own, ...user }, own, loadConfig: refuse }, user)).toEqual(
    user,
  )
})
