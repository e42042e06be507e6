import { execSync } from 'node:child_process'
import fs from 'node:fs'
import type { Project } from '../../support/project.ts'
import { type Scene, type Step, bystander, expects } from '../case.ts'

const shell = ({ root }: Project, line: string) => void execSync(line, { cwd: root })
const COMMIT = 'git -c user.name=test -c user.email=test@example.com commit -q'
const prints = (command: string, expected: string) =>
  expects(
    "import cp from 'node:child_process'",
    `String(cp.execSync(${JSON.stringify(command)})).trim()`,
    expected,
  )

const breaks = (name: string, change: Partial<Step>): Step => ({
  name,
  // All of this is the engine's work, so one host that watches is enough.
  hosts: ['cli'],
  status: 'failed',
  ran: ['shell.test.ts'],
  ...change,
})

const scene: Scene = {
  name: 'another program',
  settings: {
    prepare: (project) =>
      shell(project, `chmod +x tool.sh && git init -q && git add -A && ${COMMIT} -m first`),
  },
  files: {
    ...bystander,
    '.gitignore': 'node_modules\nlocal.env\nbuilt\n',
    'local.env': 'one',
    'built/deep/data.txt': 'two',
    'tool.sh': '#!/bin/sh\ncat local.env built/*/*.txt; git ls-files "*.md"; echo "$SHOP_SUFFIX"\n',
    'notes.md': '',
    'shell.test.ts': prints('./tool.sh', 'onetwonotes.md'),
    'history.test.ts': prints('git log -1 --format=%s', 'first'),
  },
  steps: [
    breaks('reads a file that git ignores', { edit: { 'local.env': 'uno' } }),
    breaks('reads a folder that git ignores', { edit: { 'built/deep/data.txt': 'dos' } }),
    breaks('finds a new file there', { edit: { 'built/other/more.txt': 'tres' } }),
    breaks('loses its permission to run', {
      act({ root }) {
        fs.chmodSync(`${root}/tool.sh`, 0o644)
        return () => fs.chmodSync(`${root}/tool.sh`, 0o755)
      },
    }),
    breaks("reads git's index", {
      act(project) {
        shell(project, 'git rm -q --cached notes.md')
        return () => shell(project, 'git add notes.md')
      },
    }),
    breaks("reads git's history", {
      act(project) {
        shell(project, `${COMMIT} --allow-empty -m second`)
        return () => shell(project, 'git reset -q --soft HEAD~')
      },
      ran: ['history.test.ts', 'shell.test.ts'],
    }),
    breaks('reads a variable', { env: { SHOP_SUFFIX: '!' } }),
  ],
}

/** Each has its own project: the engine takes changes that follow such a test at once for the test's own output. */
export const programs: Scene[] = scene.steps.map((step) => ({ ...scene, steps: [step] }))
