import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { type States, TIMEOUT_MS } from './states.ts'
import { filesIn } from './subject.ts'

// Without the last flag, one file that does not load leaves the others with no outcome. The run is red either way.
const PYTEST =
  '-B -m pytest -q --tb=no -p oracle_outcomes -p no:cacheprovider -p no:pytest-testmon --continue-on-collection-errors'

const PLUGINS = path.join(import.meta.dirname, 'plugin')

/** The code that decides what a whole run answers. */
export const REFERENCE_FILES = [import.meta.filename, path.join(PLUGINS, 'oracle_outcomes.py')]

/** How a project's tests are run. */
export interface Pytest {
  python: string
  args: string[]
}

export interface WholeRun {
  /** Null after a signal. */
  code: number | null
  /** By test file, or by folder if a whole folder did not load. Empty if pytest did not get as far as the tests. */
  states: States
  output: string
}

/** Runs plain `pytest` on the whole project, in one new process without caches. */
export function wholePytest(root: string, { python, args }: Pytest): WholeRun {
  // `-B` writes no bytecode, but would read what is there.
  for (const folder of new Set(filesIn(root).map((file) => path.dirname(file))))
    fs.rmSync(path.join(root, folder, '__pycache__'), { recursive: true, force: true })
  const report = path.join(root, 'node_modules/.oracle.json')
  fs.rmSync(report, { force: true })
  const paths = [process.env.PYTHONPATH ?? [], PLUGINS].flat()
  const { status, stdout, stderr } = spawnSync(python, [...PYTEST.split(' '), ...args], {
    cwd: root,
    env: { ...process.env, PYTHONPATH: paths.join(path.delimiter), ORACLE_OUTCOMES: report },
    encoding: 'utf8',
    maxBuffer: Infinity,
    timeout: TIMEOUT_MS,
    killSignal: 'SIGKILL',
  })
  const states = hasOutcomes(status) ? (JSON.parse(fs.readFileSync(report, 'utf8')) as States) : {}
  return { code: status, states, output: `${stdout}${stderr}` }

  // 5: it found no test. A crash before the session also exits 1, but leaves no report.
  function hasOutcomes(code: number | null): boolean {
    return (code === 0 || code === 1 || code === 5) && fs.existsSync(report)
  }
}

/** The outcome of each of these files. One without tests passes, unless the run died or its folder did not load. */
export function statesOf(files: string[], { code, states }: WholeRun): States {
  const died = code !== 0 && code !== 5 && Object.keys(states).length === 0
  const failed = Object.keys(states).filter((one) => states[one] === 'failed')
  const fails = (file: string) =>
    died || failed.some((one) => file === one || file.startsWith(`${one}/`) || one === '' || one === '.')
  return Object.fromEntries(files.map((file) => [file, fails(file) ? 'failed' : 'passed']))
}
