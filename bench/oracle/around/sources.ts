import type { Edit, Files } from '../../../test/support/project.ts'
import type { Random } from '../random.ts'
import type { NodeRunner } from '../subject.ts'

/** One value in a project. */
export interface Context {
  runner: NodeRunner
  /** Tells its names from those of the project's other values. */
  id: number
  /** The file whose code gets the value. */
  reader: string
  random: Random
}

/** Where a value comes from. It starts with `good` until `edit` or `editedEnv` is applied. */
export interface Source {
  /** Code that gives the value, with `fs` and what `head` imports in scope. */
  expression: string
  head?: string
  files?: Files
  env?: NodeJS.ProcessEnv
  edit?: Edit
  editedEnv?: NodeJS.ProcessEnv
}

/** Vitest's projects are ES modules, and Jest's are CommonJS. */
export const importOf = (runner: NodeRunner, name: string, from: string): string =>
  runner === 'vitest' ? `import ${name} from '${from}'` : `const ${name} = require('${from}')`

export const exportOf = (runner: NodeRunner, value: string): string =>
  `${runner === 'vitest' ? 'export default' : 'module.exports ='} ${value}`

/** Git ignores `local/`. */
const pathOf = (name: string, { id, random }: Context) => `${random.pick(['', 'local/'])}${name}${id}`

const spoil = (file: string): Edit => ({ [file]: ['good', 'poor'] })

const variable = (expression: (name: string) => string) => (context: Context) => {
  const name = `ORACLE_${context.id}`
  return {
    expression: `(${expression(name)} ?? 'good')`,
    env: context.random.pick([{}, { [name]: 'good' }]),
    editedEnv: { [name]: 'poor' },
  }
}

export const SOURCES: Record<string, (context: Context) => Source> = {
  'its own code': ({ id, reader }) => ({
    expression: `'good${id}'`,
    edit: { [reader]: [`'good${id}'`, `'poor${id}'`] },
  }),
  'a module that it imports'(context) {
    const { runner, id } = context
    const file = `${pathOf('module', context)}.js`
    return {
      head: importOf(runner, `imported${id}`, `./${file}`),
      expression: `imported${id}()`,
      files: { [file]: exportOf(runner, "() => 'good'") },
      edit: spoil(file),
    }
  },
  'a file that it reads'(context) {
    const file = `${pathOf('data', context)}.txt`
    return { expression: `fs.readFileSync('${file}', 'utf8')`, files: { [file]: 'good' }, edit: spoil(file) }
  },
  'a folder that it lists'(context) {
    const folder = pathOf('listed', context)
    return {
      expression: `(fs.readdirSync('${folder}').length === 2 ? 'good' : 'poor')`,
      files: { [`${folder}/a.txt`]: '', [`${folder}/b.txt`]: '' },
      edit: context.random.pick<Edit>([{ [`${folder}/c.txt`]: '' }, { [`${folder}/b.txt`]: null }]),
    }
  },
  'a file that it checks for'(context) {
    const file = pathOf('flag', context)
    const isThere = context.random.pick([true, false])
    return {
      expression: `(fs.existsSync('${file}') === ${isThere} ? 'good' : 'poor')`,
      files: isThere ? { [file]: '' } : {},
      edit: { [file]: isThere ? null : '' },
    }
  },
  'a .env file'({ runner, id, reader }) {
    const file = ['.env', '.env.test', '.env.local'][id]!
    const name = `VITE_ORACLE_${id}`
    // Vite loads these files for the code that it compiles. Elsewhere this does what dotenv does.
    const isLoaded = runner === 'vitest' && /^setup|\.test\./.test(reader)
    const dotenv = `(process.env.${name} ??= fs.readFileSync('${file}', 'utf8').split('=')[1])`
    return {
      expression: isLoaded ? `import.meta.env.${name}` : dotenv,
      files: { [file]: `${name}=good` },
      edit: spoil(file),
    }
  },
  'a variable': variable((name) => `process.env.${name}`),
  'a variable in a copy of the environment': variable((name) => `({ ...process.env }).${name}`),
  'the names of the variables': ({ id }) => ({
    expression: `(Object.keys(process.env).some((name) => name.startsWith('FLAG_${id}')) ? 'poor' : 'good')`,
    editedEnv: { [`FLAG_${id}_NEW`]: '1' },
  }),
}
