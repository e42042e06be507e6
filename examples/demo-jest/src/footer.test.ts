import { expect, test } from '@jest/globals'
import { footer } from './footer'

test('invites a guest to sign in', () => {
  expect(footer()).toBe('<footer>Sign in</footer>')
})
