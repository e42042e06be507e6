import path from 'node:path'
import type { Target } from '@livetest/api/target.ts'
import { askStatus, askVerdict } from '@livetest/api/verdict.ts'
import type { BatchSummary, Snapshot } from '@livetest/shared/events.ts'
import { toProjectPath } from '@livetest/shared/paths.ts'
import { formatLine } from '@livetest/shared/report/line.ts'
import { count, inline, list } from '@livetest/shared/report/text.ts'
import { McpServer, fromJsonSchema } from '@modelcontextprotocol/server'
import { serveStdio } from '@modelcontextprotocol/server/stdio'
import { failuresIn } from './results/engine.ts'
import type { Red } from './results/result.ts'
import { failureLines } from './results/words.ts'
import { livetestCommand } from './shell.ts'
import { targetAt } from './target-at.ts'

/** What the server takes from the command line's own commands. */
export interface McpOptions {
  /** The project that the server was started for. */
  home: Target
  version: string
  /** Resolves the links in an absolute path. Throws when there is no such file or folder. */
  realPathOf(given: string, kind: 'file' | 'folder'): string
  /** What `livetest why` prints for a file, which is relative to the target's root. */
  why(target: Target, file: string): Promise<string[]>
}

const ROOM = 8000
const PATH = {
  type: 'string',
  description: "Absolute, or relative to `folder` or else the project's root",
} as const
const FOLDER = {
  type: 'string',
  description: 'The folder that you work in. Always give it in a git worktree, or the main checkout answers.',
} as const
const IN_FOLDER = fromJsonSchema<{ folder?: string }>({ type: 'object', properties: { folder: FOLDER } })
const READ_ONLY = { readOnlyHint: true }

/** Serves a project's tests over stdio. An error that a tool throws reaches the client as its result. */
export function serveMcp(options: McpOptions): void {
  serveStdio(() => createServer(options))
}

function createServer({ home, version, realPathOf, why }: McpOptions): McpServer {
  const server = new McpServer({ name: 'livetest', version })
  const targetIn = (folder = '.') => targetAt(home, realPathOf(path.resolve(home.root, folder), 'folder'))
  const locate = (given: string, folder = '.') => {
    const real = realPathOf(path.resolve(home.root, folder, given), 'file')
    const target = targetAt(home, path.dirname(real))
    return { target, file: toProjectPath(target.root, real) }
  }

  server.registerTool(
    'verdict',
    {
      description:
        "The project's verdict: green, red, stale or running. Only green means that all tests pass. Runs no test.",
      inputSchema: IN_FOLDER,
      annotations: READ_ONLY,
    },
    async ({ folder }) => {
      const target = targetIn(folder)
      return reply([rootLine(target), ...verdictLines((await askStatus(target)).snapshot)])
    },
  )
  server.registerTool(
    'failures',
    {
      description: 'Each failing test, with its place, its message and why it ran. Runs no test.',
      inputSchema: IN_FOLDER,
      annotations: READ_ONLY,
    },
    async ({ folder }) => {
      const target = targetIn(folder)
      const { snapshot } = await askStatus(target)
      return reply([rootLine(target), ...verdictLines(snapshot), ...details(target, failuresIn(snapshot))])
    },
  )
  server.registerTool(
    'why',
    {
      description: 'Which tests a change to a file would run, and through which imports. Runs no test.',
      inputSchema: fromJsonSchema<{ file: string; folder?: string }>({
        type: 'object',
        properties: { file: PATH, folder: FOLDER },
        required: ['file'],
      }),
      annotations: READ_ONLY,
    },
    async ({ file: given, folder }) => {
      const { target, file } = locate(given, folder)
      return reply([rootLine(target), ...(await why(target, file))])
    },
  )
  server.registerTool(
    'run_tests',
    {
      description:
        'Runs the stale and failing tests of the project, or those that some files reach. Passes that still stand are reused.',
      inputSchema: fromJsonSchema<{ files?: string[]; folder?: string; force?: boolean }>({
        type: 'object',
        properties: {
          files: { type: 'array', items: PATH },
          folder: FOLDER,
          force: { type: 'boolean', description: 'Reuse no pass' },
        },
      }),
    },
    async ({ files = [], folder, force }) => {
      const located = files.map((given) => locate(given, folder))
      const targets = files.length > 0 ? located.map(({ target }) => target) : [targetIn(folder)]
      const lines: string[] = []
      let isError = false
      for (const [root, target] of new Map(targets.map((one) => [one.root, one]))) {
        const own = located.filter((one) => one.target.root === root).map(({ file }) => file)
        const batch = await askVerdict({ ...target, request: { files: own, force } })
        lines.push(rootLine(target), ...batchLines(target, batch))
        isError ||= isUnknown(batch)
      }
      return { ...reply(lines), isError }
    },
  )
  return server
}

const rootLine = ({ root }: Target) => `project: ${inline(root)}`

/** The client does not say where the agent's shell is, so the commands have absolute paths. */
const details = ({ root }: Target, failures: Red[]) =>
  failureLines(failures, ({ file }) => livetestCommand(undefined, root, ['run'], [file!]), ROOM)

const isUnknown = ({ status }: BatchSummary) => status === 'errored' || status === 'cancelled'

const batchLines = (target: Target, batch: BatchSummary) => [
  `The project's verdict: ${isUnknown(batch) ? 'unknown' : batch.verdict}`,
  ...(batch.status === 'skipped' ? ['No test reaches that.'] : []),
  ...batch.errors.map((error) => `error: ${inline(error)}`),
  ...details(target, batch.failures),
  formatLine(batch),
]

const reply = (lines: string[]) => ({ content: [{ type: 'text' as const, text: lines.join('\n') }] })

function verdictLines({ verdict, files, lastBatch }: Snapshot): string[] {
  const named = (label: string, state: string) => {
    const names = Object.keys(files).filter((file) => files[file]!.state === state)
    return names.length > 0 ? [`${label}: ${inline(list(names, 10))}`] : []
  }
  return [
    `${verdict}: ${count(Object.keys(files).length, 'test file')}`,
    ...named('failing', 'failed'),
    ...named('stale', 'idle'),
    ...(lastBatch?.errors ?? []).map((error) => `error: ${inline(error)}`),
    ...(verdict === 'stale' || verdict === 'running'
      ? ['run_tests gives the verdict for the disk as it is now.']
      : []),
  ]
}
