import { describe } from 'vitest'
import { PAIRS } from './pairs.ts'
import { testScenes } from './scenes.ts'
import { testCases } from './suite.ts'

describe.each(PAIRS.filter(({ runner }) => runner === 'vitest'))('$runner through $host', (pair) => {
  testCases(pair)
  testScenes(pair)
})
