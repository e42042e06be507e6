import { expect, test } from '@jest/globals'
import { loginLabel } from './login'

test('invites a guest to sign in', () => {
  expect(loginLabel()).toBe('Sign in')
})

test('names the user', () => {
  expect(loginLabel({ name: 'Ada' })).toBe('Signed in as Ada')
})
