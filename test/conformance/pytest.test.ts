import { describe } from 'vitest'
import { PAIRS } from './pairs.ts'
import { testCases } from './suite.ts'

describe.each(PAIRS.filter(({ runner }) => runner === 'pytest'))('$runner through $host', (pair) => {
  testCases(pair)
})
