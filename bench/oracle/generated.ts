import { type Files, createProject } from '../../test/support/project.ts'
import { asserts } from '../../test/support/python.ts'
import { JAVASCRIPT, PYTHON, SHOW_JAVASCRIPT, SHOW_PYTHON } from './grammars.ts'
import { drawModules, drawProbe, editModule } from './programs.ts'
import type { Random } from './random.ts'
import { scaffoldOf } from './replay.ts'
import { type Mutation, type RunnerName, type Subject, filesIn } from './subject.ts'

const TESTS_PER_LANE = 3

/** A project of random modules, whose tests hold a snapshot of what they first saw. */
export function generatedSubject(runner: RunnerName, laneCount: number, random: Random): Subject {
  const grammar = runner === 'pytest' ? PYTHON : JAVASCRIPT
  const lanes = Array.from({ length: laneCount }, (_, at) => `lane${at}/`)
  const files = scaffoldOf(runner)
  for (const lane of lanes) {
    const tests = runner === 'pytest' ? pythonTests(random) : javascriptTests(runner, lane, random)
    const own = { ...drawModules(grammar, random), ...tests, 'data.txt': '0' }
    for (const [file, text] of Object.entries(own)) files[lane + file] = text
  }
  const project = createProject(files)

  function mutate(lane: string): Mutation {
    const file = random.pick(filesIn(project.root, lane).filter((one) => /\/m\d\.\w+$/.test(one)))
    const text = project.read(file)
    if (random.below(6) > 0) return { kind: 'line', edit: { [file]: editModule(text, grammar, random) } }
    const moved = file.replace(/\.\w+$/, runner === 'pytest' ? '/__init__.py' : '.ts')
    return random.pick<Mutation>([
      { kind: 'data', edit: { [`${lane}data.txt`]: `${project.read(`${lane}data.txt`)}1` } },
      { kind: 'deleted file', edit: { [file]: null } },
      { kind: 'moved file', edit: { [file]: null, [moved]: editModule(text, grammar, random) } },
    ])
  }
  return { runner, project, lanes, mutate }
}

const eachTest = (draw: (at: number) => [file: string, text: string]): Files =>
  Object.fromEntries(Array.from({ length: TESTS_PER_LANE }, (_, at) => draw(at)))

function javascriptTests(runner: RunnerName, lane: string, random: Random): Files {
  const mocker = runner === 'vitest' ? 'vi' : 'jest'
  return eachTest((at) => {
    const [head, value] = drawProbe(JAVASCRIPT, random)
    const other = `'./m${random.below(4)}'`
    const [setUp, extra] = random.pick([
      ['', '0'],
      ['', '0'],
      ["import fs from 'node:fs'", `fs.readFileSync('${lane}data.txt', 'utf8')`],
      ['', `Object.keys(await import(${other}))`],
      [`${mocker}.mock(${other})`, '0'],
    ])
    const seen = `[show(() => ${value}), globalThis.seen, ${extra}]`
    const body = `test('sees the same', async () => expect(${seen}).toMatchSnapshot())`
    return [`t${at}.test.js`, [head, setUp, SHOW_JAVASCRIPT, body].join('\n')]
  })
}

function pythonTests(random: Random): Files {
  const tests = eachTest((at) => {
    const [head, value] = drawProbe(PYTHON, random)
    const data = at === 0 ? 'pathlib.Path(__file__).with_name("data.txt").read_text()' : '0'
    const claim = `matches(__file__, [show(lambda: ${value}), ${data}])`
    return [`test_t${at}.py`, asserts(`from .show import *\n${head}`, claim)]
  })
  return { ...tests, '__init__.py': '', 'show.py': SHOW_PYTHON }
}
