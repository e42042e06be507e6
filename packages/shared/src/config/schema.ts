import * as v from 'valibot'
import { flag, globs, key, mapOf, milliseconds, mustBe, oneOf, section, text, wholeNumber } from './values.ts'

const DEPTHS = '"self", "direct", "transitive" or a whole number of 0 or more'

const depth = v.union(
  [oneOf('self', 'direct', 'transitive'), wholeNumber(0, undefined, mustBe(DEPTHS))],
  mustBe(DEPTHS),
)

const depths = section({
  default: key(depth, 'The depth for a changed file that no override matches. Default: "transitive".'),
  overrides: key(mapOf(depth), 'From a glob of changed files to their depth. The last match wins.'),
})

const debounce = section({
  mode: key(
    oneOf('idle', 'batch', 'both'),
    '"idle" waits for a pause, "batch" for a fixed window from the first save, "both" for whichever ends first. Default: "idle".',
  ),
  idleMs: key(milliseconds(0), 'The pause, in milliseconds. Default: 5.'),
  maxBatchWindowMs: key(milliseconds(0), 'The window, in milliseconds. Default: 200.'),
})

const anyString = v.string(mustBe('a string'))

const runner = section({
  adapter: key(text, "A built-in adapter's name, or the path of a module whose default export is one."),
  match: key(globs, 'Globs of the source files that belong to this runner.'),
  command: key(text, 'The program that runs the tests.'),
  args: key(v.array(anyString, mustBe('a list of strings')), "The program's arguments."),
  env: key(mapOf(anyString), 'Environment variables to add.'),
  cwd: key(text, 'The working folder, relative to the root.'),
  timeoutMs: key(
    milliseconds(1),
    'How long the runner may go without finishing a test file, in milliseconds.',
  ),
  graph: key(text, "A built-in graph's name, or the path of a module whose default export is one."),
  testPatterns: key(
    v.array(text, mustBe('a list of templates')),
    'Templates that lead from a source file to its test files.',
  ),
  testMatch: key(globs, 'Globs of test files.'),
})

const outputFile = v.union([text, v.literal(false)], mustBe('a path or false'))

const output = section({
  logFile: key(outputFile, 'The log of events, or false for none. Default: ".livetest/run.log".'),
  statusFile: key(outputFile, 'The status file, or false for none. Default: ".livetest/status.json".'),
  junitFile: key(text, 'Where to write each batch as JUnit XML. Default: nowhere.'),
  stdout: key(flag, 'Whether batches are printed. Default: true.'),
  format: key(oneOf('pretty', 'ndjson'), 'Print text, or one JSON event on each line. Default: "pretty".'),
  color: key(
    v.union([flag, v.literal('auto')], mustBe('true, false or "auto"')),
    'Whether to print in colour. Default: "auto".',
  ),
  logTailLines: key(wholeNumber(0), "How many of the last lines of a run's output are shown. Default: 40."),
})

const server = section({
  enabled: key(flag, 'Whether clients can connect. Default: true.'),
  port: key(wholeNumber(0, 65_535), 'The port on 127.0.0.1. Default: 0, which takes a free one.'),
})

const selfCheck = section({
  quietMs: key(
    milliseconds(0),
    'How long the project must have had no save and no batch, in milliseconds. Default: 30000.',
  ),
})

/** The source of both validation and schema.json. */
export const configSchema = section({
  $schema: key(text, 'Where editors find this schema.'),
  dependencyDepth: key(
    v.union([depth, depths], mustBe(`${DEPTHS}, or an object (keys: default, overrides)`)),
    'How many hops from a changed file its tests are run. A bare depth is short for { "default": depth }.',
  ),
  inputs: key(mapOf(globs), 'From a glob of test files to the globs that their results also rest on.'),
  alwaysRun: key(globs, 'Globs of test files whose passes are never reused.'),
  selfCheck: key(
    v.union([flag, selfCheck], mustBe('true, false or an object (keys: quietMs)')),
    'Whether a watching engine runs the reused tests for real while the project is quiet. Default: true.',
  ),
  watch: key(globs, 'Globs of the files to watch. Default: ["**"].'),
  ignore: key(globs, 'Globs of files not to watch.'),
  useGitignore: key(flag, 'Whether files that git ignores are left unwatched. Default: true.'),
  pollMs: key(
    milliseconds(10),
    'Also check the disk this often, in milliseconds, for mounts that give no file events.',
  ),
  debounce: key(debounce, 'How saves are grouped into batches.'),
  runners: key(mapOf(runner), 'Runners, by name.'),
  output: key(output, 'What is printed and written. Paths are relative to the root.'),
  server: key(server, 'The socket through which clients follow the engine.'),
  concurrency: key(wholeNumber(1), 'How many runners run at once. Default: the number of available cores.'),
  pythonPath: key(text, 'The Python interpreter.'),
  logLevel: key(
    oneOf('silent', 'error', 'warn', 'info', 'debug'),
    'How much livetest says about itself. Default: "info".',
  ),
})

/** What a config file or a plugin's options may hold. Every key is optional. */
export type UserConfig = v.InferOutput<typeof configSchema>
