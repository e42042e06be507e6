import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import type { Survey } from './runner.ts'
import { sitesIn, type Site } from './sites.ts'

interface Recipe {
  among: keyof Survey
  fits: (site: Site) => boolean
  /** The line to insert, around a name that is new to the project. */
  code: (name: string) => string
}

/** Harmless, but a property read may have effects, so no transform drops it. */
const read = (name: string) => `void globalThis.${name};`

const RECIPES = {
  body: { among: 'sources', fits: (site) => site.inFunction, code: read },
  test: { among: 'tests', fits: (site) => site.inFunction, code: read },
  comment: { among: 'sources', fits: () => true, code: (name) => `// ${name}` },
  type: {
    among: 'sources',
    fits: (site) => /tsx?$/.test(site.file),
    code: (name) => `type ${name} = number;`,
  },
  top: { among: 'sources', fits: (site) => !site.inFunction, code: (name) => `const ${name} = 1;` },
} satisfies Record<string, Recipe>

export type EditClass = keyof typeof RECIPES
export const EDIT_CLASSES = Object.keys(RECIPES) as EditClass[]

export interface Edit {
  class: EditClass
  file: string
  /** In the file before any edit. */
  line: number
  /** The whole file, with this edit and all earlier ones. */
  text: string
}

/** Edits that keep the suite green, with the classes taking turns. A class's sites depend on the seed alone. */
export function planEdits(
  root: string,
  survey: Survey,
  counts: Record<EditClass, number>,
  seed: string,
): Edit[] {
  const original = (file: string) => fs.readFileSync(path.join(root, file), 'utf8')
  const sitesOf = (files: string[]) => files.flatMap((file) => sitesIn(file, original(file)))
  const sites = { sources: sitesOf(survey.sources), tests: sitesOf(survey.tests) }

  const picks = EDIT_CLASSES.flatMap((name) => {
    const { among, fits, code }: Recipe = RECIPES[name]
    const candidates = sites[among].filter(fits)
    return Array.from({ length: candidates.length > 0 ? counts[name] : 0 }, (_, turn) => {
      const site = candidates[draw(`${seed} ${name} ${turn}`, candidates.length)]!
      return { ...site, class: name, turn, code: code(`bench_${name}_${turn}`) }
    })
  }).toSorted((a, b) => a.turn - b.turn)

  return picks.map((pick, index) => {
    const text = picks
      .slice(0, index + 1)
      .filter(({ file }) => file === pick.file)
      .toSorted((a, b) => b.offset - a.offset)
      .reduce(
        (sum, { offset, code }) => `${sum.slice(0, offset)}\n${code}\n${sum.slice(offset)}`,
        original(pick.file),
      )
    return { class: pick.class, file: pick.file, line: pick.line, text }
  })
}

const draw = (key: string, size: number) => createHash('sha256').update(key).digest().readUInt32BE() % size
