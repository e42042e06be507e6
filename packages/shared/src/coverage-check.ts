import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { stripVTControlCharacters } from 'node:util'
import type { FileReport, Runner, TestFile } from './adapter.ts'
import { Tail } from './tail.ts'
import { unrecorded } from './trace/runner-tracer.ts'

/** How to judge the coverage thresholds that a config turns on. Paths are relative to the root. */
export interface CoverageCheck {
  /** The config, under whose name the check is reported. */
  file: string
  /** Node's arguments for the runner's own command. */
  args: string[]
  /** The environment that the user started us with. */
  env: NodeJS.ProcessEnv
  /** Where the command leaves its reports. */
  reports: string
}

const KEPT_OUTPUT = 8000

/**
 * Adds a final check to a runner whose config has coverage thresholds. Only a whole run can judge them, so the check
 * is the runner's own command, and it follows once every test has passed.
 */
export function withCoverageCheck(checkOf: () => CoverageCheck | undefined, runner: Runner): Runner {
  return {
    ...runner,
    async list(): Promise<TestFile[]> {
      const tests = await runner.list()
      const check = checkOf()
      return check && tests[0]
        ? [...tests, { file: check.file, setup: tests[0].setup, isFinalCheck: true }]
        : tests
    },
    async run(request) {
      const check = checkOf()
      if (!check || !request.files.includes(check.file)) return runner.run(request)
      const files = request.files.filter((file) => file !== check.file)
      let isGreen = true
      const report = (one: FileReport) => {
        isGreen &&= one.result.status === 'passed'
        request.report(one)
      }
      const end = files.length > 0 ? await runner.run({ ...request, files, report }) : 'finished'
      if (end !== 'finished' || !isGreen || request.signal.aborted) return end === 'finished' ? 'bailed' : end
      // The command runs global set-up itself, which may need a port or a database that ours still holds.
      await runner.finish?.()
      request.report(await unrecorded(() => runCommand(check, request.signal)))
      return 'finished'
    },
  }
}

async function runCommand(check: CoverageCheck, signal: AbortSignal): Promise<FileReport> {
  const startedAt = Date.now()
  const output = new Tail(KEPT_OUTPUT)
  const child = spawn(process.execPath, check.args, {
    env: check.env,
    stdio: ['ignore', 'pipe', 'pipe'],
    signal,
  })
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text: string) => output.add(text))
  const [code] = (await once(child, 'close')) as [number | null]
  const text = stripVTControlCharacters(output.text).trim()
  const missed = text.split('\n').filter((line) => /\bthreshold\b/i.test(line))
  const message = missed.join('\n') || `The run with coverage ended with exit code ${code}:\n${text}`
  return coverageReport(check, code === 0 ? undefined : message, Date.now() - startedAt)
}

/** The report of a check, which has failed if there is a message. */
const coverageReport = (
  { file, reports }: CoverageCheck,
  message: string | undefined,
  durationMs = 0,
): FileReport => ({
  result: {
    file,
    status: message === undefined ? 'passed' : 'failed',
    counts: { passed: 0, failed: message === undefined ? 0 : 1, skipped: 0 },
    failures: message === undefined ? [] : [{ test: 'coverage thresholds', message }],
    durationMs,
  },
  trace: {
    modules: [],
    inputs: [],
    written: [reports],
    opaque: 'measures the coverage of every file',
    opaqueTo: ['**'],
  },
})
