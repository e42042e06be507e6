import type { Files } from '../../test/support/project.ts'
import type { Random } from './random.ts'

/**
 * The lines from which modules and tests are drawn. In them `$n` is the name that the line declares, `$k` any
 * name, `$m` any module, `$v` a number and `$e` an expression.
 */
export interface Grammar {
  extension: string
  declarations: string[]
  statements: string[]
  expressions: string[]
  /** What a test imports, and the value that it looks at. */
  probes: [head: string, value: string][]
}

const NAMES = ['a', 'b', 'c', 'd']
const MODULES = ['m0', 'm1', 'm2', 'm3']

function fill(line: string, grammar: Grammar, random: Random, name = random.pick(NAMES)): string {
  const draws: Record<string, () => string> = {
    n: () => name,
    k: () => random.pick(NAMES),
    m: () => random.pick(MODULES),
    v: () => String(random.below(100)),
    e: () => fill(random.pick(grammar.expressions), grammar, random),
  }
  return line.replace(/\$([nkmve])/g, (_, key: string) => draws[key]!())
}

/** A declaration ends in a comment with its name, so that no edit declares that name twice. */
function declare(name: string, grammar: Grammar, random: Random): string {
  const line = fill(random.pick(grammar.declarations), grammar, random, name)
  return `${line} ${grammar.extension === 'py' ? '#' : '//'} ${name}`
}

const nameIn = (line: string) => / (?:#|\/\/) (\w)$/.exec(line)?.[1]

const state = (grammar: Grammar, random: Random) => fill(random.pick(grammar.statements), grammar, random)

/** A few small modules that import each other in every way, by file name. */
export function drawModules(grammar: Grammar, random: Random): Files {
  const draw = () => {
    const lines = NAMES.filter(() => random.below(4) > 0).map((name) => declare(name, grammar, random))
    for (let count = random.below(3); count > 0; count--)
      lines.splice(random.below(lines.length + 1), 0, state(grammar, random))
    return lines.join('\n')
  }
  return Object.fromEntries(MODULES.map((name) => [`${name}.${grammar.extension}`, draw()]))
}

/** What one test imports and looks at. */
export function drawProbe(grammar: Grammar, random: Random): [head: string, value: string] {
  const [head, value] = fill(random.pick(grammar.probes).join('\0'), grammar, random).split('\0')
  return [head!, value!]
}

/** Adds, removes, moves or replaces one line of a module, or changes a number. */
export function editModule(text: string, grammar: Grammar, random: Random): string {
  const lines = text.split('\n')
  const at = random.below(lines.length)
  const insert = (line: string) => lines.splice(random.below(lines.length + 1), 0, line)
  const redeclare = () => {
    const name = random.pick(NAMES)
    const old = lines.findIndex((line) => nameIn(line) === name)
    if (old < 0) insert(declare(name, grammar, random))
    else lines[old] = declare(name, grammar, random)
  }
  random.pick<() => unknown>([
    redeclare,
    redeclare,
    () => insert(state(grammar, random)),
    () => lines.splice(at, 1),
    () => insert(lines.splice(at, 1)[0]!),
    () => (lines[at] = lines[at]!.replace(/\b\d+\b/, '1$&')),
  ])()
  const edited = lines.join('\n')
  return edited === text ? editModule(text, grammar, random) : edited
}
