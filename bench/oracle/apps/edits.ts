import fs from 'node:fs'
import path from 'node:path'
import type { Edit } from '../../../test/support/project.ts'
import { type Random, shuffled } from '../random.ts'
import { type Mutation, filesIn } from '../subject.ts'
import type { App } from './app.ts'
import { type Module, type Modules, readModules } from './modules.ts'
import { pollute, pollutionsOf } from './pollutions.ts'
import { BODIES, RULES, type Rule, TESTS } from './rules.ts'
import { smallEdit } from './small-edit.ts'

export const POLLUTION = 'pollution'
export const KINDS = [...new Set(RULES.map(({ kind }) => kind)), POLLUTION]

/** Edits that are alike, such as the matches of one pattern. Each is written out only when it is drawn. */
type Group = (() => Edit)[]

interface Draw {
  kinds: string[]
  /** The files in which to look for edits. */
  only: RegExp
  random: Random
}

const NOT_THE_APP = /^(docs|examples)\//
const TEST_CODE = /(^|\/)(tests?\/|conftest\.py$)/

/**
 * Edits of the unedited application, none twice. The kinds take turns, and function bodies, which people edit most,
 * get two.
 */
export function* drawEdits(app: App, tests: string[], { kinds, only, random }: Draw): Generator<Mutation> {
  const read = (file: string) => fs.readFileSync(path.join(app.folder, file), 'utf8')
  const files = filesIn(app.folder).filter((file) => only.test(file) && !NOT_THE_APP.test(file))
  const modules = readModules(app.python, app.folder, files)
  const isTestCode = (file: string) => tests.includes(file) || TEST_CODE.test(file)
  const groups: Record<string, Group[]> = Object.fromEntries(KINDS.map((kind) => [kind, []]))

  for (const rule of RULES) {
    const own = files.filter((file) => rule.files.test(file) && isTestCode(file) === (rule.kind === TESTS))
    groups[rule.kind]!.push(...groupsOf(rule, read, own, modules))
  }
  groups[TESTS]!.push(tests.flatMap((file) => fileEdits(file, read(file))))
  const sources = Object.fromEntries(Object.entries(modules).filter(([file]) => !isTestCode(file)))
  for (const lines of [app.pollutions, pollutionsOf(sources)])
    groups[POLLUTION]!.push(lines.map((line) => () => pollute(read, tests, line, random)))

  const left = (kind: string) => groups[kind]!.filter((group) => group.length > 0)
  const turns = kinds.includes(BODIES) ? [...kinds, BODIES] : kinds
  while (kinds.some((kind) => left(kind).length > 0))
    for (const kind of shuffled(turns, random)) {
      if (left(kind).length === 0) continue
      const group = random.pick(left(kind))
      yield { kind, edit: group.splice(random.below(group.length), 1)[0]!() }
    }
}

function groupsOf(
  { place, replacements }: Rule,
  read: (file: string) => string,
  files: string[],
  modules: Modules,
): Group[] {
  return replacements.map(([pattern, replacement]) =>
    files.flatMap((file) => {
      const text = read(file)
      return [...text.matchAll(pattern)]
        .filter(({ index }) => isAt(place, modules[file], text.slice(0, index).split('\n').length))
        .map(({ index }) => () => {
          const once = Object.assign(new RegExp(pattern, 'my'), { lastIndex: index })
          return smallEdit(file, text, text.replace(once, replacement))
        })
    }),
  )
}

function isAt(place: Rule['place'], module: Module | undefined, line: number): boolean {
  if (!module || place === 'anywhere') return true
  if (place === 'body') return module.statements.includes(line)
  return !module.bodies.some(([first, last]) => first <= line && line <= last)
}

/** A test file is deleted, or renamed so that it runs first or last in its folder. */
const fileEdits = (file: string, text: string): Group => [
  () => ({ [file]: null }),
  ...['test_0_', 'test_z_'].map((prefix) => () => ({
    [file]: null,
    [file.replace(/(test_)?(?=\w+\.\w+$)/, prefix)]: text,
  })),
]
