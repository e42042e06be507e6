import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { messageOf } from '@livetest/shared/errors.ts'
import { type Exit, execute } from './execute.ts'
import type { Case } from './formats/case.ts'
import { goJsonReader } from './formats/go-json.ts'
import { libtestReader } from './formats/libtest.ts'
import { readReports } from './formats/reports.ts'
import { expand, wantsReport } from './placeholders.ts'
import type { Tool } from './tool.ts'

/** How one run of a command went. */
export interface Outcome {
  cases: Case[]
  /** What went wrong that no case accounts for. */
  fault?: { status: 'failed' | 'errored'; message: string }
  output: string
}

const READERS = { 'go-json': goJsonReader, libtest: libtestReader }

/** Runs the tool's build steps, and returns the outcome of the first that fails. */
export async function build(tool: Tool, abort: AbortSignal): Promise<Outcome | undefined> {
  for (const command of tool.build) {
    const exit = await execute(command, tool.site, abort)
    if (exit.code !== 0) return judge(command.join(' '), exit, [])
  }
  return undefined
}

/** Runs the command once, for test files that share it. */
export async function runGroup(
  tool: Tool,
  group: string[],
  cwd: string,
  abort: AbortSignal,
): Promise<Outcome> {
  const { preset, program, args, site } = tool
  // A new folder for each run: no earlier report can be taken for this one's.
  const reports = fs.mkdtempSync(path.join(os.tmpdir(), 'livetest-report-'))
  try {
    const reader = preset?.prints && !wantsReport(args) ? READERS[preset.prints]() : undefined
    const exit = await execute([program, ...expand(args, group, cwd, reports)], site, abort, reader?.read)
    if (wantsReport(args)) return judgeByReports(program, exit, reports)
    if (reader) return judge(program, exit, reader.cases())
    return judge(program, exit, exit.code === 0 ? [{ outcome: 'passed' }] : [])
  } finally {
    fs.rmSync(reports, { recursive: true, force: true })
  }
}

function judgeByReports(program: string, exit: Exit, reports: string): Outcome {
  try {
    return judge(program, exit, readReports(reports))
  } catch (error) {
    // Code that does not compile leaves no report either, and then the output says more.
    if (exit.code !== 0) return judge(program, exit, [])
    const message = `${program} exited with code 0, but its report cannot be read: ${messageOf(error).split('\n')[0]}`
    return { cases: [], fault: { status: 'errored', message }, output: exit.output }
  }
}

function judge(program: string, { code, signal, output }: Exit, cases: Case[]): Outcome {
  if (signal)
    return { cases, output, fault: { status: 'errored', message: `${program} was ended by ${signal}` } }
  if (code === 0 || cases.some(({ outcome }) => outcome === 'failed')) return { cases, output }
  return { cases, output, fault: { status: 'failed', message: `${program} exited with code ${code}` } }
}
