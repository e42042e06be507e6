import { expect, test } from 'vitest'
import { footer } from './footer'

test('invites a guest to sign in', () => {
  expect(footer()).toBe('<footer>Sign in</footer>')
})
