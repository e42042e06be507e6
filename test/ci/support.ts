import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import type { CiSummary, Plan } from '../../packages/api/src/index.ts'
import { type XmlElement, parseXml } from '@rgrove/parse-xml'
import { livetest, projectOf } from '../../packages/cli/test/cli.ts'
import { jestFiles } from '../support/jest.ts'
import type { Files, Project } from '../support/project.ts'
import { asserts, pytestFiles } from '../support/python.ts'

export const git = ({ root }: Project, ...args: string[]): string =>
  execFileSync(
    'git',
    ['-c', 'user.name=A', '-c', 'user.email=a@example.com', '-c', 'commit.gpgsign=false', ...args],
    {
      cwd: root,
      encoding: 'utf8',
      stdio: 'pipe',
    },
  )

export function commit(project: Project): void {
  git(project, 'add', '.')
  git(project, 'commit', '-m', 'A change')
}

/** A project whose files are one commit on `main`. */
export function repositoryOf(files: Files): Project {
  const project = projectOf({ '.gitignore': 'node_modules\n__pycache__\n.pytest_cache\n', ...files })
  git(project, 'init', '-b', 'main')
  commit(project)
  return project
}

/** A checkout of the origin's HEAD in a folder of its own, with npm's record of an install there. */
export function cloneOf(origin: Project, ...fetchFlags: string[]): Project {
  const clone = projectOf({})
  git(clone, 'init', '-b', 'job')
  git(clone, 'remote', 'add', 'origin', origin.root)
  git(clone, 'fetch', ...fetchFlags, 'origin')
  git(clone, 'reset', '--hard', git(origin, 'rev-parse', 'HEAD').trim())
  const record = { name: path.basename(clone.root), lockfileVersion: 3, packages: {} }
  clone.edit({ 'node_modules/.package-lock.json': JSON.stringify(record, null, 2) })
  return clone
}

export const copy = (file: string, from: Project, to: Project): void =>
  fs.cpSync(path.join(from.root, file), path.join(to.root, file), { recursive: true })

/** Runs a command as a CI job would, with variables of its own, and gives what `--json` prints. */
export async function job<Answer = CiSummary>(project: Project, ...args: string[]) {
  const id = crypto.randomUUID()
  const env = { CI: 'true', GITHUB_RUN_ID: id, GITHUB_SHA: id, RUNNER_TEMP: `/tmp/${id}`, PWD: project.root }
  const { code, stdout, stderr } = await livetest(project, [...args, '--json'], { env })
  if (!stdout) throw new Error(stderr)
  return { code, ...(JSON.parse(stdout) as Answer) }
}

export const planned = async (project: Project, ...args: string[]): Promise<string[]> =>
  (await job<Plan>(project, 'run', '--dry-run', ...args)).run.map(({ file }) => file).toSorted()

/** The test cases of a JUnit report, read by a strict parser. */
export function casesIn(xml: string) {
  const elements = (parent: XmlElement) =>
    parent.children.filter((one): one is XmlElement => one.type === 'element')
  return elements(parseXml(xml).root!)
    .flatMap(elements)
    .map((one) => ({
      file: one.attributes.file,
      name: one.attributes.name,
      outcome: elements(one)[0]?.name,
      text: one.text,
    }))
}

/** Tests a, b and c enter `one()` of `lib`, d only `two()`, and e imports `other`, as the set-up file does. */
export interface Fixture {
  runner: string
  files: () => Files
  source: (name: string) => string
  test: (name: string) => string
}

const CLAIMS = { a: 'one() == 1', b: 'one() > 0', c: 'one() < 9', d: 'two() == 2' }

const javascript = (runner: string, config: Files): Fixture => ({
  runner,
  source: (name) => `${name}.ts`,
  test: (name) => `${name}.test.ts`,
  files: () => ({
    ...config,
    'lib.ts': 'export function one() { return 1 }\nexport function two() { return 2 }\n',
    'other.ts': 'export function other() { return 1 }\n',
    'setup.ts': "import { other } from './other'\nother()\n",
    'e.test.ts': "import { other } from './other'\ntest('test_holds', () => expect(other()).toBe(1))\n",
    ...Object.fromEntries(
      Object.entries(CLAIMS).map(([name, claim]) => [
        `${name}.test.ts`,
        `import { one, two } from './lib'\ntest('test_holds', () => expect(${claim}).toBe(true))\n`,
      ]),
    ),
  }),
})

export const FIXTURES: Fixture[] = [
  javascript('vitest', {
    'package.json': JSON.stringify({ type: 'module', devDependencies: { vitest: '*' } }),
    'vitest.config.mjs': "export default { test: { globals: true, setupFiles: './setup.ts' } }\n",
  }),
  javascript('jest', jestFiles({ setupFiles: ['./setup.ts'] })),
  {
    runner: 'pytest',
    source: (name) => `${name}.py`,
    test: (name) => `test_${name}.py`,
    files: () => ({
      ...pytestFiles(),
      'lib.py': 'def one():\n    return 1\n\n\ndef two():\n    return 2\n',
      'other.py': 'def other():\n    return 1\n',
      'conftest.py': 'from other import other\n\nother()\n',
      'test_e.py': asserts('from other import other', 'other() == 1'),
      ...Object.fromEntries(
        Object.entries(CLAIMS).map(([name, claim]) => [
          `test_${name}.py`,
          asserts('from lib import one, two', claim),
        ]),
      ),
    }),
  },
]
