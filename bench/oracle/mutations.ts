import path from 'node:path'
import type { Project } from '../../test/support/project.ts'
import type { Random } from './random.ts'
import { type Mutation, type RunnerName, filesIn, isTestFile } from './subject.ts'

/** One match of the pattern is replaced. An edit that does not compile is as good as any other. */
type Rule = [kind: string, pattern: RegExp, replacement: string]

const JAVASCRIPT: Rule[] = [
  ['body', /^( +)return (?=\S)/gm, '$1return void '],
  ['body', /^( +)(?=return\b|const |let )/gm, '$1if (Date.now()) throw new Error("mutant");\n$1'],
  ['body', /^( +)(?=return\b|if \()/gm, '$1if (Date.now()) throw new Error("mutant");\n$1'],
  ['body', /^( +if \()(.*)(\) \{)$/gm, '$1!($2)$3'],
  ['body', / === /g, ' !== '],
  ['constant', /^((?:export )?(?:const|let) \w+.* = .*?)\b(\d+)\b/gm, '$1($2 + 1)'],
  ['constant', /^((?:export )?(?:const|let) \w+.* = .*?["'/])(?=[\w^(])/gm, '$1x'],
  ['added export', /^(?=export )/gm, 'export const mutant = 1;\n'],
  ['removed export', /^export (?=(?:function|const|class) )/gm, ''],
  ['renamed export', /^(export (?:function|const|class) \w+)/gm, '$1Renamed'],
  ['removed import', /^(?:import|export) (?!type).* from .*\n/gm, ''],
  ['added import', /^(?=import )/gm, 'import "./index";\n'],
  ['shadowing', /^(?=export )/gm, 'const Object: any = {}, Math: any = {}, Array: any = {};\n'],
  ['reordering', /^(import .*["'];?\n)(import .*["'];?\n)/gm, '$2$1'],
]

export const PYTHON: Rule[] = [
  ['body', /^( +)return (?=\S)/gm, '$1return None and '],
  ['body', /^( +)(?=return\b)/gm, '$1raise RuntimeError("mutant")\n$1'],
  ['body', /^( +)(?=if .*:$|for .*:$|\w+ = )/gm, '$1raise RuntimeError("mutant")\n$1'],
  ['body', /^( +if )(.*):$/gm, '$1not ($2):'],
  ['default', /^( *def .*=)(?:None|False|True|\d+)/gm, '$1"mutant"'],
  ['constant', /^(\w+ = )(?=\S)/gm, '$1None and '],
  ['added export', /^(?=def |class )/gm, 'mutant = 1\n'],
  ['renamed export', /^((?:def|class) \w+)/gm, '$1_renamed'],
  ['removed import', /^(?:import|from) [\w., *]+\n/gm, ''],
  ['added import', /^(?=import )/gm, 'from os.path import *\n'],
  ['shadowing', /^(?=def |class )/gm, 'len = iter = None\n'],
  ['reordering', /^((?:import|from) [\w., *]+\n)((?:import|from) [\w., *]+\n)/gm, '$2$1'],
]

const CONFIG: Record<RunnerName, [file: string, old: string, replacement: string]> = {
  vitest: ['vitest.config.mjs', '"test": {', '"test": { "expect": { "requireAssertions": true },'],
  jest: ['jest.config.json', '{', '{ "injectGlobals": false,'],
  pytest: ['pytest.ini', '[pytest]', '[pytest]\nusefixtures = mutant'],
}

/** Draws edits of a real project. `sources` matches the files to edit. */
export function mutator(runner: RunnerName, project: Project, sources: RegExp, random: Random) {
  const files = () => filesIn(project.root).filter((file) => sources.test(file) && !isTestFile(file))
  const move = (from: string, to: string) => ({ [from]: null, [to]: project.read(from) })

  function ofText(): Mutation {
    const [kind, pattern, replacement] = random.pick(runner === 'pytest' ? PYTHON : JAVASCRIPT)
    const sites = files().flatMap((file) =>
      [...project.read(file).matchAll(pattern)].map(({ index }) => ({ file, index })),
    )
    if (sites.length === 0) return ofText()
    const { file, index } = random.pick(sites)
    const once = Object.assign(new RegExp(pattern, 'my'), { lastIndex: index })
    return { kind, edit: { [file]: project.read(file).replace(once, replacement) } }
  }

  function ofFiles(): Mutation {
    const file = random.pick(files())
    const test = random.pick(filesIn(project.root).filter(isTestFile))
    const { dir, name, ext } = path.posix.parse(file)
    const inFolder = `${dir}/${name}/${ext === '.py' ? '__init__' : 'index'}${ext}`
    const [config, old, replacement] = CONFIG[runner]
    return random.pick<Mutation>([
      { kind: 'deleted file', edit: { [file]: null } },
      { kind: 'moved file', edit: move(file, inFolder) },
      { kind: 'added file', edit: { [ext === '.py' ? inFolder : `${dir}/${name}.js`]: '\n' } },
      { kind: 'moved test', edit: move(test, test.replace(/(\.test)?\.\w+$/, '_moved$&')) },
      { kind: 'config', edit: { [config]: project.read(config).replace(old, replacement) } },
    ])
  }

  return (): Mutation => (random.below(8) === 0 ? ofFiles() : ofText())
}
