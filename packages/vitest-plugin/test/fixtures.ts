import { expect } from 'vitest'
import { expects } from '../../../test/conformance/case.ts'
import type { Edit, Files, Project } from '../../../test/support/project.ts'
import { startVitest } from '../../../test/support/vitest.ts'
import type { Batch } from '../../../test/support/watcher.ts'

export { expects }
export { startVitest, vitestProject } from '../../../test/support/vitest.ts'

/** Two test files that load one module, and each enter one of its functions. */
export const sums: Files = {
  'sums.ts':
    'export function add(a, b) {\n  return a + b\n}\nexport function double(a) {\n  return a * 2\n}\n',
  'add.test.ts': expects("import { add } from './sums'", 'add(1, 2)', 3),
  'double.test.ts': expects("import { double } from './sums'", 'double(4)', 8),
}
export const BOTH = ['add.test.ts', 'double.test.ts']
export const breakAdd: Edit = { 'sums.ts': ['a + b', 'a - b'] }
export const fixAdd: Edit = { 'sums.ts': ['a - b', 'a + b'] }

/** A config with the plugin. Each argument is JavaScript source. */
export const configWith = (test: string, { head = '', plugins = '', rest = '' } = {}): Files => ({
  'vitest.config.mjs': `import { livetest } from 'live-test-runner/vitest'
${head}
export default { plugins: [livetest(), ${plugins}], test: { globals: true, ${test} }, ${rest} }
`,
})

/** Asserts a batch's status and, if given, exactly which files ran. */
export async function expectBatch(next: Promise<Batch>, status: Batch['status'], ran?: string[]) {
  const batch = await next
  expect({ status: batch.status, ran: batch.ran }, batch.output).toEqual({ status, ran: ran ?? batch.ran })
  return batch
}

/** Runs `vitest run` to its end. */
export async function runOnce(project: Project, args: string[] = [], env?: Record<string, string>) {
  const run = startVitest(project, ['run', ...args], env)
  return { code: await run.exit(), output: run.output() }
}
