import fs from 'node:fs'
import path from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import type { Engine } from '../../src/engine/engine.ts'
import { tempFolder } from '../temp-folder.ts'
import { SITE, login, open, restingFolder, testOf } from './project.ts'

const FILES = {
  ...SITE,
  'data/a.txt': 'yes',
  'read.test.js': "check(read('data/a.txt') === 'yes'); await pause()",
  'list.test.js': "await pause(); check(list('data').length === 1)",
  'shell.test.js': "check(shell('data/a.txt') === 'yes'); await pause()",
}

/** What each file may become. `undefined` removes it. */
const VERSIONS = {
  'src/login.js': [
    login(),
    login('false'),
    login('true', '1'),
    login('true', '('),
    `//\n${login()}`,
    undefined,
  ],
  'src/header.js': [SITE['src/header.js'], 'exports.ok = () => { return true }', undefined],
  'src/new.test.js': [testOf('header'), "check(require('src/login.js').unused())", undefined],
  'data/a.txt': ['yes', 'no!', undefined],
  'data/b.txt': ['', undefined],
  data: [undefined],
  '.gitignore': ['src', undefined],
}
const edits = Object.entries(VERSIONS).flatMap(([file, texts]) => texts.map((text) => ({ file, text })))
const steps = fc.array(
  fc.record({
    edit: fc.constantFrom(...edits),
    when: fc.constantFrom('unheard', 'before a run', 'during a run', 'while stopped'),
    isWatching: fc.boolean(),
  }),
  { minLength: 3, maxLength: 8 },
)

const statesOf = (engine: Engine) =>
  Object.fromEntries(Object.entries(engine.snapshot().files).map(([file, { state }]) => [file, state]))

test('any sequence of edits, heard or not, ends in the results of a cold start', async () => {
  const property = fc.asyncProperty(steps, async (sequence) => {
    const root = await restingFolder(FILES)
    let project = await open(root)
    await project.run()
    for (const { edit, when, isWatching } of sequence) {
      const apply = () =>
        edit.text === undefined ? project.remove(edit.file) : project.write({ [edit.file]: edit.text })
      if (when === 'while stopped') await project.engine.stop()
      if (when === 'during a run') project.pauses.push(apply)
      else apply()
      if (when === 'while stopped') project = await open(root, { watch: isWatching })
      else if (when === 'before a run') await project.run()
      else if (when === 'during a run') await project.run({ files: ['list.test.js'], force: true })
    }
    await project.run()

    const copy = tempFolder()
    fs.cpSync(root, copy, { recursive: true, filter: (file) => path.basename(file) !== '.livetest' })
    const cold = await open(copy)
    await cold.run()
    expect(statesOf(project.engine)).toEqual(statesOf(cold.engine))
    await project.engine.stop()
  })
  await fc.assert(property, { seed: 1, numRuns: 30 })
})
