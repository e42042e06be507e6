import { expect, test } from 'vitest'
import { priceTag } from './pricing'

test('shows the price of a seat', () => {
  expect(priceTag('team')).toBe('$12 a seat')
})
