import type { XmlElement } from '@rgrove/parse-xml'
import type { Case } from './case.ts'
import { childrenOf } from './xml.ts'

/** The cases of a `<testsuites>` or `<testsuite>`, at any depth. */
export function junitCases(suite: XmlElement, inherited?: string): Case[] {
  const { name, file = inherited, failures, errors } = suite.attributes
  const cases = childrenOf(suite, 'testsuite', 'testcase').flatMap((child) =>
    child.name === 'testcase' ? [caseOf(child, file)] : junitCases(child, file),
  )
  // A suite can fail outside any of its tests: in its set-up, or by not loading.
  const isFailed =
    faultsOf(suite).length > 0 || (cases.length === 0 && Number(failures ?? 0) + Number(errors ?? 0) > 0)
  return isFailed ? [...cases, { name, outcome: 'failed', message: messageOf(suite), file }] : cases
}

function caseOf(element: XmlElement, inherited?: string): Case {
  const { name: own, classname, file = inherited, line, status } = element.attributes
  // Node's runner gives every test the class "test".
  const name =
    classname && classname !== 'test' && !own?.startsWith(classname) ? `${classname} > ${own}` : own
  const [skip] = childrenOf(element, 'skipped')
  // CTest writes `skipped` for a test whose program is missing, and fails the run for it.
  const isUnrunnable = skip?.attributes.message === 'Unable to find executable'
  if (isUnrunnable || (faultsOf(element).length > 0 && skip?.attributes.type !== 'todo'))
    return { name, outcome: 'failed', message: messageOf(element), file, line: Number(line) || undefined }
  return { name, outcome: skip || status === 'disabled' || status === 'notrun' ? 'skipped' : 'passed', file }
}

const faultsOf = (element: XmlElement) => childrenOf(element, 'failure', 'error')

function messageOf(element: XmlElement): string {
  const said = faultsOf(element).flatMap(({ attributes: { message = '' }, text }) =>
    text.includes(message) ? [text] : [message, text],
  )
  // CTest's failures have no text: the test's output says why.
  const isExplained = faultsOf(element).some(({ text }) => text.trim())
  const printed = isExplained ? [] : childrenOf(element, 'system-out', 'system-err').map(({ text }) => text)
  return [...said, ...printed]
    .map((text) => text.trim())
    .filter(Boolean)
    .join('\n')
}
