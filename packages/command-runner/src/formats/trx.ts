import type { XmlElement } from '@rgrove/parse-xml'
import type { Case } from './case.ts'
import { childrenOf, elementsAt } from './xml.ts'

const OUTCOMES: Record<string, Case['outcome']> = {
  Passed: 'passed',
  NotExecuted: 'skipped',
  Inconclusive: 'skipped',
}

/** The cases of a `<TestRun>`, as `dotnet test --logger trx` writes it. An unknown outcome is a failure. */
export const trxCases = (run: XmlElement): Case[] =>
  elementsAt(run, 'Results', 'UnitTestResult').map((result) => ({
    name: result.attributes.testName,
    outcome: OUTCOMES[result.attributes.outcome ?? ''] ?? 'failed',
    message: elementsAt(result, 'Output', 'ErrorInfo')
      .flatMap((info) => childrenOf(info, 'Message', 'StackTrace'))
      .map(({ text }) => text)
      .join('\n'),
  }))
