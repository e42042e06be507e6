import { execFileSync } from 'node:child_process'
import { jestFiles } from '../../test/support/jest.ts'
import { type Files, createProject } from '../../test/support/project.ts'
import { pytestFiles } from '../../test/support/python.ts'
import { startEngine } from './engine.ts'
import { type Tally, emptyTally, judge } from './judge.ts'
import { referenceRun } from './reference.ts'
import { type RunnerName, filesIn, isTestFile } from './subject.ts'

/** A repository is run with this checkout's runners, so its own config for them is left out. */
const OWN_CONFIG = /^((vite|vitest|jest)\.config\.\w+|pytest\.ini|tsconfig\.json)$/

const withoutConfig = (file: string, text: string) =>
  file === 'package.json' ? JSON.stringify({ ...(JSON.parse(text) as object), jest: undefined }) : text

/** What makes a folder a project of this runner. */
export function scaffoldOf(runner: RunnerName): Files {
  if (runner === 'pytest') return pytestFiles('pythonpath = . src')
  const config = { 'livetest.config.json': JSON.stringify({ runners: { js: { adapter: runner } } }) }
  if (runner === 'jest') return { ...config, ...jestFiles({ transform: { '\\.[jt]sx?$': '@swc/jest' } }) }
  return { ...config, 'vitest.config.mjs': 'export default { test: { globals: true } }\n' }
}

/** Writes a repository's last commits, one by one, under a running engine, and checks every file after each. */
export async function replay(runner: RunnerName, repository: string, count: number): Promise<Tally> {
  const git = (...args: string[]) =>
    execFileSync('git', ['-C', repository, ...args], { encoding: 'utf8', maxBuffer: Infinity })
  const commits = git('rev-list', '--first-parent', '--reverse', `-${count + 1}`, 'HEAD').match(/\w+/g)!
  const project = createProject(scaffoldOf(runner))
  const tests = () => filesIn(project.root).filter(isTestFile)
  let blobs = new Map<string, string>()

  function write(commit: string): void {
    const entries = [...git('ls-tree', '-rz', commit).matchAll(/100\d+ blob (\w+)\t([^\0]+)/g)]
    const now = new Map(entries.filter((one) => !OWN_CONFIG.test(one[2]!)).map((one) => [one[2]!, one[1]!]))
    for (const file of blobs.keys()) if (!now.has(file)) project.edit({ [file]: null })
    for (const [file, blob] of now)
      if (blobs.get(file) !== blob) project.edit({ [file]: withoutConfig(file, git('show', blob)) })
    blobs = now
  }

  const tally = emptyTally()
  write(commits[0]!)
  const engine = await startEngine(project.root)
  try {
    let before = (await engine.ask()).states
    for (const commit of commits.slice(1)) {
      write(commit)
      const answer = await engine.ask()
      const truth = await referenceRun(runner, project.root, tests())
      judge(tally, answer, truth, filesIn(project.root), () => commit)
      tally.edits++
      if (tests().some((file) => before[file] === 'passed' && truth[file] === 'failed')) tally.breaking++
      before = truth
    }
  } finally {
    await engine.stop()
    project.remove()
  }
  return tally
}
