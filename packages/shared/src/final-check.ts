import { spawn } from 'node:child_process'
import { once } from 'node:events'
import path from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import type { FileReport, Runner, TestFile } from './adapter.ts'
import { isInstalled } from './paths.ts'
import { privateFolder } from './private-folder.ts'
import { Tail } from './tail.ts'
import { unrecorded } from './trace/runner-tracer.ts'

/** How to judge what only a whole run can: coverage thresholds, or a reporter that may fail it. Paths are relative to the root. */
export interface FinalCheck {
  /** The config, under whose name the check is reported. */
  file: string
  /** The runner's own command. Its coverage reports go to `folder`: in the project they would count as saves. */
  command(folder: string): Command
  /** Matches the lines of its output that tell of a missed threshold. */
  missed: RegExp
}

interface Command {
  program: string
  args: string[]
  cwd?: string
  env: NodeJS.ProcessEnv
}

interface NodeCheck {
  file: string
  /** Node's arguments for the runner's own command. */
  args: string[]
  /** The environment that the user started us with. */
  env: NodeJS.ProcessEnv
  /** The flag for the folder of coverage reports, which a host may also have locked. */
  reportsFlag: string
}

/** The check of a runner that runs on Node. */
export function nodeCheck({ file, args, env, reportsFlag }: NodeCheck): FinalCheck {
  const kept = args.filter((arg, at) => arg.split('=')[0] !== reportsFlag && args[at - 1] !== reportsFlag)
  return {
    file,
    command: (folder) => ({
      program: process.execPath,
      args: [...kept, `${reportsFlag}=${path.join(folder, 'coverage')}`],
      env,
    }),
    missed: /\bthreshold\b/i,
  }
}

const KEPT_OUTPUT = 8000

/** Whether an absolute path is the project's own code: neither a package's nor, where we are linked in, ours. */
export const isUsersCode = (file: string): boolean =>
  path.isAbsolute(file) && !isInstalled(file) && path.dirname(file) !== import.meta.dirname

/**
 * Adds a final check to a runner whose config needs one. The check is the runner's own command, and it follows once
 * every test has passed.
 */
export function withFinalCheck(checkOf: () => FinalCheck | undefined, runner: Runner): Runner {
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

async function runCommand(check: FinalCheck, signal: AbortSignal): Promise<FileReport> {
  const startedAt = Date.now()
  const output = new Tail(KEPT_OUTPUT)
  const { program, args, cwd, env } = check.command(privateFolder())
  const child = spawn(program, args, { cwd, env, stdio: ['ignore', 'pipe', 'pipe'], signal })
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text: string) => output.add(text))
  const [code] = (await once(child, 'close')) as [number | null]
  const text = stripVTControlCharacters(output.text).trim()
  const missed = text.split('\n').filter((line) => check.missed.test(line))
  const message = missed.join('\n') || `The runner's own command ended with exit code ${code}:\n${text}`
  const failures = code === 0 ? [] : [{ test: 'whole run', message }]
  return {
    result: {
      file: check.file,
      status: code === 0 ? 'passed' : 'failed',
      counts: { passed: 0, failed: failures.length, skipped: 0 },
      failures,
      durationMs: Date.now() - startedAt,
    },
    trace: { modules: [], inputs: [], written: [], opaque: 'stands for a whole run', opaqueTo: ['**'] },
  }
}
