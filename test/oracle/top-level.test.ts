import { changedFor } from '../../packages/shared/src/outline/compare.ts'
import { describe, expect, test } from 'vitest'
import { JAVASCRIPT, SHOW_JAVASCRIPT } from '../../bench/oracle/grammars.ts'
import { drawModules, drawProbe, editModule } from '../../bench/oracle/programs.ts'
import { seeded } from '../../bench/oracle/random.ts'
import { FORMS, type Form, Judge, type Program, compile, execute } from './simulation.ts'

/** Set LIVETEST_TEST_PROGRAMS to search for longer. */
const PROGRAMS = Number(process.env.LIVETEST_TEST_PROGRAMS ?? 8)

const testOf = ([head, value]: [string, string]) =>
  `${head}\n${SHOW_JAVASCRIPT}\nglobalThis.result = [show(() => ${value}), globalThis.seen]`

async function compileAll(form: Form, sources: Record<string, string>): Promise<Program> {
  const program: Program = {}
  for (const [file, source] of Object.entries(sources))
    program[file.replace('.js', '')] = await compile(form, source)
  return program
}

type Trap = [name: string, sources: Record<string, string>, edit: Record<string, string>]

const TRAPS: Trap[] = [
  [
    "another of the runtime's modules is passed on",
    { m: "export * from 'node:path'", test: testOf(["import { join } from './m'", 'Number(!!join)']) },
    { m: "export * from 'node:os'" },
  ],
  [
    'an export is added that a function looks for in `this`',
    {
      m: 'export function has() { return "b" in this }',
      test: testOf(["import * as m from './m'", 'Number(m.has())']),
    },
    { m: 'export function has() { return "b" in this }\nexport const b = 1' },
  ],
  [
    'an export is added that a test asks its namespace for',
    { m: '', test: testOf(["import * as m from './m'", 'Number(m.hasOwnProperty("b"))']) },
    { m: 'export const b = 1' },
  ],
  [
    '`export *` moves past an import that reads it in a cycle',
    {
      m: "export * from './a'\nimport './b'\nimport './a'",
      a: 'export const a = 1',
      b: "import { a } from './m'\nglobalThis.seen = a",
      test: testOf(["import './m'", '0']),
    },
    { m: "import './a'\nimport './b'\nexport * from './a'" },
  ],
  [
    'an added import enters a cycle of barrels from its other end',
    {
      m: '',
      a: "export * from './b'\nexport * from './c'",
      b: "export * from './a'",
      c: 'export const c = 1',
      test: testOf(["import './m'\nimport { c } from './b'", 'c']),
    },
    { m: "import './a'" },
  ],
  [
    'an import is added inside a cycle that a bare `require` closes',
    {
      a: "const { s } = require('./s')\nimport './b'",
      b: 'globalThis.seen = 1',
      s: "import './a'\nglobalThis.seen = 2",
      test: testOf(["import './a'", '0']),
    },
    { s: "import './a'\nimport './b'\nglobalThis.seen = 2" },
  ],
  [
    'an import is added inside a cycle that a function closes as it loads',
    {
      a: "function load() { require('./s') }\nload()\nimport './b'",
      b: 'globalThis.seen = 1',
      s: "import './a'\nglobalThis.seen = 2",
      test: testOf(["import './a'", '0']),
    },
    { s: "import './a'\nimport './b'\nglobalThis.seen = 2" },
  ],
  [
    'a value is copied after a second `var` instead of before it',
    { m: 'var a = 1\nexport var b = a\nvar a = 2', test: testOf(["import { b } from './m'", 'b']) },
    { m: 'var a = 1\nvar a = 2\nexport var b = a' },
  ],
]

describe.each(Object.keys(FORMS) as Form[])('in the code that %s emits', (form) => {
  test.each(TRAPS)('a pass stands only if it would be the same when %s', async (_, sources, edit) => {
    const before = await compileAll(form, sources)
    const after = { ...before, ...(await compileAll(form, edit)) }
    const { result, modules } = await execute(before)
    expect(result).not.toBe('does not load')
    const told = new Judge().reuse(modules, before, after) ? result : (await execute(after)).result
    expect(told).toBe((await execute(after)).result)
  })

  test('through random edits, a result that is reused is the one that a run would give', async () => {
    const counts = { reused: 0, changed: 0 }
    for (let seed = 0; seed < PROGRAMS; seed++) {
      const random = seeded(`${form} ${seed}`)
      const sources = drawModules(JAVASCRIPT, random)
      const judge = new Judge()
      let program = await compileAll(form, sources)
      const tests = await Promise.all(
        Array.from({ length: 6 }, async () => {
          const probe = drawProbe(JAVASCRIPT, random)
          const unit = await compile(form, testOf(probe))
          return { probe, unit, last: await execute({ ...program, test: unit }) }
        }),
      )
      for (let step = 0; step < 20; step++) {
        const file = random.pick(Object.keys(sources))
        const text = editModule(sources[file]!, JAVASCRIPT, random)
        const next = { ...program, ...(await compileAll(form, { [file]: text })) }
        if (Object.values(next).includes(undefined)) continue
        for (const one of tests) {
          const truth = await execute({ ...next, test: one.unit })
          const { result, modules } = one.last
          const kept = judge.reuse(modules, { ...program, test: one.unit }, { ...next, test: one.unit })
          const isReused = kept && result !== 'does not load'
          if (isReused && result !== truth.result)
            expect({ probe: one.probe, ...sources, [`${file} now`]: text, result, truth }).toBeUndefined()
          counts.reused += Number(!!isReused)
          counts.changed += Number(result !== truth.result)
          one.last = isReused ? { result, modules: kept } : truth
        }
        sources[file] = text
        program = next
      }
    }
    expect(Math.min(counts.reused, counts.changed)).toBeGreaterThan(PROGRAMS)
  }, 0)

  test('an edit that changes the emitted code changes the outline', async () => {
    const random = seeded(form)
    const bare = (code: string) => code.replace(/\/\/.*|\s/g, '')
    for (const source of Array.from({ length: 25 }, () =>
      Object.values(drawModules(JAVASCRIPT, random)),
    ).flat()) {
      const [before, after] = [
        await compile(form, source),
        await compile(form, editModule(source, JAVASCRIPT, random)),
      ]
      if (!before || !after || bare(before.code) === bare(after.code)) continue
      const [old, now] = [before.outline, after.outline]
      const isSame = old.top?.code === now.top?.code && changedFor('all', old, now).length === 0
      expect(isSame || old.hash === now.hash, `${before.code}\n${after.code}`).toBe(false)
    }
  })
})
