import { expect, test } from '@jest/globals'
import { layout } from './layout'

test('puts the header above the content', () => {
  expect(layout('Hello')).toBe('<header>Sign in</header><main>Hello</main>')
})
