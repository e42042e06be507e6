import fs from 'node:fs'
import path from 'node:path'
import type { BatchSummary } from '../events.ts'
import { toProjectPath } from '../paths.ts'
import { failureText } from './failure-lines.ts'
import { guardWrites } from './guarded-write.ts'
import type { RunRecord } from './record.ts'
import { count, inline, seconds, toLines } from './text.ts'
import { describeReason } from './words.ts'

/** GitHub refuses a step's summary of over 1 MiB. */
const MAX_ROWS = 200
const MAX_CELL = 300

export const isOnGithub = (): boolean => process.env.GITHUB_ACTIONS === 'true'

/** Actions obeys commands even in indented lines, so it is told not to while tests print. Returns the way back. */
export function pauseCommands(stream: NodeJS.WritableStream): () => void {
  const token = crypto.randomUUID()
  stream.write(`::stop-commands::${token}\n`)
  return () => void stream.write(`::${token}::\n`)
}

/** Puts each failure on its line of code. GitHub wants paths from the top of the checkout. */
export function annotate(
  stream: NodeJS.WritableStream,
  root: string,
  { failures, errors }: Pick<BatchSummary, 'failures' | 'errors'>,
): void {
  const top = process.env.GITHUB_WORKSPACE ?? root
  const commands = failures.map((failure) => {
    const { file, test, place } = failure
    const properties = Object.entries({
      file: toProjectPath(top, path.resolve(root, place?.file ?? file)),
      line: place?.line,
      col: place?.column,
      title: test === undefined ? file : `${file} > ${test}`,
    }).flatMap(([key, value]) => (value === undefined ? [] : `${key}=${escape(String(value), /[%\n:,]/g)}`))
    return `::error ${properties.join(',')}::${escape(failureText(failure))}`
  })
  commands.push(...errors.map((message) => `::error title=livetest::${escape(message)}`))
  if (commands.length > 0) stream.write(`\n${commands.join('\n')}\n`)
}

const escape = (text: string, special = /[%\n]/g) =>
  toLines(text).join('\n').replace(special, encodeURIComponent)

/** Adds what ran, why, and the time saved to the job's page. */
export function writeJobSummary(root: string, record: RunRecord): void {
  const name = process.env.GITHUB_STEP_SUMMARY
  if (name) guardWrites(root, name)((file) => fs.appendFileSync(file, markdownOf(record)))
}

function markdownOf({ summary, ran, reused }: RunRecord): string {
  const { status, files, passed, failed, skipped, durationMs, deferred, failures, errors } = summary
  const saved = reused.reduce((sum, test) => sum + test.durationMs, 0)
  return [
    `### livetest: ${status}`,
    '',
    `- ${count(files, 'test file')} ran in ${seconds(durationMs)}: ${passed} passed, ${failed} failed, ${skipped} skipped`,
    `- ${count(reused.length, 'test file')} reused, which saved ${seconds(saved)} of test time`,
    ...(deferred > 0 ? [`- ${count(deferred, 'test file')} left out`] : []),
    ...table(
      ['Error'],
      errors.map((message) => [message]),
    ),
    ...table(
      ['Failed in', 'Test', 'Message'],
      failures.map(({ file, test = '', message }) => [file, test, toLines(message)[0] ?? '']),
    ),
    ...table(
      ['Test file', 'Result', 'Time', 'Ran because'],
      ran.map(({ file, result, reason }) => [
        file,
        result.status,
        seconds(result.durationMs),
        describeReason(reason, file),
      ]),
    ),
    '\n',
  ].join('\n')
}

function table(heads: string[], rows: string[][]): string[] {
  if (rows.length === 0) return []
  const cell = (text: string) =>
    inline(text)
      .slice(0, MAX_CELL)
      .replace(/[\\`*_[\]<>|&~$@#:]/g, '\\$&')
  const lines = [heads, heads.map(() => '---'), ...rows.slice(0, MAX_ROWS)].map(
    (row) => `| ${row.map(cell).join(' | ')} |`,
  )
  return ['', ...lines, ...(rows.length > MAX_ROWS ? ['', `and ${rows.length - MAX_ROWS} more`] : [])]
}
