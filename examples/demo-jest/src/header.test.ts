import { expect, test } from '@jest/globals'
import { header } from './header'

test('shows who is signed in', () => {
  expect(header({ name: 'Ada' })).toBe('<header>Signed in as Ada</header>')
})
