import { execFileSync } from 'node:child_process'
import path from 'node:path'

/** A Python file, as Python parses it. Lines count from 1. */
export interface Module {
  /** The ranges of lines that lie in a function's body. */
  bodies: [first: number, last: number][]
  /** The lines there on which a statement starts. */
  statements: number[]
  /** Its functions, variables and class members: `parse`, `LIMIT`, `Order.total`. */
  names: string[]
}

export type Modules = Record<string, Module>

export function readModules(python: string, root: string, files: string[]): Modules {
  const output = execFileSync(python, [path.join(import.meta.dirname, 'modules.py')], {
    cwd: root,
    input: JSON.stringify(files.filter((file) => file.endsWith('.py'))),
    encoding: 'utf8',
    maxBuffer: Infinity,
  })
  return JSON.parse(output) as Modules
}
