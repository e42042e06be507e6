import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import type { Edit } from '../../../test/support/project.ts'
import { REFERENCE_FILES, type WholeRun, wholePytest } from '../pytest.ts'
import { type App, copyApp, isPartOfApp } from './app.ts'

const CACHE = path.join(os.tmpdir(), 'livetest-bench/pytest-answers')

const LIST_PACKAGES = `import sys, importlib.metadata as m
print(sys.executable, sys.version, sorted(f"{d.metadata['Name']} {d.version}" for d in m.distributions()))`

/**
 * Gives what a whole plain `pytest` says of the application with one edit. An answer is kept on disk by the files,
 * the edit, the arguments and the installed packages, so that another host or build replays it without pytest.
 */
export function pytestAnswers(app: App): (edit: Edit) => WholeRun {
  const packages = execFileSync(app.python, ['-c', LIST_PACKAGES], { encoding: 'utf8' })
  const method = REFERENCE_FILES.map((file) => fs.readFileSync(file, 'utf8'))
  const unedited = hashOf(JSON.stringify([contentOf(app.folder), app.args, packages, method]))
  fs.mkdirSync(CACHE, { recursive: true })

  return (edit) => {
    const file = path.join(CACHE, `${hashOf(unedited + JSON.stringify(edit))}.json`)
    if (fs.existsSync(file)) return JSON.parse(fs.readFileSync(file, 'utf8')) as WholeRun
    const run = runInCopy(app, edit)
    // A run that was killed may only have been slow.
    if (run.code === null) return run
    fs.writeFileSync(`${file}.${process.pid}`, JSON.stringify(run))
    fs.renameSync(`${file}.${process.pid}`, file)
    return run
  }
}

/** Each run has a new copy, so that its answer does not depend on what an earlier run wrote. */
function runInCopy(app: App, edit: Edit): WholeRun {
  const project = copyApp(app)
  try {
    project.edit(edit)
    return wholePytest(project.root, app)
  } finally {
    project.remove()
  }
}

const hashOf = (data: string | Buffer) => createHash('sha256').update(data).digest('hex')

const contentOf = (folder: string): unknown[] =>
  fs
    .readdirSync(folder)
    .filter(isPartOfApp)
    .toSorted()
    .map((name) => {
      const file = path.join(folder, name)
      const stat = fs.lstatSync(file)
      if (stat.isSymbolicLink()) return [name, fs.readlinkSync(file)]
      return [name, stat.isDirectory() ? contentOf(file) : hashOf(fs.readFileSync(file))]
    })
